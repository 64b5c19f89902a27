"""Tokens and sentences, the same for corpora, lexicons and queries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from sw2v.io.strings import Strings

if TYPE_CHECKING:
    from sw2v.text.scan import Scan

_PLAIN_TERM = re.compile(r"[A-Za-z0-9 _-]{0,200}")
_PLAIN_WORD = re.compile(r"[A-Za-z0-9]+")


@dataclass(frozen=True, eq=False)
class Tokens:
    """The tokens of some texts, one after another. Punctuation is no token."""

    types: Strings
    """The distinct normalised spellings."""
    ids: np.ndarray
    """int32: positions in `types`."""
    joined: np.ndarray
    """bool: whether the token may continue a multiword from the one before."""
    shapes: np.ndarray
    """uint8: bits from `shapes.py`."""
    starts: np.ndarray
    """Character offsets in the token's own text."""
    ends: np.ndarray
    sentence_starts: np.ndarray
    """int64: each sentence's first token, then the number of tokens."""
    text_starts: np.ndarray
    """int64: the same for texts."""

    def words(self) -> list[str]:
        """Each token's normalised spelling."""
        types = list(self.types)
        return [types[position] for position in self.ids.tolist()]


def _scan(texts: Sequence[str]) -> "Scan":
    # Imported late: looking up a plain word should not wait for numba.
    from sw2v.text.scan import Scan

    return Scan(texts)


def tokenise(texts: Sequence[str], lowercase: bool = True) -> Tokens:
    """Tokenise each text as one paragraph."""
    from sw2v.text.spellings import Spellings

    scan, spellings = _scan(texts), Spellings()
    written = spellings.add(scan.data, scan.spans)
    types, merged = spellings.normalised(lowercase)
    ids = merged[written]
    starts, ends = scan.in_characters(scan.spans).T.copy()
    return Tokens(
        types, ids, scan.joined, scan.shapes, starts, ends, scan.sentence_starts, scan.text_starts
    )


def normalise(term: str, lowercase: bool = True) -> str:
    """The term's tokens, joined by one space: its key in lexicons and models."""
    if _PLAIN_TERM.fullmatch(term):
        return " ".join(_PLAIN_WORD.findall(term.lower() if lowercase else term))
    return normalise_all([term], lowercase)[0]


def normalise_all(terms: Sequence[str], lowercase: bool = True) -> list[str]:
    """`normalise` for many terms at once."""
    tokens = tokenise(terms, lowercase)
    words = tokens.words()
    return [" ".join(words[start:end]) for start, end in pairwise(tokens.text_starts.tolist())]


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Each sentence's character offsets, its punctuation included."""
    scan = _scan([text])
    return [(start, end) for start, end in scan.in_characters(scan.sentence_spans).tolist()]
