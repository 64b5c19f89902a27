"""Choosing the sentences of a large corpus that are worth the tagger's time.

A linear model over pairs of neighbouring words imitates the tagger at a small part of its cost.
"""

import logging
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from sw2v.corpus.shard import Shard
from sw2v.definitions.tagger.words import WEIGHTS, vocabulary

log = logging.getLogger(__name__)

SMALL = 10_000
"""Up to this many sentences, all are read."""
HOPELESS = -4.5
"""In a larger corpus, sentences with lower log odds are not."""
BUCKETS = 2**17
_COMMON_WORDS = 1200
_CLASSES = 2048


def token_buckets(shard: Shard) -> np.ndarray:
    """Each token's place in the weights: a hash of it, of the token before, and of what parts
    them. Rare words count by their endings."""
    ids, words = vocabulary().ids, [word.lower() for word in shard.types]
    classes = np.array(
        [
            rank if (rank := ids.get(word, _CLASSES)) < _COMMON_WORDS
            else _COMMON_WORDS + crc32(word[-2:].encode()) % (_CLASSES - _COMMON_WORDS)
            for word in words
        ],
        np.uint32,
    )[shard.ids]  # fmt: skip
    before = np.roll(classes, 1)
    before[shard.sentence_starts[:-1]] = 0
    pairs = (before * np.uint32(_CLASSES) + classes) * np.uint32(2) + shard.joined
    return pairs * np.uint32(0x9E3779B1) // np.uint32(2**32 // BUCKETS)


def promise(shard: Shard) -> np.ndarray:
    """About the log odds that the tagger finds a definition in each sentence."""
    with np.load(WEIGHTS / "first_pass.npz") as saved:
        weights, intercept = saved["weights"] * saved["scale"], saved["intercept"]
    return np.add.reduceat(weights[token_buckets(shard)], shard.sentence_starts[:-1]) + intercept


def choose_sentences(
    shards: Sequence[Shard], shifts: Sequence[np.ndarray], most: int | None
) -> list[np.ndarray]:
    """Each shard's sentences to read, ascending: the `most` most promising in all.

    `shifts` are added to the log odds: infinite for sentences that must or must not be read.
    """
    total = sum(shard.sentence_count for shard in shards)
    if total <= min(SMALL, most or SMALL):
        return [np.flatnonzero(shift > -np.inf) for shift in shifts]
    odds = np.concatenate(
        [promise(shard) + shift for shard, shift in zip(shards, shifts, strict=True)]
    )
    is_kept = odds > HOPELESS
    if most is not None and (likely := int(is_kept.sum())) > most:
        log.info(
            f"Of {likely:,} sentences that may define, the {most:,} most promising are read. "
            "Raise definitions.max_parsed for a fuller glossary."
        )
        is_kept[np.argsort(-odds, kind="stable")[most:]] = False
    return list(map(np.flatnonzero, np.split(is_kept, np.cumsum(list(map(len, shifts)))[:-1])))
