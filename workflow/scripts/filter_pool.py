from sw2v.corpus.shard import load_shards
from sw2v.definitions.pool import write_paper_pool
from sw2v.jobs import job

with job(snakemake.log[0]):
    shards = load_shards(*snakemake.input.shards)
    write_paper_pool(shards, snakemake.params.seed, snakemake.output.parts)
