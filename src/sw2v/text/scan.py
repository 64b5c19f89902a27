"""Texts scanned for tokens and sentences, in byte offsets. Importing this loads numba."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from sw2v.text import characters
from sw2v.text.conventions import Conventions, conventions_of
from sw2v.text.sentence_kernels import SentenceRules, find_sentences
from sw2v.text.shapes import CAPITAL, HYPHENATED, UNDERSCORED
from sw2v.text.token_kernels import character_offsets, classify, find_tokens

MAX_TOKEN_LENGTH = 1000


@cache
def _tables(conventions: Conventions) -> tuple[np.ndarray, SentenceRules]:
    """Each code point's kind, filled as characters turn up: all of Unicode would slow the start."""
    kinds = np.zeros(0x110000, np.uint8)
    kinds[:128] = [characters.kind_of(chr(point)) for point in range(128)]
    kinds[list(map(ord, conventions.kinds))] = list(conventions.kinds.values())
    return kinds, SentenceRules.of(conventions)


class Scan:
    """The tokens and sentences of some texts."""

    data: np.ndarray
    """The texts in UTF-8, each followed by a newline."""
    text_offsets: np.ndarray
    """Each text's first byte, then the number of bytes."""
    spans: np.ndarray
    """Each token's first byte and end."""
    labels: np.ndarray
    """For each `%&$label`: its word's first and last token, its own first byte and its end."""
    shapes: np.ndarray
    """uint8: each token's bits from `shapes.py`."""
    long_runs: int
    """Runs longer than MAX_TOKEN_LENGTH, which are no tokens. The first is at `first_long_run`."""

    def __init__(self, texts: Sequence[str], language: str = "en") -> None:
        conventions = conventions_of(language)
        table, rules = _tables(conventions)
        # One "?" for a lone surrogate keeps the character offsets true.
        encoded = [text.encode(errors="replace") for text in texts]
        self.text_offsets = np.cumsum([0, *(len(text) + 1 for text in encoded)], dtype=np.int64)
        self.data = data = np.frombuffer(b"\n".join([*encoded, b""]), np.uint8)
        del encoded

        kinds = np.empty(len(data), np.uint8)
        while unseen := classify(data, table, kinds):
            table[unseen] = [
                characters.kind_of(chr(point), conventions.parts_ideographs) for point in unseen
            ]

        # Sized for the worst case; the pages that stay untouched cost nothing.
        spans = np.empty((len(data) // 2 + 1, 2), np.int64)
        labels = np.empty((len(data) // 4 + 1, 4), np.int64)
        tokens, label_count, self.long_runs, self.first_long_run = find_tokens(
            data, kinds, MAX_TOKEN_LENGTH, conventions.elides, spans, labels
        )
        self.spans, self.labels = spans[:tokens], labels[:label_count]
        self.shapes = _shapes(data, kinds, self.spans)
        # Spans ascend through both columns, so searching them flat needs no copy.
        self.text_starts = np.searchsorted(self.spans.ravel(), self.text_offsets) // 2

        self.joined = np.empty(tokens, np.bool_)
        sentences = np.empty((tokens, 3), np.int64)
        count = find_sentences(
            data,
            kinds,
            self.spans,
            self.text_offsets,
            self.text_starts,
            rules,
            self.joined,
            sentences,
        )
        self.sentence_starts = np.append(sentences[:count, 0], tokens)
        self.sentence_spans = sentences[:count, 1:].copy()

    def in_characters(self, spans: np.ndarray) -> np.ndarray:
        """Byte spans as character offsets within their own texts."""
        return character_offsets(self.data, self.text_offsets, spans)


def _shapes(data: np.ndarray, kinds: np.ndarray, spans: np.ndarray) -> np.ndarray:
    starts = spans[:, 0].copy()
    shapes = (kinds.take(starts) == characters.UPPER) * np.uint8(CAPITAL)
    before = data.take(starts[1:] - 1)
    for character, bit in ((b"-", HYPHENATED), (b"_", UNDERSCORED)):
        tokens = np.flatnonzero(before == ord(character)) + 1
        shapes[tokens[starts[tokens] == spans[tokens - 1, 1] + 1]] |= bit
    return shapes
