"""Each thread's own copies of the most used rows.

Threads share the weights without locks, as in word2vec, but a row that two cores keep writing
spends its time travelling between their caches. So a thread works on copies of such rows, and
adds its changes to the shared ones after each chunk.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

LEAST_VISITS = 16
"""Fewer visits in a chunk would not pay for the merge."""
SAFE_VISITS = 128
"""Past so many visits by all threads between merges, each copy has moved much of the way on its
own. Their sum would overshoot, so it is scaled down, at most to their mean."""


class Copied(NamedTuple):
    """The rows that have copies. A thread's copies lie together, in this order."""

    rows: np.ndarray
    shares: np.ndarray
    """How much of a thread's change a merge passes on."""
    runs: np.ndarray
    """For each run of consecutive rows: the first, their number, and its place among the copies."""


def choose_rows(visits: np.ndarray, layer_starts: list[int], threads: int) -> Copied:
    """`visits` are each row's in a chunk. A layer starts with its busiest rows."""
    busy = (visits >= LEAST_VISITS) & (threads > 1)
    counts = [np.count_nonzero(layer) for layer in np.split(busy, layer_starts[1:])]
    runs = np.column_stack([layer_starts, counts, np.cumsum([0, *counts[:-1]])])
    rows = np.concatenate([np.arange(first, first + count) for first, count, _ in runs])
    shares = np.clip(SAFE_VISITS / (threads * visits[rows]), 1 / threads, 1)
    return Copied(rows, shares.astype(np.float32), runs)


@njit(cache=True, nogil=True)
def redirect(entries: np.ndarray, scale: int, runs: np.ndarray, first_copy: int) -> None:
    """Point `entries`, which are rows times `scale`, to the copies that start at `first_copy`."""
    for first, count, place in runs:
        low, width = np.uint32(scale * first), np.uint32(scale * count)
        shift = np.uint32(scale * (first_copy + place - first))
        if count:
            for position in range(len(entries)):
                inside = np.uint32(entries[position] - low) < width
                entries[position] += shift if inside else np.uint32(0)


@njit(cache=True, nogil=True)
def merge(copied: Copied, weights: np.ndarray, copies: np.ndarray, originals: np.ndarray) -> None:
    """Pass on how `copies` differ from `originals`, and bring both up to date."""
    for place, row in enumerate(copied.rows):
        shared, copy, original = weights[row], copies[place], originals[place]
        share = copied.shares[place]
        for column in range(len(shared)):
            value = shared[column] + share * (copy[column] - original[column])
            shared[column] = copy[column] = original[column] = value
