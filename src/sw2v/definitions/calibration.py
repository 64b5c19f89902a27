"""Platt scaling: a CRF's log odds turned into probabilities that held-out sentences bear out."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

_SLOPES = (0.05, 20.0)


class Calibration(NamedTuple):
    slope: float
    intercept: float
    loss: float
    """The mean log loss that remains."""


def calibrate(scores: np.ndarray, labels: np.ndarray) -> Calibration:
    definitions = np.count_nonzero(labels)
    # Platt's softened targets keep a few separable sentences from making every score 0 or 1.
    targets = np.where(labels, 1 - 1 / (definitions + 2), 1 / (len(labels) - definitions + 2))
    inputs = np.array([scores, np.ones(len(scores))])

    def loss(line: np.ndarray) -> tuple[float, np.ndarray]:
        odds = line @ inputs
        gradient = inputs @ (expit(odds) - targets) / len(odds)
        return float(np.mean(np.logaddexp(0, odds) - targets * odds)), gradient

    best = minimize(loss, [1.0, 0.0], jac=True, bounds=[_SLOPES, (None, None)])
    return Calibration(*best.x.tolist(), float(best.fun))
