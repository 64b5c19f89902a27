"""Scores with bootstrap intervals.

A statistic takes two numbers for each item and a matrix of how often each sample (a row) holds
each item (a column). One definition thus serves the plain score and all the resamples at once.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Statistic = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]

_BATCH_CELLS = 50_000
_MULTINOMIAL_COST = 10


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float | None = None
    high: float | None = None


def estimate(statistic: Statistic, x: np.ndarray, y: np.ndarray, resamples: int = 0) -> Estimate:
    """The statistic, with a percentile bootstrap over the items that is the same in every run."""
    items, places, counts = np.unique(x + 1j * y, return_inverse=True, return_counts=True)
    x, y = items.real.astype(float), items.imag.astype(float)
    value = float(statistic(x, y, counts[None].astype(float))[0])
    if not resamples:
        return Estimate(value)
    random, batch = np.random.default_rng(0), max(1, _BATCH_CELLS // len(items))
    values = [
        statistic(x, y, _resample(random, places, counts, min(batch, resamples - done)))
        for done in range(0, resamples, batch)
    ]
    return Estimate(value, *np.percentile(np.concatenate(values), [2.5, 97.5]).tolist())


def _resample(
    random: np.random.Generator, places: np.ndarray, counts: np.ndarray, samples: int
) -> np.ndarray:
    """How often each sample holds each distinct item."""
    size, distinct = len(places), len(counts)
    # Right-or-wrong scores have only a few distinct items, whose counts can be drawn directly.
    if distinct < size / _MULTINOMIAL_COST:
        return random.multinomial(size, counts / size, samples).astype(float)
    drawn = places[random.integers(size, size=(samples, size))]
    drawn += distinct * np.arange(samples)[:, None]
    return np.bincount(drawn.ravel(), minlength=samples * distinct).reshape(samples, -1) * 1.0


def ratio(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The total of `x` over the total of `y`: accuracy, precision, recall and F1 are all such."""
    return _divide(counts @ x, counts @ y)


def pearson(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    def centred(values: np.ndarray) -> np.ndarray:
        # Subtracting one of the values first makes a constant exactly zero.
        values = values - values[..., :1]
        return values - (np.vecdot(counts, values) / counts.sum(axis=1))[:, None]

    x, y = centred(x), centred(y)
    counted_x = counts * x
    spread = np.sqrt(np.vecdot(counted_x, x) * np.vecdot(counts * y, y))
    return _divide(np.vecdot(counted_x, y), spread)


def spearman(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return pearson(_ranks(x, counts), _ranks(y, counts), counts)


def _ranks(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each item's mid-rank in each sample, from one sort."""
    distinct, groups = np.unique(values, return_inverse=True)
    cells = groups + len(distinct) * np.arange(len(counts))[:, None]
    tied = np.bincount(cells.ravel(), counts.ravel()).reshape(len(counts), -1)
    return (tied.cumsum(axis=1) - tied / 2).take(cells)


def _divide(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    """A system that gives no answers, or the same answer to everything, scores 0."""
    return np.divide(above, below, out=np.zeros_like(above), where=below > 0)
