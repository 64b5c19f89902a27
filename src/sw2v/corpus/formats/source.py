"""One document's bytes, decoded as its reader needs them."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO

from sw2v.config.sections.text import TextSettings
from sw2v.errors import InputError

MAX_DOCUMENT = 32_000_000
"""Bytes in a document of markup, or characters in a record. Each is parsed whole."""
MAX_BINARY = 1_000_000_000
"""Bytes in a JSON array, or a file that may be mostly pictures, such as a PDF or a notebook."""

LEAVE_OUT = "leave it out of the corpus with a glob such as 'texts/**/*.txt'."
_BINARY = f"this is binary data or UTF-16. Save it as UTF-8 text, set text.encoding, or {LEAVE_OUT}"
_UTF8_MARK = b"\xef\xbb\xbf"


@dataclass(frozen=True)
class Source:
    """A file, or a member of an archive, that is open and decompressed."""

    stream: IO[bytes]
    name: str
    suffix: str
    """In lower case, and under those of compression."""
    settings: TextSettings

    def fault(self, problem: str, line: int | None = None) -> InputError:
        return InputError.at(self.name, line, problem)

    def content(self, may_hold_pictures: bool = False) -> bytes:
        limit = MAX_BINARY if may_hold_pictures else MAX_DOCUMENT
        chunks, size = [], 0
        while chunk := self.stream.read(1 << 22):
            chunks.append(chunk)
            size += len(chunk)
            self._check_size(size, limit)
        return b"".join(chunks)

    def text(self, may_hold_pictures: bool = False) -> str:
        return self._decode(self.content(may_hold_pictures), self.settings.encoding)

    def declared_text(self) -> str:
        """`text` for HTML and XML, which may name their own encoding."""
        from w3lib.encoding import html_body_declared_encoding, read_bom

        content = self.content()
        declared = read_bom(content)[0] or html_body_declared_encoding(content)
        # Editors and converters save as UTF-8 and leave the old declaration standing.
        if declared and content.decode(errors="ignore").encode() == content:
            declared = "utf-8"
        return self._decode(content, declared or self.settings.encoding)

    def parts(self, longest: int) -> Iterator[str]:
        """The lines, those over `longest` characters in parts."""
        return self._parts(self.stream, self.settings.encoding, longest)

    def lines(self) -> Iterator[str]:
        return self.whole_lines(self.parts(MAX_DOCUMENT + 1))

    def whole_lines(self, parts: Iterable[str]) -> Iterator[str]:
        for number, line in enumerate(parts, 1):
            self._check_size(len(line), MAX_DOCUMENT, number)
            yield line

    def joined(self, parts: Iterable[str]) -> str:
        text = io.StringIO()
        for part in parts:
            text.write(part)
            self._check_size(text.tell(), MAX_BINARY)
        return text.getvalue()

    def _decode(self, content: bytes, encoding: str) -> str:
        return "".join(self._parts(io.BytesIO(content), encoding, -1))

    def _parts(self, stream: IO[bytes], encoding: str, longest: int) -> Iterator[str]:
        number = 1
        with io.TextIOWrapper(stream, encoding=encoding) as text:
            try:
                part = text.readline(longest).removeprefix("\N{BYTE ORDER MARK}")
                if part[:3].encode(encoding, "replace") == _UTF8_MARK:
                    raise self.fault(f"is marked as UTF-8, but text.encoding is {encoding}.")
                while part:
                    if "\0" in part:
                        raise self.fault(_BINARY, number)
                    number += part[-1] == "\n"
                    yield part
                    part = text.readline(longest)
            except UnicodeDecodeError as error:
                if b"\0" in error.object:
                    raise self.fault(_BINARY) from error
                # Decoding runs a block ahead of the lines.
                number += error.object.count(b"\n", 0, error.start)
                problem = (
                    f"byte 0x{error.object[error.start]:02x} is not {encoding.upper()}. Save the "
                    "file as UTF-8, or set text.encoding to its encoding, such as cp1252."
                )
                raise self.fault(problem, number) from error
            except UnicodeError as error:  # Python 3.12's, for UTF-16 without its mark
                raise self.fault(f"is not {encoding.upper()}. Correct text.encoding.") from error

    def _check_size(self, size: int, limit: int, line: int | None = None) -> None:
        if size > limit:
            problem = f"is over the limit of {limit // 10**6} MB for one document. Split it."
            raise self.fault(problem, line)
