from sw2v.corpus.build import save_shards
from sw2v.corpus.settings import TextSettings
from sw2v.jobs import job

with job(snakemake.log[0]):
    settings = TextSettings(**snakemake.params.settings["text"])
    save_shards(snakemake.params.files, settings, snakemake.output.shards)
