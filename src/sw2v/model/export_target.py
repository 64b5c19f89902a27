"""Where an export goes: a file, compressed or not, a folder or a stream."""

import bz2
import gzip
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

import numpy as np

from sw2v.errors import ConfigError, StorageError
from sw2v.io.atomic import atomic_path, real_path

_COMPRESSORS: dict[str, Callable[[IO[bytes], Any], Any]] = {
    # Higher levels take many times as long, and gain little on vectors.
    ".gz": lambda file, mode: gzip.GzipFile("", mode, 1, file, mtime=0),
    ".bz2": bz2.BZ2File,
    ".xz": lzma.LZMAFile,
}
_OTHER_ARCHIVES = (".zip", ".zst", ".7z", ".tar", ".tgz", ".lz4")
_FORMATS = {".bin": "word2vec-binary", ".xml": "lmf"}
_HEAD_BYTES = 1 << 18
_WORD2VEC = re.compile(rb"\d+ (\d{1,5})\n\S+ (.*)", re.DOTALL)
_LMF = re.compile(rb'<\?xml .*<Lexicon [^<]*, as compiled by sw2v["\']', re.DOTALL)


def format_of(path: str | os.PathLike[str]) -> str:
    """The format that a name such as `vectors.bin.gz` asks for."""
    name = Path(path).stem if _suffix(path) in _COMPRESSORS else path
    return _FORMATS.get(_suffix(name), "word2vec")


@contextmanager
def export_file(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file to write to, which replaces nothing but an earlier export. `-` is standard output."""
    if _suffix(path) in _OTHER_ARCHIVES:
        raise ConfigError(f"Cannot write {_suffix(path)}. To compress, end the name in .gz.")
    with _destination(path) as file, _compressed(file, path, "wb") as stream:
        yield stream


@contextmanager
def export_folder(path: str | os.PathLike[str]) -> Iterator[Path]:
    """A free path for a folder, which replaces nothing but an empty one."""
    if os.fspath(path) == "-" or _suffix(path) in (*_COMPRESSORS, *_OTHER_ARCHIVES):
        raise ConfigError(f"This format is a folder, so it cannot go to `{path}`. Name a folder.")
    target = real_path(path)
    if target.is_file():
        raise StorageError(f"{path} is a file, and this format is a folder. Choose a new name.")
    if target.is_dir() and any(target.iterdir()):
        raise StorageError(f"{path} is a folder that holds files. Remove it or choose a new name.")
    with atomic_path(target) as draft:
        yield draft


def _suffix(path: str | os.PathLike[str]) -> str:
    return Path(path).suffix.lower()


def _compressed(file: IO[bytes], path: str | os.PathLike[str], mode: str) -> Any:
    compressor = _COMPRESSORS.get(_suffix(path))
    return compressor(file, mode) if compressor else nullcontext(file)


@contextmanager
def _destination(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    target = real_path(path)
    if os.fspath(path) in ("-", "/dev/stdout"):
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif Path(path).is_fifo() or Path(path).is_char_device():
        with Path(path).open("wb") as file:
            yield file
    elif target.is_dir():
        raise StorageError(f"{path} is a folder, and this format is a file. Name a file.")
    elif target.is_file() and target.stat().st_size and not _is_export(_head(target, path)):
        raise StorageError(
            f"{path} exists and is not an earlier export. Remove it or choose a new name."
        )
    else:
        with atomic_path(target) as draft, draft.open("wb") as file:
            yield file


def _head(target: Path, name: str | os.PathLike[str]) -> bytes:
    try:
        with target.open("rb") as file, _compressed(file, name, "rb") as stream:
            return stream.read(_HEAD_BYTES)
    except (OSError, EOFError, zlib.error, lzma.LZMAError):
        return b""


def _is_export(head: bytes) -> bool:
    """Our vectors have length 1, which tells them from most other word2vec files."""
    if not (found := _WORD2VEC.match(head)):
        return bool(_LMF.match(head))
    dimensions, rest = int(found[1]), found[2]
    try:
        vector = np.array(rest.partition(b"\n")[0].split(), float)
    except ValueError:
        vector = np.empty(0)
    if len(vector) != dimensions and rest[4 * dimensions :].startswith(b"\n"):
        vector = np.frombuffer(rest, "<f4", dimensions)
    with np.errstate(all="ignore"):
        return len(vector) == dimensions and bool(abs(np.linalg.norm(vector) - 1) < 1e-3)
