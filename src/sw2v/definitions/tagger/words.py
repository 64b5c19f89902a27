"""A sentence as the tagger reads it: words and punctuation, each as a few numbers."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

WEIGHTS = Path(__file__).with_name("weights")
PADDING, UNKNOWN = 0, 1
SUFFIXES, SHAPES = 1024, 64

_PART = r"(?:\$[^$]{1,200}(?<!\s)\$(?!\d)|\\\(.{1,200}?\\\)|\w+)"
TOKEN = re.compile(
    rf"(?<=\w)['\u2019]s\b|{_PART}(?:[-\u2010\u2011./]{_PART})*(?:\+\+?(?!\w))?|--+|``|''|\S"
)
"""A formula, a hyphenated word and a dotted identifier are one token each."""
_SAME = str.maketrans("\u2018\u2019`\u201c\u201d\u2013\u2010\u2011[]", "'''\"\"\u2014--()")


class TaggerWords(NamedTuple):
    """The commonest words of general text, the commonest first."""

    ids: dict[str, int]
    vectors: np.ndarray
    per_million: np.ndarray
    capitalised: np.ndarray
    """The share of a word's mentions, past the start of a sentence, that have a capital."""


@cache
def vocabulary() -> TaggerWords:
    with np.load(WEIGHTS / "words.npz") as saved:
        words = saved["words"].tobytes().decode().split("\n")
        return TaggerWords(
            {word: number for number, word in enumerate(words)},
            saved["vectors"] * saved["scale"],
            saved["per_million"].astype(np.float32),
            saved["capitalised"].astype(np.float32),
        )


def plain_form(token: str) -> str:
    """What the vocabulary lists a token under."""
    if len(token) > 2 and token[0] in "$\\" and token[-1] in "$)":
        return "x"
    if token[0].isdigit() and token[-1].isdigit():
        return "1999" if len(token) == 4 and token[:2] in ("18", "19", "20") else "9"
    if token.startswith("--"):
        return "\u2014"
    return '"' if token in ("``", "''") else token.lower().translate(_SAME)


@lru_cache(2**18)
def describe(token: str) -> tuple[int, int, int]:
    """A token's word, suffix and shape. An unknown compound counts as its last part."""
    ids, form = vocabulary().ids, plain_form(token)
    word = ids.get(form) or ids.get(form.rpartition("-")[2], UNKNOWN)
    if form == "x" or len(token) == 1:
        case = 4 if token.isalpha() or form == "x" else 5
    elif "_" in token or not token.replace("-", "").isalpha():
        case = 6
    else:
        case = 0 if token.islower() else 1 if token[1:].islower() else 2 if token.isupper() else 3
    shape = (
        1
        + case
        + 7 * ("-" in form)
        + 14 * token[0].isupper()
        + 28 * (token in ("\u201c", "\u2018", "``"))
    )
    return word, 1 + crc32(form[-3:].encode(errors="replace")) % (SUFFIXES - 1), shape


def encode(tokens: Iterable[str]) -> np.ndarray:
    """A row of `describe` for each token."""
    return np.fromiter(chain.from_iterable(map(describe, tokens)), np.int32).reshape(-1, 3)
