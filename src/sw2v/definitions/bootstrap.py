"""Self-training: the loop that the paper's system and the default extractor share."""

import logging
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

logger = logging.getLogger(__name__)


class Pick(NamedTuple):
    """A sentence of the pool, moved to the training set."""

    sentence: int
    label: int
    confidence: float


class SelfTrainer(Protocol):
    def fit(self, history: Sequence[Sequence[Pick]]) -> None:
        """Fit on the seeds and on each iteration's picks."""

    def judge_pool(self) -> tuple[np.ndarray, np.ndarray]:
        """Each pool sentence's label, or -1 if its words disagree, and the confidence in it."""

    def choose(self, ranked: np.ndarray, label: int) -> np.ndarray:
        """This iteration's sentences for `label`, from those left with it, most confident first."""


def bootstrap(
    learner: SelfTrainer, iterations: int, history: Sequence[Sequence[Pick]] = ()
) -> Iterator[list[Sequence[Pick]]]:
    """Yield the picks so far after each fit, the first being on the seeds and `history` alone."""
    history = list(history)
    while True:
        learner.fit(history)
        yield list(history)
        if len(history) >= iterations:
            return
        labels, confidences = learner.judge_pool()
        labels[[pick.sentence for picks in history for pick in picks]] = -1
        picks = []
        for label in (1, 0):
            left = np.flatnonzero(labels == label)
            ranked = left[np.argsort(-confidences[left], kind="stable")]
            picks += [
                Pick(sentence, label, float(confidences[sentence]))
                for sentence in learner.choose(ranked, label).tolist()
            ]
        if len({pick.label for pick in picks}) < 2:
            logger.info("The pool has no more of both labels after %d iterations.", len(history))
            return
        history.append(picks)
