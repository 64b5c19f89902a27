"""What the words beside a mention say of its part of speech, and of whether it is meant at all.

A small network, fitted by `fitting/senses/grammar.py`. It reads words, endings, capitals and what
the lexicon says of each word, and no vector, so the same weights serve every model.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sw2v.io.storage import Stored
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import OTHER

NOT_MEANT = OTHER
"""The output after those of noun, verb, adjective and adverb. The classes' outputs follow it."""
NEVER = -1e4
"""The log probability of a part of speech that a form does not have."""


@dataclass(frozen=True, eq=False)
class Grammar(Stored):
    KIND = "grammar"

    traits: Strings
    """The names of what a token or form may show, such as `word the` or `parts nv`."""
    inputs: np.ndarray
    """By place around the mention and trait: what it adds to the hidden layer."""
    outputs: np.ndarray
    """A row of weights for each output, with the bias last."""
    form_traits: np.ndarray
    """int16: for each form of the lexicon its parts of speech, its likeliest class and, of a
    multiword, its lemma and its tag count. 0 is no trait."""
    form_is_sure: np.ndarray
    """Whether the form is meant wherever it stands, as a glossary's terms are."""
    form_parts: np.ndarray
    """For each form and part of speech, its log probability by the lexicon."""
    form_may_be_idle: np.ndarray
    """Whether a single word also serves as a function word, as `like` does."""
    form_is_past: np.ndarray
    """Whether it may be an English verb's past tense."""
    sense_outputs: np.ndarray
    """int16: the output for each sense's class, or -1."""
    is_english: bool
    """In another language the network sees no neighbours, and judges multiwords alone."""

    @cached_property
    def numbers(self) -> dict[str, int]:
        return self.traits.positions()


def spelling_traits(word: str) -> tuple[str, str]:
    """The names of the traits that a word has whatever the lexicon."""
    return f"word {word}", "number" if word[0].isdigit() else f"ending {word[-2:]}"
