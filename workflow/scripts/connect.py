from sw2v.io.atomic import atomic_path
from sw2v.jobs import job
from sw2v.workflow.stages import run_stage

with job(snakemake.log[0]):
    parts = run_stage(snakemake.params.recipe, snakemake.input, snakemake.threads)
    with atomic_path(snakemake.output.links) as folder:
        folder.mkdir()
        for number, links in enumerate(parts):
            links.write(folder / f"{number:04}")
