from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.corpus.shard import load_shards
from sw2v.definitions.stage import build_extractor
from sw2v.jobs import job

with job(snakemake.log[0]):
    build_extractor(
        load_shards(*snakemake.input.shards),
        DefinitionSettings(**snakemake.params.settings),
        snakemake.params.seed,
        snakemake.threads,
    ).save(snakemake.output.extractor)
