"""What queries take and return."""

from typing import NamedTuple


class Neighbour(NamedTuple):
    """A word or sense near another."""

    key: str
    similarity: float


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
    """How often the corpus's mentions were linked to this sense."""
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
