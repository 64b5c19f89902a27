from sw2v.jobs import job
from sw2v.workflow.plans import write_nltk_texts

with job(snakemake.log[0]):
    write_nltk_texts(snakemake.params.names, snakemake.output.texts)
