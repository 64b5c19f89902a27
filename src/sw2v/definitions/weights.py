"""What a CRF reads, and what it has learnt."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sw2v.arrays import starts_from_lengths
from sw2v.definitions.parsed import ranges
from sw2v.io.storage import Stored

LABELS = ("nodef", "def")


class Items(NamedTuple):
    """Sequences of items, each item a list of attribute keys."""

    keys: np.ndarray
    """int64, not negative."""
    key_starts: np.ndarray
    """Each item's first key, then the number of keys."""
    sequence_starts: np.ndarray
    """Each sequence's first item, then the number of items."""

    def frequent(self, min_count: int) -> "Items":
        """Without the keys that occur fewer times."""
        _, inverse, counts = np.unique(self.keys, return_inverse=True, return_counts=True)
        kept = (counts >= min_count)[inverse]
        return Items(
            self.keys[kept], starts_from_lengths(kept)[self.key_starts], self.sequence_starts
        )

    def take(self, sequences: np.ndarray) -> "Items":
        lengths = np.diff(self.sequence_starts)[sequences]
        items = ranges(self.sequence_starts[sequences], lengths)
        sizes = np.diff(self.key_starts)[items]
        keys = self.keys[ranges(self.key_starts[items], sizes)]
        return Items(keys, starts_from_lengths(sizes), starts_from_lengths(lengths))


def look_up(table: np.ndarray, values: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """The entry of `values` for each key's place in the ascending `table`, or 0."""
    if not len(table):
        return np.zeros((*values.shape[:-1], len(keys)), values.dtype)
    # Searching in order stays in the cache.
    distinct, inverse = np.unique(keys, return_inverse=True)
    places = np.searchsorted(table, distinct).clip(max=len(table) - 1)
    return (values[..., places] * (table[places] == distinct))[..., inverse]


@dataclass(frozen=True, eq=False)
class Weights(Stored):
    KIND = "CRF"

    keys: np.ndarray
    """Ascending."""
    values: np.ndarray
    """Each attribute's weight for `def` less its weight for `nodef`."""
    transitions: np.ndarray
    """From row to column, in the order of `LABELS`."""

    @classmethod
    def empty(cls) -> "Weights":
        return cls(np.empty(0, np.int64), np.empty(0), np.zeros((len(LABELS), len(LABELS))))

    def scores(self, items: Items) -> np.ndarray:
        """The sum of each item's values."""
        count = len(items.key_starts) - 1
        owners = np.repeat(np.arange(count), np.diff(items.key_starts))
        return np.bincount(owners, look_up(self.keys, self.values, items.keys), count)
