"""Known words that can stand in for an unknown phrase, inflection or misspelling."""

from collections.abc import Callable

from sw2v.config.languages import is_english
from sw2v.io.strings import Strings
from sw2v.lexicon.english import STOP_WORDS, inflect
from sw2v.lexicon.lexicon import ADJECTIVE, NOUN, VERB
from sw2v.model.suggestions import close_spellings

_LONGEST_KEY = 6
_SHORTEST_MISSPELT = 4
"""A shorter word is one letter away from too many others."""


def stand_ins(
    words: list[str], is_known: Callable[[str], bool], vocabulary: Strings, language: str
) -> list[str]:
    """The longest known runs of the words, and for each other word the one most like it."""
    english, found, start = is_english(language), [], 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_KEY), start, -1)
        end = next((end for end in ends if is_known(" ".join(words[start:end]))), 0)
        if end:
            found.append(" ".join(words[start:end]))
        else:
            word = words[start]
            related = list(filter(is_known, _inflections(word))) if english else []
            if not related and len(word) >= _SHORTEST_MISSPELT:
                related = close_spellings(word, vocabulary)
            found += related[:1]
        start = end or start + 1
    return [key for key in found if not (english and key in STOP_WORDS)] or found


def _inflections(word: str) -> list[str]:
    """The words that it may be an inflection of, then its own inflections."""
    stems = [word[:-cut] + ending for cut in range(1, 5) for ending in ("", "e", "y")]

    def forms(stem: str) -> list[str]:
        return [form for pos in (NOUN, VERB, ADJECTIVE) for form in inflect(stem, pos)]

    return [stem for stem in stems if word in forms(stem)] + forms(word)
