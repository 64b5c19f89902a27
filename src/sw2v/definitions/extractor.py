"""The scorer of whole sentences, which a user's seeds adapt."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit, logit

from sw2v.definitions.head_features import candidate_heads, head_items
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.parser import parse
from sw2v.definitions.prominence import PROMINENCES, Prominence
from sw2v.definitions.sentence_features import sentence_items
from sw2v.definitions.tagger.tagging import sentence_odds
from sw2v.definitions.token_views import TokenViews
from sw2v.definitions.weights import Weights
from sw2v.io.storage import Stored

SHIPPED_LINE = (0.6, 0.1)
"""The slope and intercept from the tagger's odds of a glossary entry to those of a definition."""
THRESHOLD = 0.3
"""With calibrated scores, F is highest at a cut of about half that F."""
_FURTHEST_SHIFT = 6.0
_BATCH = 5_000
"""Sentences whose attributes are in memory at once."""
_LEAST_ODDS = 1e-3


def head_evidence(tokens: TokenViews, *crfs: Weights) -> np.ndarray:
    """For each CRF over words, the log of each sentence's summed odds. An empty one gives 0."""
    words, count = candidate_heads(tokens), len(tokens.parsed)
    items = head_items(tokens, words)
    evidence = np.zeros((len(crfs), count))
    for row, crf in zip(evidence, crfs, strict=True):
        if len(crf.keys):
            odds = np.bincount(tokens.sentence[words], np.exp(crf.scores(items)), count)
            row[:] = np.log(odds + _LEAST_ODDS)
    return evidence


@dataclass(frozen=True, eq=False)
class Extractor(Stored):
    """The sentence scorer: the shipped tagger's odds, and three CRFs if seeds adapt it.

    The CRFs are keyed by hashes of attributes. A change to those makes a new `VERSION`, and must
    keep the old ones for older files. Format 1 has the CRFs alone.
    """

    KIND = "definition extractor"
    VERSION = 2

    sentence: Weights
    term: Weights
    definition: Weights
    """These two judge whether a word heads such a span. They are empty if no seed marks spans."""
    prominence: Prominence
    slopes: np.ndarray
    intercept: float
    threshold: float
    """The score above which a sentence counts as a definition when the extractor is evaluated."""
    info: dict[str, Any]
    """How it was fitted: its seeds, and the held-out loss after each round."""
    tagger_slope: float = 0.0

    @classmethod
    def shipped(cls) -> "Extractor":
        """The tagger alone, which needs no fitting and no parser."""
        nothing = Weights.empty()
        prominence = Prominence(np.empty(0, np.uint64), np.empty((len(PROMINENCES), 0), np.int8))
        slope, intercept = SHIPPED_LINE
        return cls(
            nothing, nothing, nothing, prominence, np.zeros(3), intercept, THRESHOLD, {}, slope
        )

    @property
    def is_adapted(self) -> bool:
        return bool(self.slopes.any())

    def score(self, parsed: Parsed) -> np.ndarray:
        """The probability that each sentence is or holds a definition."""
        tagger = sentence_odds(list(parsed.texts)) if self.tagger_slope else 0
        return expit(self._crf_odds(parsed) + self.tagger_slope * tagger + self.intercept)

    def score_texts(self, texts: Sequence[str], threads: int = 1) -> np.ndarray:
        """As `score`, of sentences that are parsed only if need be."""
        if self.is_adapted:
            return self.score(parse(texts, threads))
        return expit(self.tagger_slope * sentence_odds(texts, threads) + self.intercept)

    def adaptation(self, texts: Sequence[str], threads: int = 1) -> np.ndarray:
        """How far the seeds move the log odds of the definitions in these sentences."""
        own, shipped = (logit(one.score_texts(texts, threads)) for one in (self, self.shipped()))
        return (own - shipped).clip(-_FURTHEST_SHIFT, _FURTHEST_SHIFT) / 2

    def _crf_odds(self, parsed: Parsed) -> np.ndarray:
        odds = np.zeros(len(parsed))
        for first in range(0, len(parsed) if self.is_adapted else 0, _BATCH):
            batch = np.arange(first, min(first + _BATCH, len(parsed)))
            tokens = TokenViews(parsed.take(batch))
            whole = self.sentence.scores(sentence_items(tokens, self.prominence.of(tokens.lemma)))
            heads = head_evidence(tokens, self.term, self.definition)
            odds[batch] = self.slopes @ np.vstack([whole, heads])
        return odds
