"""A fitted default extractor."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from sw2v.definitions.head_features import candidate_heads, head_items
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import Prominence
from sw2v.definitions.sentence_features import sentence_items
from sw2v.definitions.token_views import TokenViews
from sw2v.definitions.weights import Weights
from sw2v.io.storage import Stored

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
    """Three CRFs, keyed by hashes of attributes. A change to those makes a new `VERSION`, and
    must keep the old ones for older files."""

    KIND = "definition extractor"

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

    def score(self, parsed: Parsed) -> np.ndarray:
        """The probability that each sentence is or holds a definition."""
        odds = np.empty(len(parsed))
        for first in range(0, len(parsed), _BATCH):
            batch = np.arange(first, min(first + _BATCH, len(parsed)))
            tokens = TokenViews(parsed.take(batch))
            whole = self.sentence.scores(sentence_items(tokens, self.prominence.of(tokens.lemma)))
            heads = head_evidence(tokens, self.term, self.definition)
            odds[batch] = self.slopes @ np.vstack([whole, heads]) + self.intercept
        return expit(odds)
