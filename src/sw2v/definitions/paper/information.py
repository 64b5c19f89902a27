"""Information gain: how much of the labels' entropy a value's presence or absence explains."""

import numpy as np
from scipy.special import entr


def information_gains(windows: np.ndarray, labels: np.ndarray) -> dict[int, float]:
    """Bits for each value, averaged over the window's places (columns). -1 is no value."""
    values, cells = np.unique(windows, return_inverse=True)
    totals = np.bincount(labels, minlength=2)
    remaining = np.zeros(len(values))
    for place in cells.reshape(windows.shape).T:
        present = np.bincount(2 * place + labels, minlength=2 * len(values)).reshape(-1, 2)
        remaining += (_total_entropy(present) + _total_entropy(totals - present)) / windows.shape[1]
    gains = (_total_entropy(totals) - remaining) / len(labels) / np.log(2)
    return dict(zip(values[values >= 0].tolist(), gains[values >= 0].tolist(), strict=True))


def _total_entropy(counts: np.ndarray) -> np.ndarray:
    """Nats summed over the words, from the counts of each label."""
    return entr(counts).sum(axis=-1) - entr(counts.sum(axis=-1))
