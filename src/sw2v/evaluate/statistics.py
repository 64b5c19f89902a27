"""Scores with bootstrap intervals.

A statistic takes two numbers for each item and a matrix of how often each sample (a row) holds
each item (a column). One definition thus serves the plain score and all the resamples at once.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Statistic = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]

_BATCH_CELLS = 200_000


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float | None = None
    high: float | None = None


def estimate(statistic: Statistic, x: np.ndarray, y: np.ndarray, resamples: int = 0) -> Estimate:
    """The statistic, with a percentile bootstrap over the items that is the same in every run."""
    # Right-or-wrong scores have only a few distinct items, which makes their resampling free.
    items, counts = np.unique(x + 1j * y, return_counts=True)
    x, y, size = items.real.astype(float), items.imag.astype(float), len(x)
    value = float(statistic(x, y, counts[None])[0])
    if not resamples:
        return Estimate(value)
    random, batch = np.random.default_rng(0), max(1, _BATCH_CELLS // len(items))
    values = [
        statistic(x, y, random.multinomial(size, counts / size, min(batch, resamples - done)))
        for done in range(0, resamples, batch)
    ]
    return Estimate(value, *np.percentile(np.concatenate(values), [2.5, 97.5]).tolist())


def ratio(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The total of `x` over the total of `y`: accuracy, precision, recall and F1 are all such."""
    return _divide(counts @ x, counts @ y)


def pearson(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    def total(values: np.ndarray) -> np.ndarray:
        return (counts * values).sum(axis=1)

    def centred(values: np.ndarray) -> np.ndarray:
        # Subtracting one of the values first makes a constant exactly zero.
        values = values - values[..., :1]
        return values - (total(values) / counts.sum(axis=1))[:, None]

    x, y = centred(x), centred(y)
    return _divide(total(x * y), np.sqrt(total(x * x) * total(y * y)))


def spearman(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return pearson(_ranks(x, counts), _ranks(y, counts), counts)


def _ranks(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each item's mid-rank in each sample, from one sort."""
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    tied = np.add.reduceat(counts[:, np.argsort(values)], sizes.cumsum() - sizes, axis=1)
    return (tied.cumsum(axis=1) - tied / 2)[:, groups]


def _divide(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    """A system that gives no answers, or the same answer to everything, scores 0."""
    return np.divide(above, below, out=np.zeros_like(above), where=below > 0)
