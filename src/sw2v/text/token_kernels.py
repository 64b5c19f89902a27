"""Kernels that find tokens in UTF-8.

`kinds` gives each byte's kind of character. Every text ends in a newline, which stops each
look-ahead, so none of them checks bounds.
"""

import numpy as np
from numba import njit

from sw2v.text.characters import (
    APOSTROPHE,
    CASELESS,
    DIGIT,
    HYPHEN,
    IDEOGRAPH,
    LOWER,
    NEWLINE,
    OTHER,
    PERIOD,
    SPACE,
    TRAIL,
    UNSEEN,
    UPPER,
)

_CASE_BIT = 32
_ELIDED = tuple(b"cdjlmnst")
_VOWELS = tuple(b"aeiouyh")
_CLITICS = tuple(b"sdm")
_LONG_CLITICS = tuple(first * 256 + second for first, second in (b"re", b"ve", b"ll"))
_NOT_ENDING_A_LABEL = tuple(b".,;!?)]\"'")
_AMPERSAND, _COMMA, _DOLLAR, _HASH, _PERCENT, _PLUS = b"&,$#%+"
_ESCAPE, _BRACKET, _ZERO, _SEMICOLON, _M = b"\x1b[0;m"


@njit(cache=True, nogil=True)
def classify(data: np.ndarray, table: np.ndarray, kinds: np.ndarray) -> list[int]:
    """Fill `kinds` from `table`, and return the code points that the table has yet to learn."""
    unseen = {0}
    unseen.clear()
    for at in range(len(data)):
        point = np.int64(data[at])
        if 0x80 <= point < 0xC0:
            kinds[at] = TRAIL
            continue
        if point >= 0xC0:
            trailing = 1 + (point >= 0xE0) + (point >= 0xF0)
            point &= 0x3F >> trailing
            for step in range(1, trailing + 1):
                point = point << 6 | data[at + step] & 0x3F
        kinds[at] = table[point]
        if kinds[at] == UNSEEN:
            unseen.add(int(point))
    return list(unseen)


@njit(inline="always")
def _next(kinds: np.ndarray, at: int) -> int:
    at += 1
    while kinds[at] == TRAIL:
        at += 1
    return at


@njit(inline="always")
def _run_end(kinds: np.ndarray, at: int) -> int:
    while kinds[at] <= TRAIL:
        at += 1
    return at


@njit
def _is_letters(kinds: np.ndarray, start: int, end: int, most: int) -> bool:
    """Whether the span is one to `most` cased letters, their accents aside."""
    count = 0
    for at in range(start, end):
        count += kinds[at] <= UPPER
        if count > most or CASELESS <= kinds[at] <= DIGIT:
            return False
    return kinds[start] <= UPPER


@njit
def _clitic_end(data: np.ndarray, kinds: np.ndarray, apostrophe: int) -> int:
    """The end of 's, 're, 've, 'll, 'd or 'm, or 0. A quoted letter is none."""
    start = _next(kinds, apostrophe)
    end = _run_end(kinds, start)
    letter = data[start] | _CASE_BIT
    if kinds[end] == APOSTROPHE:
        return 0
    if end - start == 1 and letter in _CLITICS:
        return end
    if end - start == 2 and letter * 256 + (data[start + 1] | _CASE_BIT) in _LONG_CLITICS:
        return end
    return 0


@njit
def _word_end(data: np.ndarray, kinds: np.ndarray, start: int, end: int, elides: bool) -> int:
    """Extend a run of letters and digits over the punctuation that belongs inside a word."""
    if kinds[end] == PERIOD and _is_letters(kinds, start, end, 2):  # U.S., e.g., Ph.D.
        first_end = end
        while kinds[end] == PERIOD and _is_letters(kinds, end + 1, _run_end(kinds, end + 1), 1):
            end = _run_end(kinds, end + 1)
        return end + (end > first_end and kinds[end] == PERIOD)
    if end - start == 1 and kinds[start] <= UPPER:  # C#, C++
        if data[end] == _HASH and kinds[end + 1] > TRAIL:
            return end + 1
        if data[end] == _PLUS and data[end + 1] == _PLUS:
            return end + 2
    while kinds[end] > NEWLINE:
        after = _next(kinds, end)
        if kinds[end] == APOSTROPHE:  # don't and o'clock, but not bank's or l'eau
            elided = end - start == 1 and data[start] | _CASE_BIT in _ELIDED
            if elides or (elided and (data[after] | _CASE_BIT in _VOWELS or data[after] >= 0x80)):
                break
            inside = kinds[after] <= CASELESS and not _clitic_end(data, kinds, end)
        elif kinds[end] == PERIOD or data[end] == _COMMA:  # 3.14, 1,000
            inside = kinds[end - 1] == DIGIT and kinds[after] == DIGIT
        else:  # AT&T
            inside = data[end] == _AMPERSAND and kinds[after] <= UPPER
        if not inside:
            break
        end = _run_end(kinds, after)
    return end


@njit(inline="always")
def _is_marker(data: np.ndarray, at: int) -> bool:
    return data[at] == _PERCENT and data[at + 1] == _AMPERSAND and data[at + 2] == _DOLLAR


@njit
def _label_end(data: np.ndarray, kinds: np.ndarray, start: int) -> int:
    end = start
    while kinds[end] != SPACE and kinds[end] != NEWLINE and not _is_marker(data, end):
        end += 1
    while end > start and data[end - 1] in _NOT_ENDING_A_LABEL:
        end -= 1
    return end


@njit(inline="always")
def _colour_end(data: np.ndarray, start: int) -> int:
    """The end of a terminal's colour code, whose `32m` would stick to the next word."""
    end = start + 2
    while _ZERO <= data[end] <= _SEMICOLON:
        end += 1
    return end + (data[end] == _M)


@njit
def _mention_start(kinds: np.ndarray, spans: np.ndarray, token: int) -> int:
    """Where a labelled word such as `ice_cream` or `St._Louis` starts, given its last token."""
    while token > 0:
        gap = spans[token - 1, 1]
        gap += kinds[gap] == PERIOD and kinds[gap + 1] == HYPHEN
        if gap < spans[token, 0] and kinds[gap] in (HYPHEN, APOSTROPHE):
            gap = _next(kinds, gap)
        if gap != spans[token, 0]:
            break
        token -= 1
    return token


@njit(cache=True, nogil=True)
def find_tokens(
    data: np.ndarray,
    kinds: np.ndarray,
    longest: int,
    elides: bool,
    spans: np.ndarray,
    labels: np.ndarray,
) -> tuple[int, int, int, int]:
    """Fill `spans` with (start, end) and `labels` with (first token, last token, start, end).

    Returns the numbers of tokens, of labels and of runs longer than `longest` characters, and
    where the first such run starts. In `kinds` those runs become punctuation, and labels TRAIL.
    """
    token_count = label_count = long_count = first_long = at = 0
    may_be_labelled = False
    while at < len(data):
        kind = kinds[at]
        if LOWER <= kind <= DIGIT:
            end = _run_end(kinds, at)
            if kinds[end] > NEWLINE:
                end = _word_end(data, kinds, at, end, elides)
        elif kind == APOSTROPHE:
            end = 0 if elides else _clitic_end(data, kinds, at)
        elif kind == IDEOGRAPH:
            end = _next(kinds, at)
        elif may_be_labelled and _is_marker(data, at):
            end = _label_end(data, kinds, at + 3)
            if end > at + 3:
                last = token_count - 1
                labels[label_count] = _mention_start(kinds, spans, last), last, at + 3, end
                label_count += 1
            kinds[at:end] = TRAIL
            at = end
            continue
        elif data[at] == _ESCAPE and data[at + 1] == _BRACKET:
            end = _colour_end(data, at)
            kinds[at:end] = TRAIL
            at = end
            continue
        else:
            end = 0
            may_be_labelled &= kind != SPACE and kind != NEWLINE
        if end == 0:
            at += 1
            continue
        may_be_labelled = end - at <= longest or _count_characters(data, at, end) <= longest
        if may_be_labelled:
            spans[token_count, 0] = at
            spans[token_count, 1] = end
            token_count += 1
        else:
            first_long = first_long if long_count else at
            long_count += 1
            kinds[at:end] = OTHER
        at = end
    return token_count, label_count, long_count, first_long


@njit(inline="always")
def _count_characters(data: np.ndarray, start: int, end: int) -> int:
    count = 0
    for at in range(start, end):
        count += data[at] & 0xC0 != 0x80
    return count


@njit(cache=True, nogil=True)
def character_offsets(data: np.ndarray, text_offsets: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """Turn ascending byte spans into spans of characters, counted from each text's start."""
    result = np.empty_like(spans)
    text = at = characters = 0
    for row in range(len(spans)):
        while text_offsets[text + 1] <= spans[row, 0]:
            text += 1
            at, characters = text_offsets[text], 0
        for side in range(2):
            characters += _count_characters(data, at, spans[row, side])
            at = spans[row, side]
            result[row, side] = characters
    return result
