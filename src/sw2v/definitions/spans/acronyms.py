"""Acronyms beside their long forms: "hidden Markov model (HMM)", or the other way round."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

SHORT = r"(?=[\w-]*[A-Z][\w-]*[A-Z])[A-Za-z][A-Za-z0-9-]{1,9}"
_SHORT_LAST = re.compile(rf"\( ?({SHORT}) ?(?:[,;][^()]*)?\)")
_SHORT_FIRST = re.compile(rf"\b({SHORT}) \(([A-Za-z][A-Za-z -]{{5,80}})\)")
_WORD = re.compile(r"[^\W_]+")
_RUN_OF_WORDS = re.compile(r"[\w -]*")
_SKIPPED = frozenset(["of", "and", "for", "the", "in", "on", "to", "by", "with", "based"])
_LONGEST = 100


class Acronym(NamedTuple):
    short: tuple[int, int]
    """Character offsets, as `long` is."""
    long: tuple[int, int]


def find_acronyms(text: str) -> Iterator[Acronym]:
    for match in _SHORT_LAST.finditer(text):
        before = text[max(0, match.start() - _LONGEST) : match.start()]
        run = _RUN_OF_WORDS.match(before[::-1])
        assert run is not None
        words = list(_WORD.finditer(text, match.start() - run.end(), match.start()))
        for first in reversed(range(len(words))[-len(match[1]) - 3 :]):
            if abbreviates(match[1], text[words[first].start() : words[-1].end()]):
                yield Acronym(match.span(1), (words[first].start(), words[-1].end()))
                break
    if ")" in text:
        for match in _SHORT_FIRST.finditer(text):
            if abbreviates(match[1], match[2]):
                yield Acronym(match.span(1), match.span(2))


def abbreviates(short: str, long: str) -> bool:
    """Whether each word, small ones aside, gives its initial and perhaps more of its letters."""
    letters = "".join(_WORD.findall(short.removesuffix("s").lower()))
    words = _WORD.findall(long.lower())
    if not words or words[0] in _SKIPPED or words[-1] in _SKIPPED or letters in words:
        return False

    @cache
    def matches(letter: int, word: int) -> bool:
        if word == len(words):
            return letter == len(letters)
        if words[word] in _SKIPPED and matches(letter, word + 1):
            return True
        if letter == len(letters) or letters[letter] != words[word][0]:
            return False
        rest = iter(words[word][1:])
        for used in range(letter + 1, len(letters) + 1):
            if matches(used, word + 1):
                return True
            if used == len(letters) or letters[used] not in rest:
                break
        return False

    return len(long) > 2 * len(letters) and matches(0, 0)
