"""Public data by name: from the local mirror, else the cache, else downloaded."""

import difflib
from pathlib import Path
from zipfile import BadZipFile

from sw2v.data.catalogue import (
    cache_folder,
    catalogue,
    download_named,
    find,
    folder_of,
    is_catalogued,
)
from sw2v.data.fetch import exclusively, fetch, verify
from sw2v.errors import InputError, ResourceError


def locate(name: str) -> Path:
    """The checked file of `name`, or the folder of its files, fetched first if need be.

    An NLTK corpus is its zip file, or a folder where only that exists.
    """
    entry = download_named(name)
    if find(name) is None:
        with exclusively(cache_folder() / entry.folder) as folder:
            if find(name) is None:  # Another job may have fetched it meanwhile.
                fetch(entry, folder)
    path = find(name)
    if path is None:
        raise ResourceError(f"The download of {name} left nothing in {cache_folder()}.")
    verify(entry, folder_of(path))
    return path


def resolve(name_or_path: str) -> Path:
    """A setting's file: the path if that exists, else the catalogue's entry of that name."""
    if is_catalogued(name_or_path):
        return locate(name_or_path)
    if not Path(name_or_path).exists():
        close = difflib.get_close_matches(name_or_path.lower(), catalogue(), n=1, cutoff=0.75)
        raise InputError(
            f"{name_or_path!r} is no file (looked from {Path.cwd()}) and no catalogue name. "
            + (f"Did you mean {close[0]!r}?" if close else "Check its path.")
        )
    return Path(name_or_path)


def lexicon_source(name_or_path: str) -> str | Path:
    """The `lexicon` setting as `compile_lexicon` takes it; that finds WordNet itself."""
    return name_or_path if name_or_path == "wordnet" else resolve(name_or_path)


def use_nltk_data(*packages: str) -> None:
    """Make NLTK find these corpora."""
    import nltk.data

    for package in packages:
        path = locate(package)
        root = str(path.parents[1])
        nltk.data.path[:] = [root, *(other for other in nltk.data.path if other != root)]
        try:
            nltk.data.find(f"corpora/{path.name}", [root])
        except (LookupError, OSError, BadZipFile) as error:
            raise ResourceError(
                f"NLTK will not read {path}. Replace it if it is damaged. It must also belong to "
                f"you or to root, and be writable by no one else: chmod -R go-w {root}"
            ) from error
