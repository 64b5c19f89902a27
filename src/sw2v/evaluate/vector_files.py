"""Files of vectors in word2vec's formats.

A benchmark needs a few thousand rows of a file that may hold millions, so the others are skipped
unparsed. gensim would parse and hold them all.
"""

import codecs
import lzma
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO

import numpy as np

from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path

_HEADER = re.compile(rb"\s*(\d+)\s+([1-9]\d*)\s*")
_NUMBER = re.compile(rb"[-+]?([\d.,]+(e[-+]?\d+)?|nan|inf)", re.IGNORECASE)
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
    else:
        dimensions = len(first.split()) - 1
        if dimensions < 1 or not all(map(_NUMBER.fullmatch, first.split()[1:])):
            raise InputError.at(
                path,
                len(skipped) + 1,
                "expected word2vec's format in UTF-8: a line with two counts, or a key and its "
                f"numbers with spaces between, not {_text(first.strip()[:40])!r}.",
            )
    lines = enumerate(chain([first], file), len(skipped) + 1)
    return promised, _text_rows(path, lines, dimensions, wanted)


def _text_rows(
    path: str | PathLike[str],
    lines: Iterator[tuple[int, bytes]],
    dimensions: int,
    wanted: Callable[[str], bool],
) -> _Rows:
    for number, line in lines:
        if not (fields := line.split(None, 1)):
            continue
        if not wanted(key := _text(fields[0])):
            yield key, None
            continue
        numbers = line.split()[1:]
        if len(numbers) > dimensions and not _NUMBER.fullmatch(numbers[0]):
            # A key with spaces, as GloVe has a few, and not the wanted word that begins it.
            yield key, None
            continue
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
