from sw2v.corpus.starter import export_nltk_corpus
from sw2v.jobs import job
from sw2v.resources import use_nltk_data

with job(snakemake.log[0]):
    use_nltk_data(snakemake.wildcards.source)
    export_nltk_corpus(snakemake.wildcards.source, snakemake.output.text)
