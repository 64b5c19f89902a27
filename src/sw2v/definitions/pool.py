"""The unlabelled sentences that bootstrapping draws on."""

import logging
import re
from collections.abc import Sequence

import numpy as np

from sw2v.corpus.shard import Shard
from sw2v.io.atomic import write_text

logger = logging.getLogger(__name__)

MIN_WORDS, MAX_WORDS = 4, 100
MAX_CHARACTERS = 1000
PAPER_POOL_SIZE = 1_000_000
"""Twice the paper's pool; scoring it takes about 3 GB."""
_PLAIN_WORD = re.compile(r"(?<!\S)(?:\W?[^\W\d_]{2}|[aAI]\s)")
_ENDING = re.compile(r"[.!?][\"'\u2019\u201d)\]]*$")


def is_well_formed(sentence: str) -> bool:
    """The noise filter, which stands in for the paper's ParsCit score: formulas, table rows,
    headings and fragments fail it."""
    if len(sentence) > MAX_CHARACTERS or not _ENDING.search(sentence[-5:]):
        return False
    words = sentence.split()
    return (
        MIN_WORDS <= len(words) <= MAX_WORDS
        and len(_PLAIN_WORD.findall(sentence)) >= 0.7 * len(words)
        and sum(map(str.islower, words)) > 0.5 * len(words)
    )


def sample_pool(shards: Sequence[Shard], size: int, seed: int) -> list[str]:
    """Up to `size` distinct well-formed sentences, in random order."""
    ends = np.cumsum([shard.sentence_count for shard in shards], dtype=np.int64)
    total = int(ends[-1]) if len(ends) else 0
    # Drawing a few times too many leaves room for the filter without shuffling a huge corpus.
    drawn = np.random.default_rng(seed).choice(total, min(total, 5 * size), replace=False)
    kept: dict[str, None] = {}
    for sentence, owner in zip(drawn, np.searchsorted(ends, drawn, "right"), strict=True):
        shard = shards[owner]
        text = " ".join(shard.sentence_text(sentence - ends[owner] + shard.sentence_count).split())
        if is_well_formed(text):
            kept[text] = None
            if len(kept) == size:
                break
    return list(kept)


def write_paper_pool(shards: Sequence[Shard], seed: int, paths: Sequence[str]) -> None:
    """The paper's pool, a sentence a line, divided among `paths` so that jobs can parse it."""
    pool = sample_pool(shards, PAPER_POOL_SIZE, seed)
    total = sum(shard.sentence_count for shard in shards)
    logger.info("Kept %s of %s sentences.", f"{len(pool):,}", f"{total:,}")
    size = len(pool) // len(paths) + 1
    for part, path in enumerate(paths):
        write_text(path, "".join(f"{text}\n" for text in pool[part * size : (part + 1) * size]))
