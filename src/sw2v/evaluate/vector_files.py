"""Files of vectors in word2vec's formats.

A benchmark needs a few thousand rows of a file that may hold millions, so the others are skipped
unparsed. gensim would parse and hold them all.
"""

import codecs
import lzma
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, takewhile
from os import PathLike
from pathlib import Path
from statistics import mode
from typing import IO

import numpy as np

from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path

_HEADER = re.compile(rb"\s*(\d+)\s+([1-9]\d*)\s*")
_NUMBER = re.compile(rb"[-+]?([\d.,]+(e[-+]?\d+)?|nan|inf)", re.IGNORECASE)
_COMPONENT = re.compile(rb"-?\d+\.\d{3}")
"""A number that is surely no part of a key."""
_SAMPLE_LINES = 20
_CHUNK = 1 << 22

_Rows = Iterator[tuple[str, np.ndarray | None]]


def read_vectors(
    path: str | PathLike[str], wanted: Callable[[str], bool] = lambda key: True
) -> dict[str, np.ndarray]:
    """Text or binary, compressed or not. Text may lack the header, as GloVe's does."""
    import smart_open

    vectors: dict[str, np.ndarray] = {}
    try:
        with smart_open.open(Path(path), "rb") as file:
            promised, rows = _open_rows(path, file, wanted)
            count = 0
            for key, vector in rows:
                count += 1
                if vector is not None:
                    vectors.setdefault(key, vector)
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise InputError.at(path, None, f"cannot be read ({error}).") from error
    if promised not in (None, count):
        raise InputError.at(
            path,
            None,
            f"the first line promises {promised:,} vectors, but the file holds {count:,}. "
            "Copy the whole file again, or correct that line.",
        )
    for key, vector in vectors.items():
        if not np.isfinite(vector).all():
            raise InputError.at(path, None, f"{key!r} has NaN or infinity. Train it again.")
    return vectors


def write_vectors(path: str | PathLike[str], keys: Sequence[str], table: np.ndarray) -> None:
    """Write the binary format. The keys must hold no spaces."""
    with atomic_path(path) as draft, draft.open("wb") as file:
        file.write(b"%d %d\n" % table.shape)
        for key, vector in zip(keys, table.astype("<f4"), strict=True):
            file.write(b"%b %b\n" % (key.encode(), vector.tobytes()))


def _open_rows(
    path: str | PathLike[str], file: IO[bytes], wanted: Callable[[str], bool]
) -> tuple[int | None, _Rows]:
    """The header's count, if any, and each row's key with its vector if that is wanted."""
    skipped: list[bytes] = []

    def next_line() -> bytes:
        while (line := file.readline(_CHUNK).removeprefix(codecs.BOM_UTF8)).isspace():
            skipped.append(line)
        return line

    first, promised = next_line(), None
    if header := _HEADER.fullmatch(first):
        skipped.append(first)
        promised, dimensions, first = int(header[1]), int(header[2]), next_line()
        if not all(map(_NUMBER.fullmatch, first.split()[-min(dimensions, 3) :])):
            return promised, _binary_rows(file, first, dimensions, wanted)
    sample = [first, *islice(file, _SAMPLE_LINES)]
    # A key may hold spaces and end in a number, so no one line shows the dimensions.
    widths = sorted(_numbers_in(line) for line in sample if line.strip())
    usual = mode(widths or [0])
    if b"\r" in first.strip():
        raise InputError.at(path, None, "its lines end in a bare CR. Save it with LF or CRLF.")
    if not header:
        dimensions = usual
        if not (dimensions and _numbers_in(first)):
            raise InputError.at(
                path,
                len(skipped) + 1,
                "expected word2vec's format in UTF-8: a line with two counts, or a key and its "
                f"numbers with spaces between, not {_text(first.strip()[:40])!r}.",
            )
    elif widths and widths[0] > dimensions:
        raise InputError.at(
            path, len(skipped), f"this promises {dimensions} dimensions, but rows have {usual}."
        )
    lines = enumerate(chain(sample, file), len(skipped) + 1)
    return promised, _text_rows(path, lines, dimensions, wanted)


def _numbers_in(line: bytes) -> int:
    """How many numbers end the line, its first field aside."""
    return len(list(takewhile(_NUMBER.fullmatch, line.split()[:0:-1])))


def _text_rows(
    path: str | PathLike[str],
    lines: Iterator[tuple[int, bytes]],
    dimensions: int,
    wanted: Callable[[str], bool],
) -> _Rows:
    for number, line in lines:
        if not (fields := line.split(None, 2)):
            continue
        words = 1
        if len(fields) > 1 and not _COMPONENT.match(fields[1]):
            # Perhaps a key with spaces, such as "route 66". Other files write route_66.
            fields = line.split()
            words = max(1, len(fields) - dimensions)
        if not wanted(key := _text(b"_".join(fields[:words]))):
            yield key, None
            continue
        numbers = line.split()[words:]
        try:
            vector = np.array(numbers, np.float32).reshape(dimensions)
        except ValueError:
            raise InputError.at(
                path,
                number,
                f"expected {key!r} to have {dimensions} numbers, written like -0.25. "
                "Correct or remove the line.",
            ) from None
        yield key, vector


def _binary_rows(
    file: IO[bytes], buffer: bytes, dimensions: int, wanted: Callable[[str], bool]
) -> _Rows:
    while True:
        chunk, start = file.read(_CHUNK), 0
        buffer += chunk
        while 0 <= (space := buffer.find(b" ", start)) < len(buffer) - 4 * dimensions:
            key, start = _text(buffer[start:space].lstrip()), space + 1 + 4 * dimensions
            yield key, np.frombuffer(buffer[space + 1 : start], "<f4") if wanted(key) else None
        if not chunk:
            return
        buffer = buffer[start:]


def _text(key: bytes) -> str:
    # word2vec cuts long words at a byte, in the middle of a character if need be.
    return key.decode(errors="replace")
