"""Which files a corpus has, and how they are shared out among jobs."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path, PurePath

from sw2v.errors import InputError

Patterns = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

PLAN_BYTES = 32_000_000
_COMPRESSED = {".gz", ".bz2", ".xz", ".zip", ".tgz"}
_COMPRESSION_RATIO = 3.5

# What lies beside documents and never holds prose. Any other file is read or refused.
_ASSETS = tuple(
    f".{suffix}"
    for group in (
        "png jpg jpeg gif svg webp avif heic bmp tif tiff ico eps",
        "mp3 mp4 m4a wav ogg flac mov avi mkv webm",
        "css js map woff woff2 ttf otf eot pyc",
    )
    for suffix in group.split()
)
_SYSTEM_NAMES = {"thumbs.db", "desktop.ini", "__macosx"}


def is_clutter(name: str) -> bool:
    """Whether a relative path is hidden, a backup, or an image or other asset."""
    parts = PurePath(name.lower()).parts
    hidden = any(part.startswith((".", "~$")) or part in _SYSTEM_NAMES for part in parts)
    return hidden or name.lower().endswith((*_ASSETS, "~"))


def find_files(patterns: Patterns) -> list[Path]:
    """The files that these files, folders and globs name, each once, in a fixed order."""
    if isinstance(patterns, str | os.PathLike):
        patterns = [patterns]
    found: dict[tuple[int, int], Path] = {}
    for pattern in patterns:
        files = _expand(pattern)
        if not files:
            raise InputError(
                f"The corpus {os.fspath(pattern)!r} matches no file of text (looked from "
                f"{Path.cwd()}). Give a file, a folder or a glob such as 'texts/**/*.txt'."
            )
        for file in files:
            status = file.stat()
            found.setdefault((status.st_dev, status.st_ino), file)
    if not found:
        raise InputError("The corpus is an empty list. Give a file, a folder or a glob.")
    return list(found.values())


def _expand(pattern: str | os.PathLike[str]) -> list[Path]:
    if not os.fspath(pattern):
        return []
    path = Path(pattern).expanduser()
    if path.is_file():
        return [path]
    # Path.glob takes no absolute pattern, and before Python 3.13 follows no linked folder.
    matches = [str(path)] if path.is_dir() else glob.glob(str(path), recursive=True)  # noqa: PTH207
    files = []
    for match in map(Path, sorted(matches)):
        if match.is_dir():
            names = glob.glob("**", root_dir=match, recursive=True)  # noqa: PTH207
            files += [match / name for name in sorted(names) if not is_clutter(name)]
        elif not is_clutter(match.name):
            files.append(match)
    return [file for file in files if file.is_file()]


def text_size(file: Path) -> float:
    """About how many bytes the file holds once unpacked."""
    return file.stat().st_size * (_COMPRESSION_RATIO if file.suffix.lower() in _COMPRESSED else 1)


def plan_shards(patterns: Patterns) -> list[list[str]]:
    """Group the corpus's files into jobs of some tens of megabytes. Reads only their sizes."""
    plans: list[list[str]] = [[]]
    size = 0.0
    for file in find_files(patterns):
        if size >= PLAN_BYTES:
            plans.append([])
            size = 0
        plans[-1].append(str(file))
        size += text_size(file)
    if len(plans) > 1 and size < PLAN_BYTES / 4:  # not worth a job's start-up
        rest = plans.pop()
        plans[-1] += rest
    return plans
