from pathlib import Path

from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    checkpoint = Path(snakemake.params.checkpoint)
    trained = run_stage(
        snakemake.params.recipe, snakemake.input, snakemake.threads, checkpoint=checkpoint
    )
    trained.save(snakemake.output.trained)
