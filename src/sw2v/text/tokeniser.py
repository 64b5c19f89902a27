"""Tokens and sentences, the same for corpora, lexicons and queries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from sw2v.io.strings import Strings
from sw2v.text.conventions import conventions_of

if TYPE_CHECKING:
    from sw2v.text.scan import Scan

_LETTERS = "A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0391-\u03a1\u03a3-\u03ce\u0400-\u0481"
"""Latin, Greek and Cyrillic ones that are words wherever they stand."""
_PLAIN_TERM = re.compile(f"[{_LETTERS} _-]{{0,200}}")
_PLAIN_WORD = re.compile(f"[{_LETTERS}]+")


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


def _scan(texts: Sequence[str], language: str) -> "Scan":
    # Imported late: looking up a plain word should not wait for numba.
    from sw2v.text.scan import Scan

    return Scan(texts, language)


def tokenise(texts: Sequence[str], lowercase: bool = True, language: str = "en") -> Tokens:
    """Tokenise each text as one paragraph."""
    from sw2v.text.spellings import Spellings

    scan, spellings = _scan(texts, language), Spellings()
    written = spellings.add(scan.data, scan.spans)
    types, merged = spellings.normalised(lowercase, language)
    ids = merged[written]
    starts, ends = scan.in_characters(scan.spans).T.copy()
    return Tokens(
        types, ids, scan.joined, scan.shapes, starts, ends, scan.sentence_starts, scan.text_starts
    )


def normalise(term: str, lowercase: bool = True, language: str = "en") -> str:
    """The term's tokens, joined by one space: its key in lexicons and models."""
    conventions = conventions_of(language)
    is_usual = (conventions.spellings | conventions.capitals).keys().isdisjoint(term)
    if is_usual and _PLAIN_TERM.fullmatch(term):
        words = _PLAIN_WORD.findall(term)
        return " ".join(map(str.lower, words) if lowercase else words)
    return normalise_all([term], lowercase, language)[0]


def normalise_all(terms: Sequence[str], lowercase: bool = True, language: str = "en") -> list[str]:
    """`normalise` for many terms at once."""
    tokens = tokenise(terms, lowercase, language)
    words = tokens.words()
    return [" ".join(words[start:end]) for start, end in pairwise(tokens.text_starts.tolist())]


def split_sentences(text: str, language: str = "en") -> list[tuple[int, int]]:
    """Each sentence's character offsets, its punctuation included."""
    scan = _scan([text], language)
    return [(start, end) for start, end in scan.in_characters(scan.sentence_spans).tolist()]
