from pathlib import Path

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.definitions.paper.experiment import run_experiment
from sw2v.definitions.parsed import Parsed
from sw2v.evaluate.definitions import evaluate_bootstrap
from sw2v.evaluate.metrics import write_metrics
from sw2v.jobs import job

with job(snakemake.log[0]):
    labellings = run_experiment(
        [Parsed.load(part) for part in snakemake.input.pool],
        DefinitionSettings(**snakemake.params.settings),
        snakemake.params.seed,
        Path(snakemake.output.tables[0]).parent,
        Path(snakemake.params.checkpoint),
    )
    write_metrics(snakemake.output.scores, evaluate_bootstrap(labellings))
