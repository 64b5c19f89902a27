from sw2v.data.locate import locate
from sw2v.io.atomic import write_text
from sw2v.jobs import job

with job(snakemake.log[0]):
    write_text(snakemake.output.receipt, f"{locate(snakemake.wildcards.source)}\n")
