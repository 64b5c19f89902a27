"""Fitting with CRFsuite. Attributes are int64 keys, and a fit gives its weights as arrays."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn_crfsuite import CRF
from sklearn_crfsuite.trainer import LinePerIterationTrainer

from sw2v.definitions.crf_file import read_weights
from sw2v.definitions.weights import LABELS, Items, Weights
from sw2v.errors import TrainingError


class FitOptions(NamedTuple):
    """L-BFGS with an L2 penalty."""

    penalty: float
    max_iterations: int
    min_count: int = 0
    """An attribute seen fewer times with a label gets no weight for it."""


def sequences(items: Items) -> Iterable[list[list[bytes]]]:
    """Each sequence as CRFsuite takes it."""
    keys, inverse = np.unique(items.keys, return_inverse=True)
    names = np.array([b"%x" % key for key in keys.tolist()], object)[inverse]
    bounds = items.key_starts.tolist()
    for first, end in pairwise(items.sequence_starts.tolist()):
        yield [names[start:stop].tolist() for start, stop in pairwise(bounds[first : end + 1])]


class GrowingCrf:
    """A CRF that keeps its training data between fits, as handing data over is slow."""

    def __init__(self, options: FitOptions) -> None:
        self._trainer = LinePerIterationTrainer("lbfgs", verbose=False)
        self._labels_seen: set[int] = set()
        self.estimator = CRF(
            algorithm="lbfgs",
            c2=options.penalty,
            max_iterations=options.max_iterations,
            min_freq=options.min_count,
            all_possible_transitions=True,
            trainer_cls=self._kept_trainer,
        )

    def _kept_trainer(self, params: dict[str, Any], **_: Any) -> LinePerIterationTrainer:
        self._trainer.set_params(params)
        return self._trainer

    def fit_more(self, items: Items, labels: np.ndarray) -> Weights:
        """Add sequences, each with one label for all of its items, and fit on all so far."""
        self._labels_seen.update(labels.tolist())
        if len(self._labels_seen) < len(LABELS):
            # CRFsuite would write a model that crashes its own tagger.
            raise TrainingError("Fitting needs both definitions and other sentences.")
        lengths = np.diff(items.sequence_starts).tolist()
        tags = ([LABELS[label]] * n for label, n in zip(labels.tolist(), lengths, strict=True))
        self.estimator.fit(sequences(items), tags)
        return read_weights(Path(self.estimator.modelfile.name).read_bytes())
