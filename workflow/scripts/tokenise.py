from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import save_shards
from sw2v.data.locate import locate
from sw2v.jobs import job

with job(snakemake.log[0]):
    if snakemake.params.download:
        locate(snakemake.params.download)  # checks a mirrored file against its pin
    settings = TextSettings(**snakemake.params.settings["text"])
    save_shards(snakemake.params.files, settings, snakemake.output.shards)
