from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.corpus.shard import load_shards
from sw2v.definitions.extractor import Extractor
from sw2v.glossary.build import build_glossary
from sw2v.glossary.entries import write_glossary
from sw2v.jobs import job
from sw2v.lexicon.lexicon import Lexicon

with job(snakemake.log[0]):
    entries = build_glossary(
        load_shards(*snakemake.input.shards),
        Lexicon.load(snakemake.input.lexicon),
        Extractor.load(snakemake.input.extractor),
        DefinitionSettings(**snakemake.params.settings),
        snakemake.threads,
    )
    write_glossary(snakemake.output.glossary, entries)
