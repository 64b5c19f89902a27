"""Fitting the default extractor: the paper's loop and CRF, over attributes of whole sentences."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from sw2v.definitions.bootstrap import Pick, bootstrap
from sw2v.definitions.calibration import calibrate
from sw2v.definitions.crf import FitOptions, GrowingCrf
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.features import Tokens, sentence_items
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import Prominence, out_of_fold
from sw2v.definitions.weights import Weights

logger = logging.getLogger(__name__)

FOLDS = 5
FIT = FitOptions(penalty=60.0, max_iterations=40)
MIN_SENTENCES = 3
"""An attribute of fewer sentences is dropped."""
THRESHOLD = 0.35
"""With calibrated scores, F is highest at a cut of half that F."""
MIN_CONFIDENCE = 0.7
MAX_SHARE_OF_SEEDS = 0.1
"""Limits a round, so that guessed labels cannot swamp a few true ones."""
TOLERANCE = 0.002
"""A round that adds more to the held-out log loss is undone, and is the last."""


def assign_folds(labels: np.ndarray) -> np.ndarray:
    """Folds with both labels. Neighbours often share a topic, so they go in runs."""
    folds = np.empty(len(labels), np.int64)
    for label in (0, 1):
        count = np.count_nonzero(labels == label)
        folds[labels == label] = np.arange(count) // max(1, count // (10 * FOLDS)) % FOLDS
    return folds


class DefaultLearner:
    """Its text is the pool, then the seeds. One fold of those is held out until the last fit."""

    def __init__(self, pool: Parsed, seeds: Parsed, labels: np.ndarray, batch: int) -> None:
        text = Parsed.join([pool, seeds])
        tokens = Tokens(text)
        unlabelled = np.full(len(pool), -1)
        folds = np.append(unlabelled, assign_folds(labels))
        self._labels = np.append(unlabelled, labels)
        self._held_out, self._training = np.flatnonzero(folds == 0), np.flatnonzero(folds > 0)
        self._batch = min(batch, int(MAX_SHARE_OF_SEEDS * np.bincount(labels).min()))

        self.prominence = Prominence.count(text, tokens.lemma, self._labels)
        items = sentence_items(tokens, out_of_fold(text, tokens.lemma, self._labels, folds))
        _, inverse, counts = np.unique(items.keys, return_inverse=True, return_counts=True)
        self._items = items.keeping((counts >= MIN_SENTENCES)[inverse])
        self._pool = self._items.take(np.arange(len(pool)))
        self._root_verbs = text.lemmas[text.starts[:-1] + _roots(text)]
        self._crf, self._rounds = GrowingCrf(FIT), 0

    def fit(self, history: Sequence[Sequence[Pick]]) -> None:
        new = self._label(history[-1:]) if history else self._training
        self._weights = self._crf.fit_more(self._items.take(new), self._labels[new])
        self._rounds = len(history)
        scores = self._weights.scores(self._items.take(self._held_out))
        self.calibration = calibrate(scores, self._labels[self._held_out])

    def judge_pool(self) -> tuple[np.ndarray, np.ndarray]:
        slope, intercept, _ = self.calibration
        p_def = expit(slope * self._weights.scores(self._pool) + intercept)
        confidences = np.maximum(p_def, 1 - p_def)
        return np.where(confidences < MIN_CONFIDENCE, -1, p_def > 0.5), confidences

    def choose(self, ranked: np.ndarray, label: int) -> np.ndarray:
        """The surest sentence of each main verb, then the second surest of each, and so on."""
        verbs = self._root_verbs[ranked]
        by_verb = np.argsort(verbs, kind="stable")
        turns = np.empty(len(ranked), np.int64)
        turns[by_verb] = np.arange(len(ranked)) - np.searchsorted(verbs[by_verb], verbs[by_verb])
        return ranked[np.argsort(turns, kind="stable")[: self._batch]]

    def fit_on_all(self, history: Sequence[Sequence[Pick]]) -> Weights:
        new = self._held_out
        if len(history) < self._rounds:  # CRFsuite cannot forget a round.
            self._crf = GrowingCrf(FIT)
            new = np.concatenate([self._training, self._label(history), new])
        return self._crf.fit_more(self._items.take(new), self._labels[new])

    def _label(self, history: Sequence[Sequence[Pick]]) -> np.ndarray:
        picks = [pick for picks in history for pick in picks]
        sentences = np.array([pick.sentence for pick in picks], np.int64)
        self._labels[sentences] = [pick.label for pick in picks]
        return sentences


def _roots(parsed: Parsed) -> np.ndarray:
    positions = np.arange(len(parsed.heads)) - parsed.spread(parsed.starts[:-1])
    return np.maximum.reduceat(positions * (parsed.heads == positions), parsed.starts[:-1])


def fit_extractor(
    pool: Parsed, seeds: Parsed, labels: np.ndarray, rounds: int, batch: int, info: dict[str, Any]
) -> Extractor:
    """Bootstrap for as long as held-out seeds are judged as well as ever."""
    learner = DefaultLearner(pool, seeds, labels, batch)
    losses: list[float] = []
    for history in bootstrap(learner, rounds):
        losses.append(learner.calibration.loss)
        logger.info("Round %d: held-out log loss %.4f", len(history), losses[-1])
        if losses[-1] > min(losses) + TOLERANCE:
            break
        kept, calibration = history, learner.calibration
    info = info | {"rounds": len(kept), "picked": sum(map(len, kept)), "held_out_loss": losses}
    return Extractor(
        learner.fit_on_all(kept),
        learner.prominence,
        calibration.slope,
        calibration.intercept,
        THRESHOLD,
        info,
    )
