"""The paper's three prominences for the default extractor, which counts them out of fold.

Counted on the very sentences being fitted, they would give the labels away: a rare word of a
definition occurs in definitions only.
"""

from dataclasses import dataclass

import numpy as np

from sw2v.definitions.parsed import Parsed
from sw2v.definitions.weights import look_up
from sw2v.io.storage import Stored

PROMINENCES = ("def-prom", "D-prom", "d-prom")
_SMOOTHING = 5
"""Every lemma starts with this many occurrences at the overall rate."""
_BINS_PER_UNIT = 2


def chunk_tags(parsed: Parsed) -> np.ndarray:
    """0, 1 or 2 for a token outside, at the beginning of or inside a match of `[JN]*N`."""
    noun, adjective = parsed.tag_starts_with("N"), parsed.tag_starts_with("J")
    nominal = noun | adjective
    opens_run = nominal & ~np.roll(nominal, 1)
    opens_run[parsed.starts[:-1]] = nominal[parsed.starts[:-1]]
    runs = np.cumsum(opens_run, dtype=np.int32)
    last_noun = np.full(int(opens_run.sum()) + 1, -1, np.int32)
    np.maximum.at(last_noun, runs[noun], np.flatnonzero(noun).astype(np.int32))
    inside = nominal & (np.arange(len(runs), dtype=np.int32) <= last_noun[runs])
    return inside * (2 - opens_run).astype(np.int32)


def from_first_verb(parsed: Parsed) -> np.ndarray:
    """Whether a token is on the definiens side: the first verb or later."""
    verb = parsed.tag_starts_with("V")
    seen = np.cumsum(verb, dtype=np.int32)
    firsts = parsed.starts[:-1]
    return seen > parsed.spread(seen[firsts] - verb[firsts])


@dataclass(frozen=True, eq=False)
class Prominence(Stored):
    """How much likelier a lemma makes a definition: anywhere, in a noun phrase before the first
    verb, and in one after it."""

    KIND = "prominence table"

    lemmas: np.ndarray
    """Ascending hashes."""
    bins: np.ndarray
    """int8, a row for each of `PROMINENCES`: rounded log ratios, 0 for a neutral lemma."""

    @classmethod
    def count(cls, parsed: Parsed, lemmas: np.ndarray, labels: np.ndarray) -> "Prominence":
        """`lemmas` has a hash for each token. Sentences labelled -1 are left out."""
        table, inverse = np.unique(lemmas, return_inverse=True)
        labels = parsed.spread(labels)
        in_phrase, definiens = chunk_tags(parsed) > 0, from_first_verb(parsed)
        rows = []
        for place in (True, in_phrase & ~definiens, in_phrase & definiens):
            others, definitions = (
                np.bincount(inverse[place & (labels == label)], minlength=len(table))
                for label in (0, 1)
            )
            rate = (definitions.sum() + 1) / (definitions.sum() + others.sum() + 2)
            rows.append(
                np.log((definitions / rate + _SMOOTHING) / (others / (1 - rate) + _SMOOTHING))
            )
        bins = np.rint(np.array(rows) * _BINS_PER_UNIT).astype(np.int8)
        telling = bins.any(axis=0)
        return cls(table[telling], bins[:, telling])

    def of(self, lemmas: np.ndarray) -> np.ndarray:
        return look_up(self.lemmas, self.bins, lemmas)


def out_of_fold(
    parsed: Parsed, lemmas: np.ndarray, labels: np.ndarray, folds: np.ndarray
) -> np.ndarray:
    """Each token's bins, counted without the sentences of its own fold."""
    bins = np.zeros((len(PROMINENCES), len(lemmas)), np.int8)
    for fold in np.unique(folds):
        own = parsed.spread(folds == fold)
        table = Prominence.count(parsed, lemmas, np.where(folds == fold, -1, labels))
        bins[:, own] = table.of(lemmas[own])
    return bins
