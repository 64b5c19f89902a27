"""The order in which chunks of text are trained, with each one's random state and rate."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sw2v.config.sections.training import TrainingSettings

MAX_CHUNK = 16_384
MIN_CHUNK = 256
CHUNK_WORK = 10**8
"""Bounds a chunk's floats of work, and so its plan's memory and the wait after Ctrl-C."""
MIN_CHUNKS = 200
"""A small corpus still gets this many chunks an epoch, so that its rate falls smoothly."""
LAST_RATE = 1e-4
"""The floor of the learning rate, as a share of the first."""


class Epoch(NamedTuple):
    """One entry a chunk. It depends on the seed alone, so a resumed run finds it again."""

    chunks: np.ndarray
    """Shard, first token, end."""
    seeds: np.ndarray
    rates: np.ndarray
    tokens_before: np.ndarray
    """Tokens trained before each chunk, earlier epochs included, and after the last."""


def chunk_length(tokens: int, settings: TrainingSettings) -> int:
    """The tokens in a chunk, for a corpus of so many."""
    contexts = settings.window if settings.architecture == "skipgram" else 1
    token_work = settings.dimensions * contexts * (settings.negative + 1)
    return max(min(MAX_CHUNK, CHUNK_WORK // token_work, tokens // MIN_CHUNKS), MIN_CHUNK)


def plan_epoch(sizes: Sequence[int], settings: TrainingSettings, seed: int, epoch: int) -> Epoch:
    """Shuffle the chunks, so that the files at the end of a corpus get no smaller rate."""
    total = sum(sizes)
    length = chunk_length(total, settings)
    chunks = np.array(
        [
            (shard, start, min(start + length, size))
            for shard, size in enumerate(sizes)
            for start in range(0, size, length)
        ]
    )
    random = np.random.default_rng([seed, epoch + 1])
    chunks = chunks[random.permutation(len(chunks))]
    before = epoch * total + np.concatenate([[0], np.cumsum(chunks[:, 2] - chunks[:, 1])])
    return Epoch(
        chunks=chunks,
        seeds=random.integers(2**64, size=(len(chunks), 2), dtype=np.uint64),
        rates=settings.first_rate * np.maximum(1 - before / (total * settings.epochs), LAST_RATE),
        tokens_before=before,
    )
