"""The paper's 14 features of a word, seen through a window of five words."""

from collections.abc import Mapping

import numpy as np

from sw2v.arrays import starts_from_lengths
from sw2v.definitions.paper.crf_kernels import add_window_scores
from sw2v.definitions.paper.statistics import (
    BINNINGS,
    BINS,
    STATISTICS,
    ZERO,
    WordStatistics,
)
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import chunk_tags, from_first_verb
from sw2v.definitions.weights import Items, Weights

FEATURES = ("sur", "lem", "pos", "bio-np", "dep", "head-id", "bio-def", *STATISTICS)
REACH = 2
WIDTH = 2 * REACH + 1
_VALUE_BITS = 32


class PaperFeatures:
    """The features of every token of `text`, which holds seeds, pool and test sets alike.

    A feature is a column of the text, or a function of one. Scoring folds all the features of
    a column into one table, so that it reads six columns and builds nothing for each token.
    """

    def __init__(self, text: Parsed, general_counts: Mapping[str, int]) -> None:
        self.text = text
        self._statistics = WordStatistics(text.name_list, general_counts)
        self._bins = np.zeros((len(STATISTICS), len(text.names)), np.int32)
        self._known = np.zeros(len(text.names), bool)
        self._columns = {
            "sur": text.words,
            "lem": text.lemmas,
            "pos": text.tags,
            "dep": text.deps,
            "head-id": text.heads,
            "bio-def": chunk_tags(text) + 3 * from_first_verb(text).astype(np.int32),
        }

    def learn(self, sentences: np.ndarray, labels: np.ndarray, reset: bool) -> None:
        """Compute statistics on this training set. Words known before keep theirs, unless
        `reset`."""
        training = self.text.take(sentences)
        self._bins = np.where(
            self._known & (not reset), self._bins, self._statistics.bins(training, labels)
        )
        self._known = self._bins[STATISTICS.index("tf-dom")] > ZERO

    def _source(self, feature: str) -> tuple[str, np.ndarray | None]:
        """The column that a feature is read from, and what turns its values into the feature's."""
        if feature in STATISTICS:
            return "sur", self._bins[STATISTICS.index(feature)]
        return ("bio-def", np.arange(6) % 3) if feature == "bio-np" else (feature, None)

    def describe(self, feature: str, value: int) -> str:
        if feature in BINNINGS:
            shown = BINNINGS[feature].describe(value)
        elif feature.startswith("bio"):
            shown = "obi"[value % 3] + ("-" + "Dd"[value // 3] if feature == "bio-def" else "")
        else:
            shown = str(value) if feature == "head-id" else self.text.names[value]
        return f"{feature}={shown}"

    def windows(self, sentences: np.ndarray) -> np.ndarray:
        """Values by token, feature and place in the window; -1 past the sentence's ends."""
        tokens = self.text.tokens_of(sentences)
        firsts, ends = self.text.starts[sentences], self.text.starts[sentences + 1]
        seen = tokens[:, None] + np.arange(-REACH, REACH + 1)
        firsts, ends = (np.repeat(bound, ends - firsts)[:, None] for bound in (firsts, ends))
        inside = (seen >= firsts) & (seen < ends)
        result = np.empty((len(tokens), len(FEATURES), WIDTH), np.int64)
        for number, feature in enumerate(FEATURES):
            column, function = self._source(feature)
            values = self._columns[column].take(seen, mode="clip")
            result[:, number] = np.where(
                inside, values if function is None else function[values], -1
            )
        return result

    def items(self, sentences: np.ndarray) -> Items:
        """These sentences for CRFsuite, one item a token."""
        values = self.windows(sentences).reshape(-1, len(FEATURES) * WIDTH)
        keys = np.arange(values.shape[1]) << _VALUE_BITS | values
        lengths = self.text.starts[sentences + 1] - self.text.starts[sentences]
        return Items(
            keys[values >= 0],
            starts_from_lengths((values >= 0).sum(1)),
            starts_from_lengths(lengths),
        )

    def scores(self, weights: Weights) -> np.ndarray:
        """Every token's score, equal to `weights.scores(self.items(...))`."""
        features, places = np.divmod(weights.keys >> _VALUE_BITS, WIDTH)
        values = weights.keys & (1 << _VALUE_BITS) - 1
        size = max(len(self.text.names), int(self.text.lengths.max()), BINS)
        tables = {column: np.zeros((size, WIDTH)) for column in self._columns}
        for number, feature in enumerate(FEATURES):
            column, function = self._source(feature)
            table = tables[column] if function is None else np.zeros((BINS, WIDTH))
            own = features == number
            table[values[own], places[own]] += weights.values[own]
            if function is not None:
                tables[column][: len(function)] += table[function]
        scores = np.zeros(len(self.text.words))
        for column, table in tables.items():
            add_window_scores(scores, self._columns[column], table, self.text.starts)
        return scores
