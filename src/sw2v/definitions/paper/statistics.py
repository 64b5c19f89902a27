"""The paper's seven statistics of a word, and their bins."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import chunk_tags, from_first_verb

UNDEFINED, MINUS_INFINITY, PLUS_INFINITY, ZERO = 0, 1, 2, 64
"""Bins. Finite values count up and down from `ZERO`."""
BINS = 128


class Binning(NamedTuple):
    """To the nearest multiple of `unit`, or with `doubling` one bin for each doubling of
    `1 + |value| / unit`. NaN and each infinity have a bin of their own."""

    unit: float
    doubling: bool = False

    def bins(self, values: np.ndarray) -> np.ndarray:
        steps = np.nan_to_num(values / self.unit, posinf=0, neginf=0)
        if self.doubling:
            steps = np.sign(steps) * np.log2(1 + np.abs(steps))
        finite = (ZERO + np.rint(steps)).clip(PLUS_INFINITY + 1, BINS - 1)
        special = [np.isnan(values), values == -np.inf, values == np.inf]
        bins = np.select(special, [UNDEFINED, MINUS_INFINITY, PLUS_INFINITY], finite)
        return bins.astype(np.int32)

    def describe(self, number: int) -> str:
        """The value in the middle of a bin."""
        if number <= PLUS_INFINITY:
            return ("undefined", "-inf", "inf")[number]
        steps = number - ZERO
        if self.doubling:
            steps = np.sign(steps) * (2 ** abs(steps) - 1)
        return f"{steps * self.unit:g}"


BINNINGS = {
    "termhood": Binning(0.1),
    "tf-gen": Binning(1, doubling=True),
    "tf-dom": Binning(1, doubling=True),
    "tfidf": Binning(1),
    **dict.fromkeys(("def-prom", "D-prom", "d-prom"), Binning(1e-4, doubling=True)),
}
STATISTICS = tuple(BINNINGS)


class WordStatistics:
    """Statistics of each of `names`, which ignore letter case."""

    def __init__(self, names: list[str], general_counts: Mapping[str, int]) -> None:
        folded: dict[str, int] = {}
        self._folded = np.array([folded.setdefault(name.lower(), len(folded)) for name in names])
        ranks = _relative_ranks(np.array(list(general_counts.values())))
        general_ranks = dict(zip(general_counts, ranks.tolist(), strict=True))
        self._general_counts = np.array([general_counts.get(word, 0) for word in folded])
        self._general_ranks = np.array([general_ranks.get(word, 0.0) for word in folded])

    def values(self, training: Parsed, labels: np.ndarray) -> np.ndarray:
        """One row for each of `STATISTICS`, one column for each name."""
        size = len(self._general_counts)
        words = self._folded[training.words]
        counts = np.bincount(words, minlength=size)
        pairs = np.unique(training.spread(np.arange(len(training))) * size + words)
        holders = np.bincount(pairs % size, minlength=size)
        in_definitions = np.bincount(pairs % size, labels[pairs // size], size)
        in_others = holders - in_definitions
        ranks = np.zeros(size)
        ranks[counts > 0] = _relative_ranks(counts[counts > 0])
        with np.errstate(divide="ignore", invalid="ignore"):
            tfidf = counts / holders * np.log(len(training) / holders)
        definitions = np.count_nonzero(labels)
        chunks, definiens = chunk_tags(training), from_first_verb(training)
        rows = [
            _contrast(ranks, self._general_ranks),
            self._general_counts,
            counts,
            tfidf,
            _contrast(in_definitions / definitions, in_others / (len(labels) - definitions)),
            *(
                np.bincount(words[side & (chunks > 0)], minlength=size)
                / max(int(np.sum(side & (chunks == 1))), 1)
                for side in (~definiens, definiens)
            ),
        ]
        return np.array(rows)[:, self._folded]

    def bins(self, training: Parsed, labels: np.ndarray) -> np.ndarray:
        """`values`, binned."""
        rows = zip(BINNINGS.values(), self.values(training, labels), strict=True)
        return np.array([binning.bins(row) for binning, row in rows])


def _relative_ranks(counts: np.ndarray) -> np.ndarray:
    """The share of the vocabulary that is no more frequent than each word."""
    return np.searchsorted(np.sort(counts), counts, "right") / max(len(counts), 1)


def _contrast(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """`left - right`; infinite for a word that one side lacks, NaN if both lack it."""
    return np.select(
        [(left > 0) & (right > 0), left > 0, right > 0], [left - right, np.inf, -np.inf], np.nan
    )
