from sw2v.connect.links import save_links
from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    parts = run_stage(snakemake.params.recipe, snakemake.input, snakemake.threads)
    save_links(parts, snakemake.output.links)
