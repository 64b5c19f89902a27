"""Scores with bootstrap intervals.

A statistic takes a matrix of weights, one row a sample and one column an item, and gives a value
for each row. So one definition serves the plain score, a weighted one and all the resamples.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Statistic = Callable[[np.ndarray], np.ndarray]

_BATCH_CELLS = 2_000_000


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float | None = None
    high: float | None = None


def estimate(statistic: Statistic, weights: np.ndarray, resamples: int = 0) -> Estimate:
    """The statistic over the items, with a percentile bootstrap that is the same in every run."""
    weights = weights.astype(float)
    value = float(statistic(weights[None])[0])
    if not resamples:
        return Estimate(value)
    random, size = np.random.default_rng(0), len(weights)
    batch = max(1, _BATCH_CELLS // size)
    values = []
    for done in range(0, resamples, batch):
        rows = min(batch, resamples - done)
        drawn = random.integers(size, size=(rows, size)) + size * np.arange(rows)[:, None]
        counts = np.bincount(drawn.ravel(), minlength=rows * size).reshape(rows, size)
        values.append(statistic(counts * weights))
    low, high = np.percentile(np.concatenate(values), [2.5, 97.5])
    return Estimate(value, float(low), float(high))


def ratio(numerators: np.ndarray, denominators: np.ndarray | None = None) -> Statistic:
    """The total of `numerators` over that of `denominators`, which by default count the items."""
    above = np.asarray(numerators, float)
    below = np.ones_like(above) if denominators is None else np.asarray(denominators, float)
    return lambda weights: _divide(weights @ above, weights @ below)


def f1(right: np.ndarray, predicted: np.ndarray, wanted: np.ndarray) -> Statistic:
    """F1, from each item's right answers, answers given and answers wanted."""
    return ratio(2.0 * right, predicted.astype(float) + wanted)


def pearson(x: np.ndarray, y: np.ndarray) -> Statistic:
    return lambda weights: _correlation(x, y, weights)


def spearman(x: np.ndarray, y: np.ndarray) -> Statistic:
    x_ranks, y_ranks = _ranker(x), _ranker(y)
    return lambda weights: _correlation(x_ranks(weights), y_ranks(weights), weights)


def _ranker(values: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Mid-ranks when each item is repeated by its weight. One sort serves every resample."""
    order = np.argsort(values)
    _, firsts, groups = np.unique(values[order], return_index=True, return_inverse=True)
    item_groups = groups[np.argsort(order)]

    def ranks(weights: np.ndarray) -> np.ndarray:
        sizes = np.add.reduceat(weights[:, order], firsts, axis=1)
        return (sizes.cumsum(axis=1) - sizes / 2)[:, item_groups]

    return ranks


def _correlation(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    def centred(values: np.ndarray) -> np.ndarray:
        # Subtracting one of the values first makes a constant exactly zero.
        values = values - values[..., :1]
        return values - (total(values) / weights.sum(axis=1))[:, None]

    def total(values: np.ndarray) -> np.ndarray:
        return (weights * values).sum(axis=1)

    x, y = centred(x), centred(y)
    return _divide(total(x * y), np.sqrt(total(x * x) * total(y * y)))


def _divide(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    """A system that gives no answers, or the same answer to everything, scores 0."""
    return np.divide(above, below, out=np.zeros_like(above), where=below > 0)
