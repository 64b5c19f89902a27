from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import save_shards
from sw2v.data.locate import locate
from sw2v.jobs import job

with job(snakemake.log[0]):
    params = snakemake.params
    if params.download:
        locate(params.download)  # checks a mirrored file against its pin
    text = TextSettings(**params.text)
    save_shards(params.files, text, snakemake.output.shards, params.whole_corpus, params.language)
