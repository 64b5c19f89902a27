"""The stage `glossary`."""

from sw2v.config.settings import Settings
from sw2v.corpus.shard import Shard
from sw2v.definitions.extractor import Extractor
from sw2v.glossary.build import Glossary, build_glossary


def make_glossary(
    settings: Settings, threads: int, shards: list[Shard], extractor: Extractor
) -> Glossary:
    return build_glossary(shards, extractor, settings.definitions, threads)
