"""A file of any supported format, streamed as paragraphs."""

import bz2
import gzip
import io
import json
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.files import is_clutter
from sw2v.corpus.formats.blocks import Block, mark_references
from sw2v.corpus.formats.pdf import pdf_blocks
from sw2v.corpus.layout import MAX_PARAGRAPH, cut, gather
from sw2v.corpus.marks import Marked, clip
from sw2v.errors import InputError

MAX_DOCUMENT = 32_000_000
"""Characters in a Markdown or HTML file or a JSON record, which are parsed whole."""
MAX_PDF = 1_000_000_000
BATCH_CHARACTERS = 1 << 18

_DECOMPRESSORS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_MARKDOWN = {".md", ".markdown", ".mdown", ".mkd"}
_MARKUP = {".html", ".htm", ".xhtml", *_MARKDOWN}
_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_DAMAGE = (EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile, tarfile.TarError)
_BINARY = (
    "this is binary data or UTF-16, not UTF-8 text. Save it as UTF-8, or leave it out of the "
    "corpus with a glob such as 'texts/**/*.txt'."
)


class Paragraph(NamedTuple):
    """A paragraph as its file has it. A hard-wrapped one keeps its line breaks."""

    text: str
    file: str
    """As it was named; `archive.zip/member.txt` for a file in an archive."""
    line: int
    """From 1: the line on which it starts, or in a PDF the page."""
    column: int
    """Characters of that line before it; more than 0 only in the rest of a very long line."""
    marks: tuple[Marked, ...] = ()
    """The author's markup."""


def read_paragraphs(path: str | os.PathLike[str], settings: TextSettings) -> Iterator[Paragraph]:
    """Stream a file's paragraphs. Its name tells its format."""
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError.at(path, None, f"cannot be opened ({error.strerror}).") from error
    with stream:
        yield from read_stream(stream, os.fspath(path), settings)


def read_stream(stream: IO[bytes], name: str, settings: TextSettings) -> Iterator[Paragraph]:
    """`read_paragraphs` for an open binary stream, such as standard input."""
    try:
        for member, member_name, suffix in _unpack(stream, name, PurePath(name)):
            yield from _parse(member, member_name, suffix, settings)
    except (*_DAMAGE, OSError) as error:
        problem = f"is truncated or damaged ({error}). Copy or download it again."
        raise InputError.at(name, None, problem) from error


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


def _unpack(stream: IO[bytes], name: str, inner: PurePath) -> Iterator[tuple[IO[bytes], str, str]]:
    """Each document in a file, with its name and the suffix under those of compression."""
    suffix = inner.suffix.lower()
    if suffix in _DECOMPRESSORS:
        with _DECOMPRESSORS[suffix](stream) as unpacked:
            yield from _unpack(unpacked, name, inner.with_suffix(""))
    elif suffix == ".tgz":
        yield from _unpack(stream, name, inner.with_suffix(".tar.gz"))
    elif suffix in (".zip", ".tar"):
        members = _zip_members(stream, name) if suffix == ".zip" else _tar_members(stream)
        for member, member_name in members:
            with member:
                yield from _unpack(member, f"{name}/{member_name}", PurePath(member_name))
    else:
        yield stream, name, suffix


def _zip_members(stream: IO[bytes], name: str) -> Iterator[tuple[IO[bytes], str]]:
    with zipfile.ZipFile(stream) as archive:
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            if entry.is_dir() or is_clutter(entry.filename):
                continue
            try:
                member = archive.open(entry.filename)
            except RuntimeError as error:  # a password, or a method that zipfile lacks
                raise InputError.at(name, None, f"{error}. Unpack it first.") from error
            yield member, entry.filename


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[IO[bytes], str]]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for entry in archive:
            wanted = entry.isfile() and not is_clutter(entry.name)
            if wanted and (member := archive.extractfile(entry)):
                yield member, entry.name
    stream.read()  # A compressed archive's checksum is checked only at its very end.


def _parse(
    stream: IO[bytes], name: str, suffix: str, settings: TextSettings
) -> Iterator[Paragraph]:
    blocks: Iterable[Block]
    if suffix == ".pdf":
        content = bytearray()
        while chunk := stream.read(1 << 24):
            content += chunk
            _check_size(len(content), MAX_PDF, name, None)
        blocks = mark_references(pdf_blocks(bytes(content), name))
    elif suffix in _MARKUP:
        from sw2v.corpus.formats.html import html_blocks
        from sw2v.corpus.formats.markdown import markdown_blocks

        source = io.StringIO()
        for line in _lines(stream, name, MAX_DOCUMENT):
            source.write(line)
            _check_size(source.tell(), MAX_DOCUMENT, name, None)
        reader = markdown_blocks if suffix in _MARKDOWN else html_blocks
        blocks = mark_references(reader(source.getvalue(), name))
    elif suffix in _JSON_LINES:
        blocks = _json_blocks(_lines(stream, name, MAX_DOCUMENT + 1), name, settings)
    else:
        placed = gather(_lines(stream, name, MAX_PARAGRAPH), settings.layout)
        return (Paragraph(text, name, line, column) for text, line, column in placed)
    return _paragraphs(blocks, name)


def _paragraphs(blocks: Iterable[Block], name: str) -> Iterator[Paragraph]:
    for text, first_line, marks in blocks:
        start = 0
        for piece, line, column in cut(text, first_line, 0) if text.strip() else ():
            yield Paragraph(piece, name, line, column, clip(marks, start, start + len(piece)))
            start += len(piece)


def _check_size(size: int, limit: int, name: str, line: int | None) -> None:
    if size > limit:
        problem = f"is over the limit of {limit // 10**6} MB for one document. Split it."
        raise InputError.at(name, line, problem)


def _lines(stream: IO[bytes], name: str, longest: int) -> Iterator[str]:
    """The stream's lines, those over `longest` characters in parts."""
    number = 1
    with io.TextIOWrapper(stream, encoding="utf-8-sig") as text:
        try:
            while part := text.readline(longest):
                if "\0" in part:
                    raise InputError.at(name, number, _BINARY)
                number += part[-1] == "\n"
                yield part
        except UnicodeDecodeError as error:
            if b"\0" in error.object:
                raise InputError.at(name, None, _BINARY) from error
            # Decoding runs a block ahead of the lines.
            number += error.object.count(b"\n", 0, error.start)
            problem = (
                f"byte 0x{error.object[error.start]:02x} is not UTF-8. Save the file as UTF-8, "
                "for example with `iconv -f WINDOWS-1252 -t UTF-8`."
            )
            raise InputError.at(name, number, problem) from error


def _json_blocks(lines: Iterable[str], name: str, settings: TextSettings) -> Iterator[Block]:
    for number, line in enumerate(lines, 1):
        _check_size(len(line), MAX_DOCUMENT, name, number)
        if line.isspace():
            continue
        text = _json_text(line, name, number, settings.field)
        if "\n" not in text and "\r" not in text:
            yield Block(text, number)
            continue
        # The whole record lies on one line of the file, so its own line breaks become spaces.
        for paragraph, _, _ in gather(io.StringIO(text, newline=None), settings.layout):
            yield Block(paragraph.replace("\n", " "), number)


def _json_text(line: str, name: str, number: int, field: str) -> str:
    try:
        record = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        problem = f"is not JSON Lines ({getattr(error, 'msg', error)}). Write one object a line."
        raise InputError.at(name, number, problem) from error
    if not isinstance(record, dict):
        raise InputError.at(name, number, "is not JSON Lines. Write one object a line.")
    value: Any = record
    for key in [field] if field in record else field.split("."):
        if not isinstance(value, dict) or key not in value:
            keys = ", ".join(map(repr, list(record)[:20]))
            problem = f"has no {field!r}. Set text.field to the key of the text; it has {keys}."
            raise InputError.at(name, number, problem)
        value = value[key]
    if not isinstance(value, str | None):
        problem = f"{field!r} is not a string. Set text.field to the key of the text."
        raise InputError.at(name, number, problem)
    return value or ""
