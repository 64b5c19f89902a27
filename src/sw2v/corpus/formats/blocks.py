"""Paragraphs put together from runs of marked-up text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sw2v.corpus.fields import Fields
from sw2v.corpus.marks import Mark, Marked

_REFERENCES = re.compile(
    r"([\dA-Z]{1,4}[.\d]*\s+)?((selected|cited|notes and)\s+)?"
    r"(references?( list| cited)?|bibliogra\w+|(works|literature) cited|further readings?"
    r"|literatur(verzeichnis)?|références|referencias|riferimenti)\W*",
    re.IGNORECASE,
)
_YEAR = re.compile(r"\b(1[5-9]|20)\d\d[a-z]?\b")
_MOST_UNDATED = 5


class Block(NamedTuple):
    """A paragraph of a document."""

    text: str
    line: int
    marks: tuple[Marked, ...] = ()
    column: int = 0
    """Characters of its record's text before it."""
    fields: Fields = ()


class BlockWriter:
    """Runs of space become one, but line breaks stay, so that later sentences know their lines."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._marks: list[list[int]] = []
        self._open: dict[Mark, list[int]] = {}
        self._gap = ""
        self._size = self._line = 0

    def write(self, text: str, line: int, kinds: frozenset[Mark]) -> None:
        """Add a run that starts on `line`. A mark goes on for as long as each run has it."""
        if self._open:
            self._open = {kind: mark for kind, mark in self._open.items() if kind in kinds}
        body = text.strip()
        if not body:
            self._gap += text
            return
        indent = text.index(body[0])
        if not self._parts:
            self._line = line + text.count("\n", 0, indent)
        elif gap := self._gap + text[:indent]:
            self._parts.append("\n" if "\n" in gap else " ")
            self._size += 1
        self._gap = text[indent + len(body) :]
        body = "\n".join(" ".join(words) for row in body.split("\n") if (words := row.split()))
        for kind in kinds:
            if kind not in self._open:
                self._open[kind] = [self._size, 0, kind]
                self._marks.append(self._open[kind])
            self._open[kind][1] = self._size + len(body)
        self._parts.append(body)
        self._size += len(body)

    def finish(self) -> Iterator[Block]:
        """The paragraph so far, if it has any text. The next run starts another."""
        if self._parts:
            marks = tuple((start, end, Mark(kind)) for start, end, kind in sorted(self._marks))
            yield Block("".join(self._parts), self._line, marks)
            self._parts, self._marks, self._open, self._size = [], [], {}, 0
        self._gap = ""


def numbered(blocks: Iterable[Block]) -> Iterator[Block]:
    """For a document without lines: each paragraph with its own number for one."""
    for number, block in enumerate(blocks, 1):
        yield Block(block.text.replace("\n", " "), number, block.marks)


def mark_references(blocks: Iterable[Block]) -> Iterator[Block]:
    """Mark the entries under a title such as "References".

    An entry must give a year, since a manual's chapter on references is no bibliography.
    """
    patience = 0
    for block in blocks:
        if _REFERENCES.fullmatch(block.text):
            patience = _MOST_UNDATED
        elif patience:
            kinds = {kind for _, _, kind in block.marks}
            if Mark.HEADING in kinds or Mark.BIBLIOGRAPHY in kinds:
                patience = 0
            elif _YEAR.search(block.text):
                patience = _MOST_UNDATED
                marks = sorted([(0, len(block.text), Mark.BIBLIOGRAPHY), *block.marks])
                block = block._replace(marks=tuple(marks))
            else:
                patience -= 1
        yield block
