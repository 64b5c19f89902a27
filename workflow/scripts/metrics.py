from sw2v.evaluate.metrics import read_metrics, write_metrics
from sw2v.jobs import job

with job(snakemake.log[0]):
    write_metrics(snakemake.output.metrics, read_metrics(*snakemake.input))
