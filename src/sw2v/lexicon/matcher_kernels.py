"""Kernels of the mention matcher.

Forms are sorted by their words, so those that share a first word, and then a second, are a range
that a binary search narrows. Padding is -1, so a form precedes those that extend it.
The last place of a long form holds all its other words, which are compared by their spelling.
"""

import numpy as np
from numba import njit

_SPACE = ord(" ")


@njit(cache=True, nogil=True)
def find_sorted(
    data: np.ndarray, starts: np.ndarray, wanted_data: np.ndarray, wanted_starts: np.ndarray
) -> np.ndarray:
    """The position of each wanted string among strings in byte order, or -1."""
    found = np.full(len(wanted_starts) - 1, -1, np.int32)
    for wanted in range(len(found)):
        first, size = wanted_starts[wanted], wanted_starts[wanted + 1] - wanted_starts[wanted]
        low, high = 0, len(starts) - 1
        while low < high:
            middle = (low + high) >> 1
            start, length = starts[middle], starts[middle + 1] - starts[middle]
            difference = length - size
            for i in range(min(length, size)):
                if data[start + i] != wanted_data[first + i]:
                    difference = np.int64(data[start + i]) - np.int64(wanted_data[first + i])
                    break
            if difference == 0:
                found[wanted] = middle
                break
            if difference < 0:
                low = middle + 1
            else:
                high = middle
    return found


@njit(cache=True, nogil=True, inline="always")
def _lower_bound(values: np.ndarray, low: int, high: int, wanted: int) -> int:
    """The first position in a non-empty range with `wanted` or more, else the last position."""
    size = high - low
    while size > 1:
        half = size >> 1
        # Arithmetic, not a branch, which would be mispredicted half the time.
        low += half * (values[np.uint64(low + half - 1)] < wanted)
        size -= half
    return low


@njit(cache=True, nogil=True)
def _tokens_spelt(
    rest: np.ndarray,
    first: int,
    ids: np.ndarray,
    joined: np.ndarray,
    type_words: np.ndarray,
    spellings: np.ndarray,
    spelling_starts: np.ndarray,
) -> int:
    """How many tokens from `first` on spell `rest`. Else 0, or -1 if even the first fails."""
    at = 0
    for token in range(first, len(ids)):
        word = type_words[ids[token]]
        if word < 0 or not joined[token]:
            break
        start, size = spelling_starts[word], spelling_starts[word + 1] - spelling_starts[word]
        same = 0
        while same < size and at + same < len(rest) and rest[at + same] == spellings[start + same]:
            same += 1
        if same == size and at + size == len(rest):
            return token + 1 - first
        if same < size or rest[at + size] != _SPACE:
            break
        at += size + 1
    return 0 if at else -1


@njit(cache=True, nogil=True)
def find_mentions(
    ids: np.ndarray,
    joined: np.ndarray,
    type_words: np.ndarray,
    word_starts: np.ndarray,
    form_words: np.ndarray,
    form_is_content: np.ndarray,
    spellings: np.ndarray,
    spelling_starts: np.ndarray,
    content_only: bool,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Starts, lengths and forms. Of the long forms that start at one token, the longest is kept."""
    places = len(form_words)
    # Room for the worst case costs nothing until it is written to.
    starts = np.empty((places + 1) * len(ids), np.int64)
    lengths = np.empty(len(starts), np.uint8)
    forms = np.empty(len(starts), np.int32)
    count = 0
    for start in range(len(ids)):
        word = type_words[ids[start]]
        if word < 0:
            continue
        low, high = word_starts[word], word_starts[word + 1]
        length = 1
        while low < high:
            if form_words[length, low] < 0:
                if form_is_content[low] or not content_only:
                    starts[count], lengths[count], forms[count] = start, length, low
                    count += 1
                low += 1
            following = start + length
            if low == high or following == len(ids) or not joined[following]:
                break
            word = type_words[ids[following]]
            if word < 0:
                break
            column = form_words[length]
            low = _lower_bound(column, low, high, word)
            if length == places - 1:
                kept = count
                for form in range(low, high):
                    rest = spellings[
                        spelling_starts[column[form]] : spelling_starts[column[form] + 1]
                    ]
                    spelt = _tokens_spelt(
                        rest, following, ids, joined, type_words, spellings, spelling_starts
                    )
                    if spelt < 0:
                        break
                    if spelt and (form_is_content[form] or not content_only):
                        starts[kept], lengths[kept], forms[kept] = start, length + spelt, form
                        count = kept + 1
                        kept += spelt == 1
                break
            end = low
            while end < high and column[end] == word:
                end += 1
            high = end
            length += 1
    return starts[:count], lengths[:count], forms[:count]


@njit(cache=True, nogil=True)
def choose_longest(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    chosen = np.zeros(len(starts), np.bool_)
    free = 0
    for i in range(len(starts)):
        if starts[i] >= free and (i + 1 == len(starts) or starts[i + 1] != starts[i]):
            chosen[i] = True
            free = starts[i] + lengths[i]
    return chosen
