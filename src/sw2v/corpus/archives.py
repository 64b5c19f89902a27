"""The documents inside compressed files, archives and EPUB books."""

import bz2
import gzip
import lzma
import posixpath
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import IO, Any
from urllib.parse import unquote

from sw2v.corpus.files import is_clutter
from sw2v.errors import InputError

DAMAGE = (EOFError, OSError, lzma.LZMAError, zlib.error, zipfile.BadZipFile, tarfile.TarError)
"""What reading a damaged archive raises."""

_DECOMPRESSORS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}
_MAX_EPUB_INDEX = 10_000_000


def unpack(stream: IO[bytes], name: str, inner: PurePath) -> Iterator[tuple[IO[bytes], str, str]]:
    """Each document in a file, with its name and the suffix that tells its format."""
    suffix = inner.suffix.lower()
    if suffix in _DECOMPRESSORS:
        with _DECOMPRESSORS[suffix](stream) as unpacked:
            yield from unpack(unpacked, name, inner.with_suffix(""))
    elif suffix == ".tgz":
        yield from unpack(stream, name, inner.with_suffix(".tar.gz"))
    elif suffix in (".zip", ".tar", ".epub"):
        members = _tar_members(stream) if suffix == ".tar" else _zip_members(stream, name, suffix)
        for member, member_name in members:
            with member:
                inner = PurePath("chapter.html" if suffix == ".epub" else member_name)
                yield from unpack(member, f"{name}/{member_name}", inner)
    else:
        yield stream, name, suffix


def _zip_members(stream: IO[bytes], name: str, suffix: str) -> Iterator[tuple[IO[bytes], str]]:
    with zipfile.ZipFile(stream) as archive:
        try:
            if suffix == ".epub":
                wanted = _chapters(archive)
            else:
                files = (entry.filename for entry in archive.infolist() if not entry.is_dir())
                wanted = sorted(file for file in files if not is_clutter(file))
            for member_name in wanted:
                yield archive.open(member_name), member_name
        except RuntimeError as error:  # a password, or a method that zipfile lacks
            raise InputError.at(name, None, f"{error}. Unpack it first.") from error
        except (KeyError, SyntaxError) as error:  # a book's index is missing or wrong
            raise zipfile.BadZipFile(error.args[0]) from error


def _chapters(book: zipfile.ZipFile) -> list[str]:
    """An EPUB's pages of HTML, in reading order."""
    from lxml import etree

    def parse(member: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        with book.open(member) as stream:
            return etree.fromstring(stream.read(_MAX_EPUB_INDEX), parser)

    index = parse("META-INF/container.xml").xpath("string(//*[local-name()='rootfile']/@full-path)")
    package = parse(index)
    items = {item.get("id"): item.attrib for item in package.iter("{*}item")}
    pages = [items[entry.get("idref")] for entry in package.iter("{*}itemref")]
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(index), unquote(page["href"])))
        for page in pages
        if "html" in page["media-type"]
    ]


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[IO[bytes], str]]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for entry in archive:
            wanted = entry.isfile() and not is_clutter(entry.name)
            if wanted and (member := archive.extractfile(entry)):
                yield member, entry.name
    stream.read()  # A compressed archive's checksum is checked only at its very end.
