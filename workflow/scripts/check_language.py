from sw2v.io.atomic import write_text
from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    fit = run_stage(snakemake.params.recipe, snakemake.input, snakemake.threads)
    write_text(snakemake.output.fit, f"{fit}\n")
