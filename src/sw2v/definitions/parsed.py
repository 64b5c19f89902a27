"""Parsed sentences as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sw2v.arrays import starts_from_lengths
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings

NAMED_COLUMNS = ("words", "lemmas", "tags", "deps")
COLUMNS = (*NAMED_COLUMNS, "heads", "offsets")


def ranges(firsts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """`arange(first, first + length)` for each pair, laid end to end."""
    starts = starts_from_lengths(lengths)
    return np.repeat(firsts - starts[:-1], lengths) + np.arange(starts[-1])


@dataclass(frozen=True, eq=False)
class Parsed(Stored):
    """Each column has one int32 a token. No sentence is empty."""

    KIND = "parsed text"

    texts: Strings
    starts: np.ndarray
    """int64: each sentence's first token, then the number of tokens."""
    names: Strings
    """What `words`, `lemmas`, `tags` and `deps` index."""
    words: np.ndarray
    lemmas: np.ndarray
    """Lower case."""
    tags: np.ndarray
    """Penn Treebank tags."""
    deps: np.ndarray
    heads: np.ndarray
    """The head's position in its sentence. The root is its own head."""
    offsets: np.ndarray
    """The token's first character in its sentence's text."""

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def name_list(self) -> list[str]:
        return list(self.names)

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.starts)

    def spread(self, per_sentence: np.ndarray) -> np.ndarray:
        """Each sentence's value, once for each of its tokens."""
        return np.repeat(per_sentence, self.lengths)

    def tag_starts_with(self, prefix: str) -> np.ndarray:
        """Whether each token's tag does."""
        matches = np.zeros(len(self.names), bool)
        for tag in np.flatnonzero(np.bincount(self.tags)):
            matches[tag] = self.names[tag].startswith(prefix)
        return matches[self.tags]

    def tokens_of(self, sentences: np.ndarray) -> np.ndarray:
        firsts = self.starts[sentences]
        return ranges(firsts, self.starts[sentences + 1] - firsts)

    def take(self, sentences: np.ndarray) -> "Parsed":
        """These sentences alone, with the same `names`."""
        tokens = self.tokens_of(sentences)
        return replace(
            self,
            texts=Strings.of(self.texts[sentence] for sentence in sentences),
            starts=starts_from_lengths(self.starts[sentences + 1] - self.starts[sentences]),
            **{column: getattr(self, column)[tokens] for column in COLUMNS},
        )

    @classmethod
    def join(cls, parts: Sequence["Parsed"]) -> "Parsed":
        """One or more parts end to end, over one list of names."""
        names: dict[str, int] = {}
        columns: dict[str, list[np.ndarray]] = {column: [] for column in COLUMNS}
        for part in parts:
            renamed = np.array([names.setdefault(name, len(names)) for name in part.names], "i4")
            for column, pieces in columns.items():
                values = getattr(part, column)
                pieces.append(renamed[values] if column in NAMED_COLUMNS else values)
        return cls(
            texts=Strings.of(text for part in parts for text in part.texts),
            starts=starts_from_lengths(np.concatenate([part.lengths for part in parts])),
            names=Strings.of(names),
            **{column: np.concatenate(columns.pop(column)) for column in COLUMNS},
        )
