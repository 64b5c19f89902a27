from pathlib import Path

from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.corpus.shard import shard_folders
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.training.trainer import train

with job(snakemake.log[0]):
    trained = train(
        [Links.load(part) for part in shard_folders(*snakemake.input.links)],
        Lexicon.load(snakemake.input.lexicon),
        TrainingSettings(**snakemake.params.settings["training"]),
        seed=snakemake.params.settings["seed"],
        threads=snakemake.threads,
        checkpoint=Path(snakemake.params.checkpoint),
    )
    trained.save(snakemake.output.trained)
