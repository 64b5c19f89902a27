"""The catalogue of public data, and where each of its names is on this machine."""

import os
import sys
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sw2v.bundle import INSTALLED, ROOT
from sw2v.errors import ResourceError

MIRROR_VARIABLE = "SW2V_DATA"
CACHE_VARIABLE = "SW2V_CACHE"


@dataclass(frozen=True)
class Download:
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
def catalogue() -> dict[str, Download]:
    tables = tomllib.loads((ROOT / "resources" / "catalogue.toml").read_text(encoding="utf-8"))
    return {name: Download(name, **_frozen(table)) for name, table in tables.items()}


def _frozen(table: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}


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
    entry = download_named(name)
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


def corpus_files(name: str) -> list[Path]:
    """Where a downloadable corpus's files are, or will be once `locate` has fetched them."""
    entry = download_named(name)
    path = find(name, cached=False)
    folder = cache_folder() / entry.folder if path is None else folder_of(path)
    return [folder / file for file in entry.file_names]


def is_catalogued(name_or_path: str) -> bool:
    return name_or_path in catalogue() and not Path(name_or_path).exists()


def download_named(name: str) -> Download:
    if name not in catalogue():
        raise ResourceError(f"{name!r} is not in the catalogue: {', '.join(catalogue())}.")
    return catalogue()[name]


def folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _held_in(folder: Path, entry: Download) -> Path | None:
    if entry.nltk:
        choices = (folder / f"{entry.name}.zip", folder / entry.name)
        return next((path for path in choices if path.exists()), None)
    paths = [folder / name for name in entry.file_names]
    if not all(path.is_file() for path in paths):
        return None
    return paths[0] if len(paths) == 1 and not entry.repack else folder
