"""A fitted default extractor."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from sw2v.definitions.features import Tokens, sentence_items
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import Prominence
from sw2v.definitions.weights import Weights
from sw2v.storage import Stored

_BATCH = 5_000
"""Sentences whose attributes are in memory at once."""


@dataclass(frozen=True, eq=False)
class Extractor(Stored):
    """The weights are keyed by hashes from `features`. A change there makes a new `VERSION`, and
    must keep the old features for older files."""

    KIND = "definition extractor"

    weights: Weights
    prominence: Prominence
    slope: float
    intercept: float
    threshold: float
    """The score above which a sentence counts as a definition when the extractor is evaluated."""
    info: dict[str, Any]
    """How it was fitted: its seeds, and the held-out loss after each round."""

    def score(self, parsed: Parsed) -> np.ndarray:
        """The probability that each sentence is or holds a definition."""
        scores = np.empty(len(parsed))
        for first in range(0, len(parsed), _BATCH):
            batch = np.arange(first, min(first + _BATCH, len(parsed)))
            tokens = Tokens(parsed.take(batch))
            items = sentence_items(tokens, self.prominence.of(tokens.lemma))
            scores[batch] = self.weights.scores(items)
        return expit(self.slope * scores + self.intercept)
