"""Files of any supported format, streamed as paragraphs."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.archives import DAMAGE, unpack
from sw2v.corpus.faults import Faults
from sw2v.corpus.fields import Fields
from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.source import Source
from sw2v.corpus.formats.suffixes import PANDOC_FORMATS, check_plain, document_blocks
from sw2v.corpus.layout import MAX_PARAGRAPH, cut, gather
from sw2v.corpus.marks import Marked, clip
from sw2v.errors import InputError

Files = Sequence[str | os.PathLike[str]]

BATCH_CHARACTERS = 1 << 18
_CONVERTERS = min(4, os.cpu_count() or 1)
_WIKITEXT_JOINER = re.compile(r" @([-,.])@ ")
# Only after these, since Dutch has "in 't" and English quotes "an 't".
_SPLIT_NEGATION = re.compile(
    r"\b(do|does|did|is|was|were|are|has|have|had|ca|wo|ai|sha|could|would|should|must|might|need)"
    r"n 't\b",
    re.IGNORECASE,
)


class Paragraph(NamedTuple):
    """A paragraph as its file has it. A hard-wrapped one keeps its line breaks."""

    text: str
    file: str
    """As it was named; `archive.zip/member.txt` for a file in an archive."""
    line: int
    """From 1: the line on which it starts or, where there are none, its page, record or number."""
    column: int
    """Characters of that line, or of its record's text, before it."""
    marks: tuple[Marked, ...] = ()
    """The author's markup."""
    fields: Fields = ()
    """The rest of its record."""


def read_paragraphs(path: str | os.PathLike[str], settings: TextSettings) -> Iterator[Paragraph]:
    """Stream a file's paragraphs. Its name tells its format."""
    with Faults() as faults:
        yield from _read_file(path, settings, faults)


def read_stream(stream: IO[bytes], name: str, settings: TextSettings) -> Iterator[Paragraph]:
    """`read_paragraphs` for an open binary stream, such as standard input."""
    with Faults() as faults:
        yield from _read_stream(stream, name, settings, faults)


def read_files(files: Files, settings: TextSettings, faults: Faults) -> Iterator[Paragraph]:
    """The files' paragraphs in order. A bad file is added to `faults`, and the rest are read."""
    # Each conversion waits for another process, so a few run ahead of their turn.
    waiting = deque(file for file in files if _is_converted(file))
    started: deque[Future[list[Paragraph]]] = deque()
    with ThreadPoolExecutor(_CONVERTERS) as pool:
        for file in files:
            while waiting and len(started) < 2 * _CONVERTERS:
                started.append(pool.submit(list, _read_file(waiting.popleft(), settings, faults)))
            if _is_converted(file):
                yield from started.popleft().result()
            else:
                yield from _read_file(file, settings, faults)


def block_paragraphs(blocks: Iterable[Block], name: str) -> Iterator[Paragraph]:
    """The blocks that hold any text, as paragraphs of bounded length."""
    for text, first_line, marks, first_column, fields in blocks:
        start = 0
        for piece, line, column in cut(text, first_line, first_column) if text.strip() else ():
            if marks:
                yield Paragraph(piece, name, line, column, clip(marks, start, start + len(piece)))
            else:
                yield Paragraph(_rejoin(piece), name, line, column, (), fields)
            start += len(piece)


def batch_paragraphs(paragraphs: Iterable[Paragraph]) -> Iterator[list[Paragraph]]:
    """Lists that are long enough to repay a call into a kernel, and fit the processor's cache."""
    batch, size = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        size += len(paragraph.text)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _is_converted(file: str | os.PathLike[str]) -> bool:
    return PurePath(file).suffix.lower() in PANDOC_FORMATS


def _read_file(
    path: str | os.PathLike[str], settings: TextSettings, faults: Faults
) -> Iterator[Paragraph]:
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        faults.add(InputError.at(path, None, f"cannot be opened ({error.strerror})."))
        return
    with stream:
        yield from _read_stream(stream, os.fspath(path), settings, faults)


def _read_stream(
    stream: IO[bytes], name: str, settings: TextSettings, faults: Faults
) -> Iterator[Paragraph]:
    with faults.collect():
        try:
            for member in unpack(stream, name, PurePath(name)):
                with faults.collect():
                    yield from _parse(Source(*member, settings))
        except DAMAGE as error:
            problem = f"is truncated or damaged ({error}). Copy or download it again."
            raise InputError.at(name, None, problem) from error


def _parse(source: Source) -> Iterator[Paragraph]:
    name = source.name
    if (blocks := document_blocks(source)) is not None:
        return block_paragraphs(blocks, name)
    parts = source.parts(MAX_PARAGRAPH)
    opening = next(parts, "")
    check_plain(opening, name)
    placed = gather(chain([opening], parts), source.settings.layout) if opening else ()
    new = tuple.__new__  # takes half the time of calling the class
    return (
        new(Paragraph, (_rejoin(text), name, line, column, (), ())) for text, line, column in placed
    )


def _rejoin(text: str) -> str:
    """The words that WikiText splits, such as `well @-@ known` and `don 't`, made whole."""
    # Looking for one character is many times quicker than looking for a string.
    if "@" in text:
        text = _WIKITEXT_JOINER.sub(r"\1", text)
    if "'" in text and "n '" in text:
        text = _SPLIT_NEGATION.sub(lambda match: match[0].replace(" ", ""), text)
    return text
