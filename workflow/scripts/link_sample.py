from sw2v.config.sections.connect import ConnectSettings
from sw2v.corpus.shard import load_shards
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network
from sw2v.study.linker_trial import link_three_ways, sample

with job(snakemake.log[0]):
    link_three_ways(
        list(sample(load_shards(*snakemake.input.shards), snakemake.params.tokens)),
        Lexicon.load(snakemake.input.lexicon),
        Network.load(snakemake.input.network),
        ConnectSettings(**snakemake.params.connect),
        snakemake.output.links,
    )
