"""Adapting the extractor to a user's seeds, with the paper's loop and CRFs beside the tagger."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from sw2v.definitions.bootstrap import Pick, bootstrap
from sw2v.definitions.calibration import calibrate
from sw2v.definitions.crf import FitOptions, GrowingCrf
from sw2v.definitions.extractor import SHIPPED_LINE, THRESHOLD, Extractor, head_evidence
from sw2v.definitions.head_features import candidate_heads, head_items
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import Prominence, out_of_fold
from sw2v.definitions.seeds import DEFINITION, TERM, UNMARKED, Seeds
from sw2v.definitions.sentence_features import sentence_items
from sw2v.definitions.tagger.tagging import sentence_odds
from sw2v.definitions.token_views import TokenViews
from sw2v.definitions.weights import Weights

logger = logging.getLogger(__name__)

FOLDS = 10
LEAST_SEEDS = 5
"""Of each label."""
SENTENCE_FIT = FitOptions(penalty=30.0, max_iterations=30)
HEAD_FIT = FitOptions(penalty=3.0, max_iterations=60)
MIN_COUNT = 3
"""An attribute of fewer sentences or words is dropped."""
PRIOR_LINE = np.array([1, 0.3, 0.3, *SHIPPED_LINE])
FIRMNESS = np.array([0.05, 0.05, 0.05, 3, 3])
"""The slopes of the three CRFs and the tagger, and the intercept, where few seeds are held out."""
MIN_CONFIDENCE = 0.7
MAX_SHARE_OF_SEEDS = 0.1
"""Limits a round, so that guessed labels cannot swamp a few true ones."""
TOLERANCE = 0.001
"""A round that adds more to the held-out log loss is undone, and is the last."""


def assign_folds(labels: np.ndarray) -> np.ndarray:
    """Folds with both labels. Neighbours often share a topic, so they go in runs."""
    folds = np.empty(len(labels), np.int64)
    for label in (0, 1):
        count = int(np.sum(labels == label))
        folds[labels == label] = np.arange(count) // max(1, count // (20 * FOLDS)) % FOLDS
    return folds


def fit_heads(tokens: TokenViews, spans: np.ndarray, kind: int) -> Weights:
    """A CRF for whether a word heads a span of this kind."""
    words = candidate_heads(tokens)
    words = words[spans[words] != UNMARKED]
    above = tokens.head[words]
    heads = (spans[words] == kind) & ((spans[above] != kind) | (above == words))
    if np.bincount(heads, minlength=2).min() < LEAST_SEEDS:
        return Weights.empty()
    items = head_items(tokens, words).frequent(MIN_COUNT)
    return GrowingCrf(HEAD_FIT).fit_more(items, heads.astype(np.int64))


class Adapter:
    """Its text is the pool, then the seeds, whose first fold is held out. The pool marks no
    spans, so only the CRF over sentences is bootstrapped."""

    def __init__(self, pool: Parsed, seeds: Seeds, batch: int, threads: int = 1) -> None:
        text = Parsed.join([pool, seeds.parsed])
        tokens = TokenViews(text)
        unlabelled = np.full(len(pool), -1)
        folds = np.append(unlabelled, assign_folds(seeds.labels))
        self._labels = np.append(unlabelled, seeds.labels)
        self._pool = np.arange(len(pool))
        self._held_out, self._training = np.flatnonzero(folds == 0), np.flatnonzero(folds > 0)
        self._batch = min(batch, int(MAX_SHARE_OF_SEEDS * np.bincount(seeds.labels).min()))
        self._verbs = np.zeros(len(text), np.uint64)
        roots = tokens.head == tokens.all
        self._verbs[tokens.sentence[roots]] = tokens.lemma[roots]

        spans = np.append(np.full(len(pool.words), UNMARKED), seeds.spans)
        self._marked = spans[text.starts[self._held_out]] != UNMARKED
        spans[text.spread(folds == 0)] = UNMARKED
        self._heads = [fit_heads(tokens, spans, kind) for kind in (TERM, DEFINITION)]
        self._head_evidence = head_evidence(tokens, *self._heads)
        self._tagger_odds = np.zeros(len(text))
        judged = np.append(self._pool, self._held_out)
        self._tagger_odds[judged] = sentence_odds([text.texts[at] for at in judged], threads)
        self._prominence = Prominence.count(text, tokens.lemma, self._labels)
        prominence = out_of_fold(text, tokens.lemma, self._labels, folds)
        self._items = sentence_items(tokens, prominence).frequent(MIN_COUNT)
        self._crf = GrowingCrf(SENTENCE_FIT)

    def fit(self, history: Sequence[Sequence[Pick]]) -> None:
        new = self._training
        if history:
            new = np.array([pick.sentence for pick in history[-1]])
            self._labels[new] = [pick.label for pick in history[-1]]
        self._weights = self._crf.fit_more(self._items.take(new), self._labels[new])
        evidence, labels = self._evidence(self._held_out), self._labels[self._held_out]
        # The CRFs are weighed on seeds of the kind that all three were fitted on.
        fair = self._marked if self._marked.any() else slice(None)
        shares, intercept, _ = calibrate(evidence[:, fair], labels[fair], PRIOR_LINE, FIRMNESS)
        overall = calibrate(
            (shares @ evidence)[None], labels, np.array([1, intercept]), FIRMNESS[-2:]
        )
        self.calibration = overall._replace(slopes=overall.slopes * shares)

    def judge_pool(self) -> tuple[np.ndarray, np.ndarray]:
        slopes, intercept, _ = self.calibration
        p_def = expit(slopes @ self._evidence(self._pool) + intercept)
        confidences = np.maximum(p_def, 1 - p_def)
        return np.where(confidences < MIN_CONFIDENCE, -1, p_def > 0.5), confidences

    def choose(self, ranked: np.ndarray, label: int) -> np.ndarray:
        """The surest sentence of each main verb, then the second surest of each, and so on."""
        verbs = self._verbs[ranked]
        by_verb = np.argsort(verbs, kind="stable")
        turns = np.empty(len(ranked), np.int64)
        turns[by_verb] = np.arange(len(ranked)) - np.searchsorted(verbs[by_verb], verbs[by_verb])
        return ranked[np.argsort(turns, kind="stable")[: self._batch]]

    def extractor(self, info: dict[str, Any]) -> Extractor:
        slopes, intercept, _ = self.calibration
        term, definition = self._heads
        return Extractor(
            self._weights,
            term,
            definition,
            self._prominence,
            slopes[:-1],
            intercept,
            THRESHOLD,
            info,
            float(slopes[-1]),
        )

    def _evidence(self, sentences: np.ndarray) -> np.ndarray:
        whole = self._weights.scores(self._items.take(sentences))
        return np.vstack([whole, self._head_evidence[:, sentences], self._tagger_odds[sentences]])


def fit_extractor(
    pool: Parsed, seeds: Seeds, rounds: int, batch: int, threads: int = 1
) -> Extractor:
    """Bootstrap for as long as the held-out seeds are judged as well as ever."""
    learner = Adapter(pool, seeds, batch, threads)
    sizes = {"seed_sentences": len(seeds.labels), "pool_sentences": len(pool)}
    losses: list[float] = []
    for history in bootstrap(learner, rounds):
        losses.append(learner.calibration.loss)
        logger.info("Round %d: held-out log loss %.4f", len(history), losses[-1])
        if losses[-1] > min(losses) + TOLERANCE:
            logger.info("That is worse, so the round is undone.")
            break
        done = {"rounds": len(history), "picked": sum(map(len, history)), "losses": losses}
        extractor = learner.extractor(sizes | done)
    return extractor
