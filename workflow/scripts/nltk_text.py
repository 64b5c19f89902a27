from sw2v.corpus.starter import export_nltk_corpus
from sw2v.jobs import job

with job(snakemake.log[0]):
    export_nltk_corpus(snakemake.wildcards.source, snakemake.output.text)
