"""What the authors' markup and layout say: stressed terms, headings and bibliographies."""

import re
from collections import defaultdict

import numpy as np

from sw2v.corpus.marks import Mark
from sw2v.corpus.shard import Shard

STRESSES = (Mark.ITALIC, Mark.BOLD, Mark.TERM)
"""The weakest first."""
_LONGEST_TERM = 80
_NAME = r"[A-Z][\w'\u2019-]+"
_REFERENCE = re.compile(
    rf"\s*(?:Sources?:|(?:\[\w{{1,12}}\]|\d{{1,3}}\.)? ?(?:(?:[A-Z]\.[ -]?)+{_NAME}"
    rf"(?:[,.]| and| et al)|{_NAME}, [A-Z]\.)|\[\w{{1,12}}\] {_NAME})(?=.*\b(?:1[6-9]|20)\d\d\b)",
    re.DOTALL,
)
"""A paragraph that opens with authors' names and has a year."""


def covers(spans: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Whether each offset lies in one of these ascending, disjoint spans."""
    return np.searchsorted(spans.ravel(), offsets, "right") % 2 == 1


def sentences_at(shard: Shard, offsets: np.ndarray) -> np.ndarray:
    return (np.searchsorted(shard.sentence_spans[:, 0], offsets, "right") - 1).clip(min=0)


def stressed_terms(shard: Shard) -> dict[int, dict[tuple[int, int], Mark]]:
    """By sentence, the bytes of the phrases that its prose stresses, and how."""
    found: dict[int, dict[tuple[int, int], Mark]] = defaultdict(dict)
    for kind in STRESSES:
        spans = shard.marked(kind)
        spans = spans[spans[:, 1] - spans[:, 0] <= _LONGEST_TERM]
        # Manuals also set placeholders in code, and the terms of lists, in italics or bold.
        for other in (Mark.HEADING, Mark.LIST_TERM, *[Mark.CODE] * (kind != Mark.TERM)):
            spans = spans[~covers(shard.marked(other), spans[:, 0])]
        sentences = sentences_at(shard, spans[:, 0]).tolist()
        for sentence, (start, end) in zip(sentences, spans.tolist(), strict=True):
            found[sentence][start, end] = kind
    return found


def is_prose(shard: Shard) -> np.ndarray:
    """For each sentence, whether it is no heading, code listing or marked reference."""
    starts, ends = shard.sentence_spans.T
    code = shard.marked(Mark.CODE)
    places = np.searchsorted(code.ravel(), [starts, ends - 1], "right")
    other = (places[0] % 2 == 1) & (places[0] == places[1])
    for kind in (Mark.HEADING, Mark.LIST_TERM, Mark.BIBLIOGRAPHY):
        other |= covers(shard.marked(kind), starts)
    return ~other


class Layout:
    """Where each sentence of a shard stands."""

    def __init__(self, shard: Shard) -> None:
        self._shard = shard
        self.first_sentences = np.searchsorted(shard.sentence_starts, shard.paragraph_starts)
        """Of each paragraph, then the number of sentences."""
        self.paragraphs = np.repeat(
            np.arange(len(shard.paragraph_places)), np.diff(self.first_sentences)
        )
        self.files = shard.paragraph_places[self.paragraphs, 1]
        self._headings, self._code = (
            np.asfortranarray(shard.marked(kind)) for kind in (Mark.HEADING, Mark.CODE)
        )

    def paragraph_text(self, paragraph: int) -> str:
        first, end = self.first_sentences[paragraph : paragraph + 2]
        spans = self._shard.sentence_spans
        return self._shard.text[spans[first, 0] : spans[end - 1, 1]].tobytes().decode()

    def is_reference(self, sentence: int) -> bool:
        """Plain text has no markup to tell a bibliography by."""
        return bool(_REFERENCE.match(self.paragraph_text(self.paragraphs[sentence])))

    def is_code(self, sentence: int, term: str) -> bool:
        """Whether the sentence sets a word of the term as code."""
        first, end = np.searchsorted(self._code[:, 0], self._shard.sentence_spans[sentence])
        return any(self._text(span) in (term, *term.split()) for span in self._code[first:end])

    def heading(self, sentence: int) -> str:
        """The last marked heading before a sentence."""
        earlier = np.searchsorted(self._headings[:, 0], self._shard.sentence_spans[sentence, 0])
        return self._text(self._headings[earlier - 1]) if earlier else ""

    def _text(self, span: np.ndarray) -> str:
        return self._shard.text[span[0] : span[1]].tobytes().decode()
