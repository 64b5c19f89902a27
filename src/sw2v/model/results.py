"""What queries take and return."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

GivenParts = Sequence[Sequence[tuple[int, int, str]]]
"""For each text, the start, end and part of speech of some of its words."""


class Neighbour(NamedTuple):
    """A word or sense near another."""

    key: str
    similarity: float


class Guess(NamedTuple):
    """A vector for a term that may be unknown."""

    vector: np.ndarray
    is_guessed: bool
    sources: tuple[str, ...]
    """The keys of the model that it was made from."""


class Sense(NamedTuple):
    """One meaning of a word."""

    name: str
    """`bank.n.01.bank`: a key of the model, as is `synset`."""
    synset: str
    lemma: str
    pos: str
    key: str
    """The lexicon's sense key, or empty."""
    gloss: str
    count: int  # type: ignore[assignment]
    """How many of the corpus's mentions are tagged with it. An inflected form counts its own."""
    learned: bool
    """Whether training reached it. If not, its vector is inferred from the lexicon."""
    probability: float
    """The model's estimate of this sense's share of the word's uses in the corpus."""
    index: int  # type: ignore[assignment]
    """Its position among the lexicon's senses."""


class Tag(NamedTuple):
    """The sense chosen for `text`, which stands at `[start:end]` of what was disambiguated."""

    start: int
    end: int
    text: str
    sense: str
    synset: str
    gloss: str
    confidence: float


class Occurrence(NamedTuple):
    """The word at `text[start:end]`. A lemma and part of speech, if known, narrow its senses."""

    text: str
    start: int
    end: int
    lemma: str | None = None
    pos: str | None = None
