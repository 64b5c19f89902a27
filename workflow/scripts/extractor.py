from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    extractor = run_stage(snakemake.params.recipe, snakemake.input, snakemake.threads)
    extractor.save(snakemake.output.extractor)
