"""Finding the lexicon's forms in tokenised text, for training and queries alike."""

from dataclasses import dataclass

import numpy as np

from sw2v.arrays import read_only
from sw2v.io.strings import Strings
from sw2v.lexicon import matcher_kernels as kernels
from sw2v.lexicon.lexicon import Lexicon


@dataclass(frozen=True, eq=False)
class Mentions:
    """Occurrences of forms, ordered by start and then by length. They may overlap."""

    starts: np.ndarray
    """int64: the first token."""
    lengths: np.ndarray
    """uint8: the number of tokens."""
    forms: np.ndarray
    """int32: positions in the lexicon's `forms`."""

    def __len__(self) -> int:
        return len(self.starts)

    def select(self, chosen: np.ndarray | slice) -> "Mentions":
        """The mentions that a mask or ascending positions choose."""
        return Mentions(self.starts[chosen], self.lengths[chosen], self.forms[chosen])

    def longest(self) -> "Mentions":
        """Without overlaps: reading from the left, the longest mention at each token wins."""
        return self.select(self.are_longest())

    def are_longest(self) -> np.ndarray:
        return kernels.choose_longest(self.starts, self.lengths)


class Matcher:
    """Matches text whose tokens are positions in `types`. Set-up is a search for each type."""

    def __init__(self, lexicon: Lexicon, types: Strings) -> None:
        self._lexicon = lexicon
        self._type_words = kernels.find_sorted(
            *map(read_only, (lexicon.words.data, lexicon.words.starts, types.data, types.starts))
        )

    def find(self, ids: np.ndarray, joined: np.ndarray, content_only: bool = False) -> Mentions:
        """Every mention. A multiword runs only over tokens that are `joined` to the one before."""
        lexicon = self._lexicon
        found = kernels.find_mentions(
            read_only(ids),
            read_only(joined),
            read_only(self._type_words),
            read_only(lexicon.word_starts),
            read_only(lexicon.form_words),
            read_only(lexicon.form_is_content),
            read_only(lexicon.words.data),
            read_only(lexicon.words.starts),
            content_only,
        )
        return Mentions(*found)
