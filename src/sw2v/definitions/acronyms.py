"""Acronyms beside their long forms: "hidden Markov model (HMM)", or the other way round."""

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from sw2v.corpus.shard import Shard

# Two capitals, or a capital and a digit; an ion may have its charge.
_SHORT = r"(?=[\w-]*[A-Z][\w-]*[A-Z\d])[A-Za-z][A-Za-z0-9-]{1,9}[+\u2212]?"
_SHORT_LAST = re.compile(rf"\( ?[\"\u201c]?({_SHORT})[\"\u201d]? ?(?:[,;][^()]*)?\)")
_SHORT_FIRST = re.compile(rf"\b({_SHORT}) \(([A-Za-z][A-Za-z -]{{5,80}})\)")
_WORD = re.compile(r"[^\W_]+(?:['\u2019]s\b)?")
_RUN_OF_WORDS = re.compile(r"[\w &'\u2019/\u2013-]*")
_SMALL_WORDS = frozenset(["of", "and", "for", "the", "in", "on", "to", "by", "with", "based", "a"])
_LONGEST = 100
_INNER_LETTER, _SILENT_WORD = 1, 1.5
"""The costs of a letter that is no initial, and of a word that gives no letter."""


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
        fits = [
            (misfit(match[1], text[word.start() : words[-1].end()]), -word.start())
            for word in words[-len(match[1]) - 3 :]
        ]
        cost, start = min(fits, default=(math.inf, 0))
        if cost < math.inf:
            yield Acronym(match.span(1), (-start, words[-1].end()))
    if ")" in text:
        for match in _SHORT_FIRST.finditer(text):
            if misfit(match[1], match[2]) < math.inf:
                yield Acronym(match.span(1), match.span(2))


def misfit(short: str, long: str) -> float:
    """0 if the letters of `short` are the initials of `long`, and infinite if it cannot stand for
    it. One inner word, besides the small ones, may give no letter."""
    if short[0].lower() != long[0].lower():
        return math.inf
    letters = "".join(_WORD.findall(short.removesuffix("s").lower()))
    words = _WORD.findall(long.lower())
    if {words[0], words[-1]} & _SMALL_WORDS or letters in words or len(long) <= 2 * len(letters):
        return math.inf

    @cache
    def cost(letter: int, word: int, may_skip: bool) -> float:
        if word == len(words):
            return 0 if letter == len(letters) else math.inf
        costs = [math.inf]
        if words[word] in _SMALL_WORDS:
            costs.append(cost(letter, word + 1, may_skip))
        elif may_skip and 0 < word < len(words) - 1:
            costs.append(_SILENT_WORD + cost(letter, word + 1, False))
        if letters[letter : letter + 1] == words[word][0]:
            rest = iter(words[word][1:])
            for used in range(letter + 1, len(letters) + 1):
                costs.append(_INNER_LETTER * (used - letter - 1) + cost(used, word + 1, may_skip))
                if used == len(letters) or letters[used] not in rest:
                    break
        return min(costs)

    return cost(0, 0, True)


def is_acronym(term: str) -> bool:
    return " " not in term and 2 * sum(map(str.isupper, term)) > sum(map(str.isalpha, term))


def bracketed_sentences(shard: Shard) -> np.ndarray:
    """The sentences with a capital near an opening bracket, which may hold an acronym."""
    text = shard.text
    brackets = np.flatnonzero(text == ord("("))
    near = text[(brackets[:, None] + [-3, -2, 2, 3, 4]).clip(0, len(text) - 1)]
    opening = text.take(brackets + 1, mode="clip")
    has_digit = ((near[:, 2:] >= ord("0")) & (near[:, 2:] <= ord("9"))).any(axis=1)
    brackets = brackets[_is_capital(near).any(axis=1) | (_is_capital(opening) & has_digit)]
    sentences = np.searchsorted(shard.sentence_spans[:, 0], brackets, "right") - 1
    return np.unique(sentences[sentences >= 0])


def _is_capital(text: np.ndarray) -> np.ndarray:
    return (text >= ord("A")) & (text <= ord("Z"))
