from sw2v.jobs import job
from sw2v.usage.tagging import save_tags

with job(snakemake.log[0]):
    inputs = snakemake.input
    save_tags(inputs.model, inputs.shards, snakemake.output.tags, snakemake.threads)
