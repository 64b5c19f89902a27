"""The senses of many words at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sw2v.arrays import expand
from sw2v.model.model import Model


class WordSenses(NamedTuple):
    """A row for each sense of each word, in the order of `Model.senses`."""

    words: np.ndarray
    """Ascending positions among the words that were asked for."""
    forms: np.ndarray
    ranks: np.ndarray
    senses: np.ndarray
    shares: np.ndarray

    def where(self, mask: np.ndarray) -> "WordSenses":
        return WordSenses(*(column[mask] for column in self))


def word_senses(model: Model, words: Sequence[str]) -> WordSenses:
    """`words` must be normalised."""
    lexicon = model.lexicon
    positions = lexicon.forms.positions()
    forms = np.array([positions.get(word, -1) for word in words], np.int64)
    known = np.flatnonzero(forms >= 0)
    owners, entries = expand(lexicon.form_starts, forms[known])
    logarithms = model.tagger.shares[entries].astype(float)
    order = np.lexsort((-logarithms, owners))
    shares = np.exp(logarithms)
    shares /= np.bincount(owners, shares)[owners]
    ranks, senses = ranks_in_runs(owners), lexicon.form_senses[entries[order]]
    return WordSenses(known[owners], forms[known][owners], ranks, senses, shares[order])


def ranks_in_runs(keys: np.ndarray) -> np.ndarray:
    """For ascending keys, how many equal ones stand before each."""
    return np.arange(len(keys)) - np.searchsorted(keys, keys)
