"""What is found in a text: definitions and acronyms, each with its place."""

from collections import Counter
from typing import NamedTuple

from sw2v.corpus.shard import Sentence

ACRONYM_SCORE = 0.4
"""A long form says what an acronym stands for, but not what that is."""


class Candidate(NamedTuple):
    term: str
    """As the sentence spells it."""
    definition: str
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    """The term's Penn Treebank tags."""
    traits: dict[str, float]
    odds: float
    """The log odds that this is a real term with a real definition."""
    sentence: Sentence
    position: int
    """The sentence's number in the corpus."""

    @property
    def is_common(self) -> bool:
        """Whether the term names a kind of thing, and no individual, whatever its capitals."""
        before = self.sentence.text.partition(self.term)[0].lower()
        is_counted = before.split()[-1:] in (["a"], ["an"], ["each"])
        return is_counted or not self.tags[-1].startswith("NNP") or "in a glossary" in self.traits

    @property
    def is_adjective(self) -> bool:
        """As in "a group is called simple if", where no article makes a noun of it."""
        before = self.sentence.text.partition(self.term)[0].split()[-1:]
        return self.tags[-1] in ("JJ", "VBN") and before in (["is"], ["are"], ["be"], ["called"])


class Expansion(NamedTuple):
    short: str
    long: str
    sentence: Sentence


class Findings(NamedTuple):
    candidates: list[Candidate]
    """Most are unlikely: they stand by in case their term proves to be important."""
    expansions: list[Expansion]
    phrases: Counter[str]
    """The noun phrases of the sentences that were read."""
    share_read: float
