"""The senses of many words at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sw2v.arrays import expand, take_rows
from sw2v.model.model import Model

_FEW_WORDS = 20_000
"""Searching for so many takes as long as indexing all of WordNet's forms."""


class WordSenses(NamedTuple):
    """A row for each sense of each word, in the order of `Model.senses`."""

    words: np.ndarray
    """Ascending positions among the words that were asked for."""
    forms: np.ndarray
    ranks: np.ndarray
    senses: np.ndarray
    shares: np.ndarray
    counts: np.ndarray

    def where(self, mask: np.ndarray) -> "WordSenses":
        return WordSenses(*(column[mask] for column in self))


def word_senses(model: Model, words: Sequence[str]) -> WordSenses:
    """`words` must be normalised."""
    lexicon = model.lexicon
    keys = [word.replace("_", " ") for word in words]
    if len(keys) > _FEW_WORDS:
        positions = lexicon.forms.positions()
        forms = np.array([positions.get(key, -1) for key in keys], np.int64)
    else:
        forms = np.array(list(map(lexicon.forms.find, keys)), np.int64)
    known, counts = np.flatnonzero(forms >= 0), model.tagger.counts
    if counts is not None:
        known = known[lexicon.form_is_content[forms[known]]]
    owners, entries = expand(lexicon.form_starts, forms[known])
    logarithms = model.tagger.shares[entries].astype(float)
    entries = entries[np.lexsort((-logarithms, owners))]
    shares = np.exp(model.tagger.shares[entries], dtype=float)
    senses = lexicon.form_senses[entries]
    return WordSenses(
        known[owners],
        forms[known][owners],
        ranks_in_runs(owners),
        senses,
        shares / np.bincount(owners, shares)[owners],
        model.sense_counts[senses] if counts is None else counts[entries],
    )


def listed_words(model: Model, rows: np.ndarray) -> np.ndarray:
    """Which of these rows `most_similar` offers as neighbours. -1 is none."""
    listed = model.word_is_listed
    return rows >= 0 if listed is None else take_rows(listed, rows)


def ranks_in_runs(keys: np.ndarray) -> np.ndarray:
    """For ascending keys, how many equal ones stand before each."""
    return np.arange(len(keys)) - np.searchsorted(keys, keys)
