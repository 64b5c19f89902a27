"""A wordnet inside an archive or a folder, as the Open Multilingual Wordnet publishes them."""

import logging
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import IO

from sw2v.config.languages import language_code
from sw2v.corpus.archives import DAMAGE, unpack
from sw2v.errors import InputError

log = logging.getLogger(__name__)

_ARCHIVES = {".tar", ".tgz", ".zip"}
_OPENING = 1 << 14
_LANGUAGE = re.compile(rb"""(?s)<Lexicon\s.*?\blanguage=["']([\w-]+)|\A\W*#[^\t\n]*\t([\w-]+)\t""")


@contextmanager
def unpacked(path: Path, language: str) -> Iterator[Path]:
    """The file itself or, of the wordnets that it holds, the first in `language`."""
    if not (path.is_dir() or _ARCHIVES & {suffix.lower() for suffix in path.suffixes}):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        found: dict[str, tuple[str, Path]] = {}
        try:
            for stream, name, suffix in _members(path):
                opening = stream.read(_OPENING) if suffix in (".xml", ".tab") else b""
                if stated := _LANGUAGE.search(opening):
                    code = language_code((stated[1] or stated[2]).decode())
                    if code not in found:
                        found[code] = name, Path(folder, f"{len(found)}{suffix}")
                        if len(found) == 1 or code == language_code(language):
                            with found[code][1].open("wb") as copy:
                                copy.write(opening)
                                shutil.copyfileobj(stream, copy)
        except DAMAGE as error:
            raise InputError.at(path, None, f"cannot be read ({error}).") from error
        if not found:
            raise InputError.at(path, None, "it holds no wordnet, as WN-LMF or as a tab file.")
        if len(found) > 1 and language_code(language) not in found:
            raise InputError.at(path, None, f"set `language` to one of {', '.join(sorted(found))}.")
        name, plain = found.get(language_code(language)) or next(iter(found.values()))
        log.info(f"Reading {name}")
        try:
            yield plain
        except InputError as error:
            raise InputError(str(error).replace(str(plain), name)) from error


def _members(path: Path) -> Iterator[tuple[IO[bytes], str, str]]:
    for file in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
        with file.open("rb") as stream:
            yield from unpack(stream, str(file), PurePath(file.name))
