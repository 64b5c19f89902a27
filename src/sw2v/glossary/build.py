"""A corpus's glossary."""

import logging
from collections.abc import Sequence

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.corpus.shard import Shard
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.spans.candidates import extract_candidates, find_expansions
from sw2v.glossary.entries import CONFIDENT, Entry
from sw2v.glossary.merge import merge
from sw2v.lexicon.lexicon import Lexicon

log = logging.getLogger(__name__)


def build_glossary(
    shards: Sequence[Shard],
    lexicon: Lexicon,
    extractor: Extractor,
    settings: DefinitionSettings,
    threads: int = 1,
) -> list[Entry]:
    """One entry for each term and meaning that the shards define, the best first."""
    candidates = extract_candidates(shards, extractor, settings.max_parsed, threads)
    expansions = [expansion for shard in shards for expansion in find_expansions(shard)]
    entries = merge(candidates, expansions, shards, lexicon, settings.min_score)
    confident = sum(entry.score >= CONFIDENT for entry in entries)
    log.info(f"{len(entries):,} glossary entries, {confident:,} of them confident")
    return entries
