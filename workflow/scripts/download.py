from sw2v.atomic import write_text
from sw2v.jobs import job
from sw2v.resources import locate

with job(snakemake.log[0]):
    write_text(snakemake.output.receipt, f"{locate(snakemake.wildcards.source)}\n")
