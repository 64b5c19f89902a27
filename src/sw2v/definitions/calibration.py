"""Platt scaling: several log odds joined into a probability that held-out sentences bear out."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

_SLOPES = (0.05, 20.0)


class Calibration(NamedTuple):
    slopes: np.ndarray
    intercept: float
    loss: float
    """The mean log loss that remains."""


def calibrate(
    evidence: np.ndarray, labels: np.ndarray, prior: np.ndarray, firmness: np.ndarray
) -> Calibration:
    """`evidence` has a row for each scorer. The slopes and the intercept are drawn to `prior`,
    each with about the weight of `firmness` sentences."""
    definitions = np.count_nonzero(labels)
    # Platt's softened targets keep a few separable sentences from making every score 0 or 1.
    targets = np.where(labels, 1 - 1 / (definitions + 2), 1 / (len(labels) - definitions + 2))
    inputs = np.vstack([evidence, np.ones(len(labels))])

    def loss(line: np.ndarray) -> tuple[float, np.ndarray]:
        odds = line @ inputs
        pull = firmness * (line - prior)
        total = np.sum(np.logaddexp(0, odds) - targets * odds) + pull @ (line - prior) / 2
        return float(total) / len(odds), (inputs @ (expit(odds) - targets) + pull) / len(odds)

    best = minimize(loss, prior, jac=True, bounds=[*[_SLOPES] * len(evidence), (None, None)])
    return Calibration(best.x[:-1], float(best.x[-1]), float(best.fun))
