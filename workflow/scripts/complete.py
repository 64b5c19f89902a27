from sw2v.complete.build import build_model
from sw2v.config.settings import Settings
from sw2v.connect.links import Links
from sw2v.corpus.shard import shard_folders
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

with job(snakemake.log[0]):
    settings = Settings.parse(snakemake.params.settings)
    model = build_model(
        Trained.load(snakemake.input.trained),
        Lexicon.load(snakemake.input.lexicon),
        [Links.load(part) for part in shard_folders(*snakemake.input.links)],
        settings.text,
        settings.completion,
        network=Network.load(snakemake.input.network),
        threads=snakemake.threads,
        name=snakemake.params.name,
        provenance=snakemake.params.settings,
    )
    model.save(snakemake.output.model)
