"""The stage `glossary`."""

from sw2v.config.settings import Settings
from sw2v.corpus.shard import Shard
from sw2v.definitions.extractor import Extractor
from sw2v.glossary.build import build_glossary
from sw2v.glossary.entries import Entry
from sw2v.lexicon.lexicon import Lexicon


def make_glossary(
    settings: Settings, threads: int, shards: list[Shard], lexicon: Lexicon, extractor: Extractor
) -> list[Entry]:
    return build_glossary(shards, lexicon, extractor, settings.definitions, threads)
