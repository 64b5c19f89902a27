"""The kernel that reads the gaps between tokens: where sentences end and multiwords may not run."""

from typing import NamedTuple

import numpy as np
from numba import njit

from sw2v.text.characters import (
    APOSTROPHE,
    CLOSER,
    DIGIT,
    HARD_STOP,
    HYPHEN,
    LOWER,
    MARK,
    NEWLINE,
    PERIOD,
    SPACE,
    STOP,
    TRAIL,
    UPPER,
)
from sw2v.text.conventions import Conventions

_CASE_BIT = 32
_S = ord("s")
_LONGEST_LISTED = 7


class SentenceRules(NamedTuple):
    """A language's `Conventions`, as the kernel reads them."""

    abbreviations: np.ndarray
    before_numbers: np.ndarray
    openers: np.ndarray
    dots_ordinals: bool
    spaces_stops: bool

    @classmethod
    def of(cls, conventions: Conventions) -> "SentenceRules":
        return cls(
            _word_list(conventions.abbreviations),
            _word_list(conventions.before_numbers),
            _word_list(conventions.openers),
            conventions.dots_ordinals,
            conventions.spaces_stops,
        )


def _word_list(words: str) -> np.ndarray:
    """Short words as sorted integers, the form that `_is_listed` searches."""
    # One bit tells the case only in ASCII.
    spellings = [cased.encode() for word in words.split() for cased in (word, word.capitalize())]
    short = (word for word in spellings if len(word) <= _LONGEST_LISTED)
    return np.unique([0, *(int.from_bytes(byte | _CASE_BIT for byte in word) for word in short)])


@njit
def _is_listed(data: np.ndarray, start: int, end: int, words: np.ndarray) -> bool:
    if end - start > _LONGEST_LISTED:
        return False
    packed = 0
    for at in range(start, end):
        packed = packed << 8 | data[at] | _CASE_BIT
    return words[min(int(np.searchsorted(words, packed)), len(words) - 1)] == packed


@njit
def _is_abbreviation(
    data: np.ndarray, kinds: np.ndarray, spans: np.ndarray, token: int, rules: SentenceRules
) -> bool:
    """Whether the period that ends or follows `token` is better read as part of it."""
    start, end = spans[token, 0], spans[token, 1]
    if kinds[end - 1] == PERIOD:
        return True
    if kinds[end] != PERIOD:
        return False
    if rules.dots_ordinals and end - start <= 2 and kinds[start] == kinds[end - 1] == DIGIT:
        return True
    is_letter = kinds[start] <= UPPER
    for at in range(start + 1, end):
        is_letter &= MARK <= kinds[at] <= TRAIL
    following = kinds[spans[token + 1, 0]]
    # A lower-case letter before a capital is more often a variable that ends its sentence.
    if is_letter and (kinds[start] == UPPER or following != UPPER):
        return True
    if following == DIGIT and _is_listed(data, start, end, rules.before_numbers):
        return True
    return _is_listed(data, start, end, rules.abbreviations)


@njit
def _possible_end(kinds: np.ndarray, start: int, end: int, spaced: bool) -> tuple[int, bool]:
    """Where in this gap a sentence could end (0 if nowhere), and whether it must."""
    found = newlines = 0
    stopped = certain = False
    for at in range(start, end):
        kind = kinds[at]
        if kind in (SPACE, NEWLINE):
            newlines += kind == NEWLINE
            if newlines == 2:
                return at, True
            if stopped:
                found, stopped = at, False
        elif kind in (PERIOD, STOP, HARD_STOP):
            stopped, newlines = True, 0
            # Text that was tokenised before has a space in front of its stops.
            detached = kinds[at - 1] == SPACE and kinds[at + 1] in (SPACE, NEWLINE)
            certain |= (detached and not (spaced and kind == STOP)) or kind == HARD_STOP
        elif spaced and kind == CLOSER and found and _all_space(kinds, found, at):
            stopped = True
        elif kind not in (CLOSER, APOSTROPHE, TRAIL):
            if stopped and certain:
                found = at
            stopped, newlines = False, 0
    return (end if stopped and certain else found), certain


@njit
def _may_join(data: np.ndarray, kinds: np.ndarray, start: int, end: int) -> bool:
    """Whether the gap holds only space, after at most one hyphen or apostrophe."""
    while start < end and kinds[start] == TRAIL:
        start += 1
    if start < end and kinds[start] == HYPHEN:
        start += 1
    elif start < end and kinds[start] == APOSTROPHE:
        # Achilles' heel and l'eau, but not a closing quote.
        if data[start - 1] | _CASE_BIT != _S and SPACE <= kinds[end - 1] <= NEWLINE:
            return False
        start += 1
    return _all_space(kinds, start, end)


@njit(inline="always")
def _all_space(kinds: np.ndarray, start: int, end: int) -> bool:
    while start < end and MARK <= kinds[start] <= NEWLINE:
        start += 1
    return start == end


@njit
def _read_gap(
    data: np.ndarray,
    kinds: np.ndarray,
    spans: np.ndarray,
    first: int,
    token: int,
    rules: SentenceRules,
) -> tuple[int, bool]:
    """Where the sentence begun by `first` ends before `token` (or 0), and if `token` is joined."""
    gap, start, end = spans[token - 1, 1], spans[token, 0], spans[token, 1]
    cut, certain = _possible_end(kinds, gap - (kinds[gap - 1] == PERIOD), start, rules.spaces_stops)
    if cut and certain:
        return cut, False
    if _is_abbreviation(data, kinds, spans, token - 1, rules):
        opens = kinds[start] == UPPER and kinds[end] != PERIOD
        if cut and opens and _is_listed(data, start, end, rules.openers):
            return cut, False
        return 0, _may_join(data, kinds, gap + (gap < start and kinds[gap] == PERIOD), start)
    first_kind = kinds[spans[first, 0]]
    is_item_number = first == token - 1 and first_kind == DIGIT
    # Lower case starts a sentence only for a writer who began the last one that way.
    if cut and not is_item_number and (kinds[start] != LOWER or first_kind == LOWER):
        return cut, False
    return 0, _may_join(data, kinds, gap, start)


@njit(inline="always")
def _trimmed(kinds: np.ndarray, start: int, end: int) -> tuple[int, int]:
    while TRAIL <= kinds[start] <= NEWLINE:
        start += 1
    last = end - 1
    while TRAIL <= kinds[last] <= NEWLINE:
        if kinds[last] != TRAIL:
            end = last
        last -= 1
    return start, end


@njit(cache=True, nogil=True)
def find_sentences(
    data: np.ndarray,
    kinds: np.ndarray,
    spans: np.ndarray,
    text_offsets: np.ndarray,
    text_starts: np.ndarray,
    rules: SentenceRules,
    joined: np.ndarray,
    sentences: np.ndarray,
) -> int:
    """Fill `joined`, and `sentences` with (first token, start, end); return their number."""
    count = 0
    for text in range(len(text_starts) - 1):
        first, opening = text_starts[text], text_offsets[text]
        if first == text_starts[text + 1]:
            continue
        joined[first] = False
        for token in range(first + 1, text_starts[text + 1]):
            gap = spans[token - 1, 1]
            if spans[token, 0] == gap + 1 and kinds[gap] == SPACE and kinds[gap - 1] != PERIOD:
                joined[token] = True
                continue
            cut, joined[token] = _read_gap(data, kinds, spans, first, token, rules)
            if cut:
                start, end = _trimmed(kinds, opening, cut)
                sentences[count] = first, start, end
                count += 1
                first, opening = token, cut
        start, end = _trimmed(kinds, opening, text_offsets[text + 1])
        sentences[count] = first, start, end
        count += 1
    return count
