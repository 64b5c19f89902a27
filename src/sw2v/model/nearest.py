"""Exact nearest neighbours, for one query or many."""

from collections.abc import Iterator

import numpy as np

_SCORES_AT_ONCE = 1 << 26
_GROUP = 256
_LOWEST = np.finfo(np.float32).min


def nearest(
    table: np.ndarray, queries: np.ndarray, count: int, hidden: np.ndarray | slice = slice(0)
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each query, the `count` rows with the highest dot product, best first, and those.

    The rows `hidden` are left out.
    """
    step = max(1, _SCORES_AT_ONCE // max(1, len(table)))
    scores = np.empty((min(step, len(queries)), len(table)), table.dtype)
    for start in range(0, len(queries), step):
        batch = queries[start : start + step]
        for row in np.matmul(batch, table.T, out=scores[: len(batch)]):
            row[hidden] = -np.inf
            found = np.flatnonzero(row >= max(_floor(row, count), _LOWEST))
            best = found[np.argsort(-row[found], kind="stable")[:count]]
            yield best, row[best]


def _floor(scores: np.ndarray, count: int) -> float:
    """A value that the `count` best scores all reach, found far faster than by partitioning."""
    groups = len(scores) // _GROUP
    if groups <= count:
        return -np.inf
    maxima = scores[: groups * _GROUP].reshape(_GROUP, groups).max(axis=0)
    return np.partition(maxima, -count)[-count]
