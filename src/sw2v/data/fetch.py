"""Fetching the catalogue's entries and checking them against their pins."""

import fcntl
import hashlib
import io
import logging
import os
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from sw2v.data import conda_forge
from sw2v.data.catalogue import CACHE_VARIABLE, MIRROR_VARIABLE, Download, find
from sw2v.errors import ResourceError
from sw2v.io.atomic import atomic_path

logger = logging.getLogger(__name__)


@contextmanager
def exclusively(folder: Path) -> Iterator[Path]:
    """Be the one process that writes to this folder of the cache."""
    # NLTK refuses data that other accounts may write to, as Ubuntu's umask lets them.
    before = os.umask(0o022)
    os.umask(before | 0o022)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f".{folder.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield folder
    except OSError as error:
        raise ResourceError(
            f"Cannot write to {folder}: {error}. Set {CACHE_VARIABLE} to another folder."
        ) from error
    finally:
        os.umask(before)


def fetch(entry: Download, folder: Path) -> None:
    """Download what `folder` lacks. Files appear whole and checked, or not at all."""
    logger.info("Downloading %s (%s; licence: %s)", entry.name, entry.credit, entry.licence)
    try:
        _fetch_files(entry, folder)
    except ResourceError as error:
        if not entry.nltk:
            raise
        logger.info("%s could not be had from its address. Trying conda-forge.", entry.name)
        with as_last_resort(error):
            _fetch_nltk_from_conda(folder)


@contextmanager
def as_last_resort(first: ResourceError) -> Iterator[None]:
    """Around a request to conda-forge: if that fails too, one message gives both causes."""
    try:
        yield
    except OSError as second:
        raise ResourceError(f"{first} conda-forge's copy is out of reach too: {second}.") from None


def verify(entry: Download, folder: Path) -> None:
    """Refuse a mirrored or cached file that differs from its pin."""
    # These pins are of the download. What is kept is unpacked from it, or is NLTK's data as the
    # user already has it, in any release and zipped in any way.
    if entry.unzip or entry.repack or entry.nltk:
        return
    for file in entry.files:
        path = folder / file["path"]
        _check(
            _sha256(path), file["sha256"], f"{path} is not the pinned file. Delete or replace it"
        )


def _fetch_files(entry: Download, folder: Path) -> None:
    try:
        with tempfile.TemporaryDirectory(dir=folder, prefix=".fetching-") as scratch:
            for file in entry.files:
                if entry.unzip or not (folder / file["path"]).is_file():
                    _fetch_file(entry, file, Path(scratch), folder)
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        raise ResourceError(
            f"Cannot download {entry.name}: {error}. To use a copy of your own, put "
            f"{', '.join(entry.file_names)} in DIR/{entry.folder} and set {MIRROR_VARIABLE}=DIR."
        ) from error


def _fetch_file(entry: Download, file: dict[str, str], scratch: Path, folder: Path) -> None:
    from pooch import HTTPDownloader

    download, target = scratch / "download", folder / file["path"]
    HTTPDownloader(progressbar=sys.stderr.isatty())(file["url"], str(download), None)
    problem = (
        f"The download of {file['path']} from {file['url']} is not the pinned file. Try again, "
        f"or put a good copy in DIR/{entry.folder} and set {MIRROR_VARIABLE}=DIR"
    )
    if entry.repack:
        download, digest = _repack(download, entry.repack)
        _check(digest, file["sha256"], problem)
    else:
        _check(_sha256(download), file["sha256"], problem)
    target.parent.mkdir(parents=True, exist_ok=True)
    download.replace(target)
    if entry.unzip:
        with zipfile.ZipFile(target) as archive:
            for member in archive.namelist():
                if (name := PurePosixPath(member).name) in entry.unzip:
                    with atomic_path(folder / name) as draft:
                        draft.write_bytes(archive.read(member))


def _repack(download: Path, prefixes: tuple[str, ...]) -> tuple[Path, str]:
    """Keep part of a repository's archive. Its bytes are not stable, so its content is pinned."""
    contents = {}
    with tarfile.open(download) as archive:
        for member in archive:
            name = member.name.partition("/")[2]
            if name.startswith(prefixes) and (stream := archive.extractfile(member)):
                contents[name] = stream.read()
    repacked = download.with_name("repacked")
    with tarfile.open(repacked, "w:xz", preset=1) as archive:
        for name, data in sorted(contents.items()):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return repacked, content_digest(contents)


def _fetch_nltk_from_conda(folder: Path) -> None:
    """The corpora are interleaved there, so all that are missing are taken at once."""
    for name, (contents, pin) in conda_forge.nltk_corpora().items():
        if find(name) is None:
            _check(
                content_digest(contents), pin, f"conda-forge's copy of {name} is not the pinned one"
            )
            with (
                atomic_path(folder / f"{name}.zip") as draft,
                zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
            ):
                for member, data in sorted(contents.items()):
                    archive.writestr(member, data)


def content_digest(contents: Mapping[str, bytes]) -> str:
    """The pin of files whose archive may be packed in any way."""
    digest = hashlib.sha256()
    for name, data in sorted(contents.items()):
        digest.update(name.encode() + b"\0" + data)
    return digest.hexdigest()


def _sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _check(digest: str, pin: str, problem: str) -> None:
    if digest != pin:
        raise ResourceError(f"{problem}. Its SHA-256 is {digest}, not {pin}.")
