"""Precision, recall and F of labels, by word and by sentence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sw2v.definitions.labelled import Example
from sw2v.definitions.parsed import Parsed


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float
    """These three are of the `def` class."""
    weighted_f1: float
    """Both classes' F, weighted by their share of the gold labels."""


def score(gold: np.ndarray, found: np.ndarray, sizes: np.ndarray) -> Scores:
    """Each sentence has one gold label and `sizes` units, `found` of which were labelled `def`."""
    total, wanted, given, hits = sizes.sum(), sizes @ gold, found.sum(), found[gold].sum()
    errors = wanted + given - 2 * hits
    f1, other_f1 = (2 * n / max(2 * n + errors, 1) for n in (hits, total - hits - errors))
    weighted = (wanted * f1 + (total - wanted) * other_f1) / max(total, 1)
    return Scores(*map(float, (hits / max(given, 1), hits / max(wanted, 1), f1, weighted)))


def word_counts(examples: Sequence[Example]) -> np.ndarray:
    return np.array([len(example.text.split()) for example in examples], np.int64)


def word_tokens(examples: Sequence[Example], parsed: Parsed) -> np.ndarray:
    """The token of `parsed` in which each of the examples' own words begins.

    Scores thus count a dataset's words, however spaCy splits them. Both texts have the same
    characters once their spaces are gone.
    """
    token_sizes = np.array([len(name) for name in parsed.names], np.int64)
    word_sizes = np.array([len(word) for e in examples for word in e.text.split()], np.int64)
    word_starts = np.cumsum(word_sizes) - word_sizes
    return np.searchsorted(np.cumsum(token_sizes[parsed.words]), word_starts, "right")
