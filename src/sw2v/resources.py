"""Public data by name: from the local mirror, else the cache, else downloaded."""

import difflib
import os
import sys
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

from sw2v.bundle import INSTALLED, ROOT
from sw2v.errors import InputError, ResourceError

MIRROR_VARIABLE = "SW2V_DATA"
CACHE_VARIABLE = "SW2V_CACHE"


@dataclass(frozen=True)
class Entry:
    """One name of the catalogue. `resources/README.md` describes the fields."""

    name: str
    credit: str
    licence: str
    folder: str = "nltk_data/corpora"
    files: tuple[dict[str, str], ...] = ()
    nltk: bool = False
    unzip: tuple[str, ...] = ()
    repack: tuple[str, ...] = ()
    corpus: bool = False

    @property
    def file_names(self) -> list[str]:
        """What the entry's folder must hold."""
        return list(self.unzip) or [file["path"] for file in self.files]


@cache
def catalogue() -> dict[str, Entry]:
    tables = tomllib.loads((ROOT / "resources" / "catalogue.toml").read_text(encoding="utf-8"))
    return {name: Entry(name, **table) for name, table in tables.items()}


def cache_folder() -> Path:
    """Where downloads go: `$SW2V_CACHE`, a checkout's `resources/`, or the user's cache."""
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen).absolute()
    if INSTALLED:
        from platformdirs import user_cache_path

        return user_cache_path("sw2v")
    return ROOT / "resources"


def find(name: str, *, cached: bool = True) -> Path | None:
    """Where `name` is now, if anywhere; nothing is fetched. `cached=False` skips the cache."""
    entry = _entry(name)
    roots = [Path(mirror).absolute()] if (mirror := os.environ.get(MIRROR_VARIABLE)) else []
    folders = [root / entry.folder for root in roots]
    if entry.nltk:
        # NLTK's own first choices; importing it to ask would cost every job a second.
        listed = filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))
        usual = (Path.home() / "nltk_data", Path(sys.prefix) / "nltk_data")
        folders += [root.absolute() / "corpora" for root in (*map(Path, listed), *usual)]
    if cached:
        folders.append(cache_folder() / entry.folder)
    return next(filter(None, (_held_in(folder, entry) for folder in folders)), None)


def locate(name: str) -> Path:
    """The checked file of `name`, or the folder of its files, fetched first if need be.

    An NLTK corpus is its zip file, or a folder where only that exists.
    """
    from sw2v import download

    entry = _entry(name)
    if find(name) is None:
        with download.exclusively(cache_folder() / entry.folder) as folder:
            if find(name) is None:  # Another job may have fetched it meanwhile.
                download.fetch(entry, folder)
    path = find(name)
    if path is None:
        raise ResourceError(f"The download of {name} left nothing in {cache_folder()}.")
    download.verify(entry, _folder_of(path))
    return path


def corpus_files(name: str) -> list[Path]:
    """Where a downloadable corpus's files are, or will be once `locate` has fetched them."""
    entry = _entry(name)
    path = find(name, cached=False)
    folder = cache_folder() / entry.folder if path is None else _folder_of(path)
    return [folder / file for file in entry.file_names]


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


def is_catalogued(name_or_path: str) -> bool:
    return name_or_path in catalogue() and not Path(name_or_path).exists()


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


def _entry(name: str) -> Entry:
    if name not in catalogue():
        raise ResourceError(f"{name!r} is not in the catalogue: {', '.join(catalogue())}.")
    return catalogue()[name]


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _held_in(folder: Path, entry: Entry) -> Path | None:
    if entry.nltk:
        choices = (folder / f"{entry.name}.zip", folder / entry.name)
        return next((path for path in choices if path.exists()), None)
    paths = [folder / name for name in entry.file_names]
    if not all(path.is_file() for path in paths):
        return None
    return paths[0] if len(paths) == 1 and not entry.repack else folder
