"""Telling one term's meanings apart."""

from collections.abc import Sequence

from sw2v.definitions.candidates import Candidate
from sw2v.lexicon.english import STOP_WORDS

_STEM_LETTERS = 5


def telling_words(candidate: Candidate) -> frozenset[str]:
    """The stems of a definition's content words, but for the term's own."""
    return frozenset(_stems(candidate.definition)).difference(_stems(candidate.term))


def _stems(text: str) -> list[str]:
    words = (
        word.strip(",;()").removesuffix("s")
        for word in text.lower().split()
        if word not in STOP_WORDS
    )
    return [word[:_STEM_LETTERS] for word in words]


def likeness(words: frozenset[str], others: frozenset[str]) -> float:
    return 2 * len(words & others) / max(len(words) + len(others), 1)


def is_other_meaning(candidate: Candidate, known: Sequence[Candidate]) -> bool:
    """Whether it names a kind of thing, and shares no word with any known definition."""
    words = telling_words(candidate)
    return candidate.definition.startswith(("a ", "an ", "A ", "An ")) and all(
        words.isdisjoint(telling_words(other)) for other in known
    )
