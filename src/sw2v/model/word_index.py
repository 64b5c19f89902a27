"""Finding the rows of many words at once."""

from dataclasses import dataclass

import numpy as np

from sw2v.arrays import read_only
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings


@dataclass(frozen=True, eq=False)
class WordIndex(Stored):
    KIND = "word index"

    words: Strings
    """In byte order."""
    order: np.ndarray
    """The row of each of those."""

    @classmethod
    def of(cls, words: Strings) -> "WordIndex":
        """From searchable words."""
        assert words.order is not None
        spellings = list(words)
        return cls(Strings.of(spellings[row] for row in words.order.tolist()), words.order)

    def rows(self, wanted: Strings) -> np.ndarray:
        """Each string's row, or -1."""
        # Imported late: loading a model should not wait for numba.
        from sw2v.lexicon.matcher_kernels import find_sorted

        arrays = self.words.data, self.words.starts, wanted.data, wanted.starts
        return np.append(self.order, np.int32(-1))[find_sorted(*map(read_only, arrays))]
