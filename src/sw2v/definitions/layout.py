"""Where each sentence of a shard stands, and what the authors' markup says of it."""

import re
from collections import defaultdict

import numpy as np

from sw2v.arrays import owners
from sw2v.corpus.marks import Mark
from sw2v.corpus.shard import Sentence, Shard
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.wording import unwrapped

Stresses = dict[tuple[int, int], Mark]

_STRESSES = (Mark.ITALIC, Mark.BOLD, Mark.TERM)
"""The weakest first."""
_LONGEST_TERM = 80
_STRESSED_TERM = re.compile(r"\W*([^(]*?)[\s.,;:\"\u201d]*(?:\(|$)")
"""Authors stress "red blood cell (RBC)," whole."""
_NAME = r"[A-Z][\w'\u2019-]+"
_AUTHOR = rf"(?:[A-Z]\.[ -]?)+{_NAME}(?:[,.]| and| et al)|{_NAME}, [A-Z]\."
_REFERENCE = re.compile(
    rf"\s*(?:Sources?:|(?:\[\w{{1,12}}\]|\d{{1,3}}\.)? ?(?:{_AUTHOR})(?!.* (?:is|are|was|were) )"
    rf"|\[\w{{1,12}}\] {_NAME})(?=.*\b(?:1[6-9]|20)\d\d\b)",
    re.DOTALL,
)
"""A paragraph that opens with authors' names and has a year."""


def covers(spans: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Whether each offset lies in one of these ascending, disjoint spans."""
    return np.searchsorted(spans.ravel(), offsets, "right") % 2 == 1


class Layout:
    def __init__(self, shard: Shard) -> None:
        self.shard = shard
        self.first_sentences = np.searchsorted(shard.sentence_starts, shard.paragraph_starts)
        """Of each paragraph, then the number of sentences."""
        self.paragraphs = owners(self.first_sentences)
        self.files = shard.paragraph_places[self.paragraphs, 1]
        self.is_prose = _is_prose(shard)
        self.stressed = _stressed(shard)
        """By sentence, the bytes of the phrases that it stresses."""
        self._headings = np.asfortranarray(shard.marked(Mark.HEADING))
        self._code = np.asfortranarray(shard.marked(Mark.CODE))

    def text(self, sentence: int) -> str:
        return unwrapped(self.shard.sentence_text(sentence))

    def sentence(self, sentence: int) -> Sentence:
        placed = self.shard.sentence(sentence)
        return placed._replace(text=unwrapped(placed.text))

    def text_before(self, sentence: int) -> str:
        """That of the paragraph's previous sentence, if it has one."""
        follows = sentence > self.first_sentences[self.paragraphs[sentence]]
        return self.text(sentence - 1)[:MAX_CHARACTERS] if follows else ""

    def paragraph_text(self, paragraph: int) -> str:
        first, end = self.first_sentences[paragraph : paragraph + 2]
        spans = self.shard.sentence_spans
        return self._decode(spans[first, 0], spans[end - 1, 1])

    def heading(self, sentence: int) -> str:
        """The last marked heading before a sentence, in lower case."""
        earlier = self._headings[:, 0].searchsorted(self.shard.sentence_spans[sentence, 0])
        return self._decode(*self._headings[earlier - 1]).lower() if earlier else ""

    def stresses(self, sentence: int) -> Stresses:
        """The stressed phrases, as characters of the sentence's `text`."""
        opening, found = self.shard.sentence_spans[sentence, 0], {}
        for (start, end), kind in self.stressed[sentence].items():
            before = len(unwrapped(self._decode(opening, start) + "|")) - 1
            if term := _STRESSED_TERM.match(unwrapped(self._decode(start, end))):
                found[before + term.start(1), before + term.end(1)] = kind
        return found

    def is_code(self, sentence: int, term: str) -> bool:
        """Whether the sentence sets the term, or a word of it, as code."""
        first, end = self._code[:, 0].searchsorted(self.shard.sentence_spans[sentence])
        return any(self._decode(*span) in (term, *term.split()) for span in self._code[first:end])

    def is_reference(self, sentence: int) -> bool:
        """Plain text has no markup to tell a bibliography by."""
        return bool(_REFERENCE.match(self.paragraph_text(self.paragraphs[sentence])))

    def _decode(self, start: int, end: int) -> str:
        return self.shard.text[start:end].tobytes().decode()


def _is_prose(shard: Shard) -> np.ndarray:
    """For each sentence, whether it is no heading, code listing or marked reference."""
    starts, ends = shard.sentence_spans.T
    places = np.searchsorted(shard.marked(Mark.CODE).ravel(), [starts, ends - 1], "right")
    other = (places[0] % 2 == 1) & (places[0] == places[1])
    for kind in (Mark.HEADING, Mark.LIST_TERM, Mark.BIBLIOGRAPHY):
        other |= covers(shard.marked(kind), starts)
    return ~other


def _stressed(shard: Shard) -> dict[int, Stresses]:
    found: dict[int, Stresses] = defaultdict(dict)
    for kind in _STRESSES:
        spans = shard.marked(kind)
        spans = spans[spans[:, 1] - spans[:, 0] <= _LONGEST_TERM]
        # Manuals also set placeholders in code, and the terms of lists, in italics or bold.
        for other in (Mark.HEADING, Mark.LIST_TERM, *[Mark.CODE] * (kind != Mark.TERM)):
            spans = spans[~covers(shard.marked(other), spans[:, 0])]
        sentences = np.searchsorted(shard.sentence_spans[:, 0], spans[:, 0], "right") - 1
        for sentence, (start, end) in zip(sentences.tolist(), spans.tolist(), strict=True):
            if sentence >= 0:
                found[sentence][start, end] = kind
    return found
