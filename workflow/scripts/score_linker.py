from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.config.study_variants import trial
from sw2v.evaluate.metrics import write_metrics
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.study.linker_trial import train_and_score

with job(snakemake.log[0]):
    linker, configuration = snakemake.wildcards.linker, snakemake.wildcards.configuration
    metrics = train_and_score(
        Path(snakemake.input.links, linker),
        Lexicon.load(snakemake.input.lexicon),
        Settings.parse(snakemake.params.settings),
        trial(linker, configuration),
        snakemake.threads,
    )
    write_metrics(snakemake.output.scores, metrics)
