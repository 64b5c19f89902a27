"""Which files a corpus has, and how they are shared out among jobs."""

import glob
import os
import stat
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from sw2v.corpus.faults import Faults
from sw2v.errors import InputError

Patterns = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

PLAN_BYTES = 32_000_000
_COMPRESSED = {".gz", ".bz2", ".xz", ".zip", ".tgz", ".parquet", ".epub"}
_COMPRESSION_RATIO = 3.5

# What lies beside documents and never holds prose. Any other file is read or refused.
_ASSETS = tuple(
    f".{suffix}"
    for group in (
        "png jpg jpeg gif svg webp avif heic bmp tif tiff ico eps",
        "mp3 mp4 m4a wav ogg flac mov avi mkv webm",
        "css js map woff woff2 ttf otf eot pyc",
        "sty cls bst aux toc lof lot bbl blg fls fdb_latexmk synctex.gz xsl xsd dtd",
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
    with Faults() as faults:
        for pattern in patterns:
            files = _expand(pattern)
            if not files:
                problem = (
                    f"The corpus {os.fspath(pattern)!r} matches no file of text (looked from "
                    f"{Path.cwd()}). Give a file, a folder or a glob such as 'texts/**/*.txt'."
                )
                faults.add(InputError(problem))
            for file in files:
                with faults.collect():
                    found.setdefault(_identity(file), file)
    if not found:
        raise InputError("The corpus is an empty list. Give a file, a folder or a glob.")
    return list(found.values())


def _identity(file: Path) -> tuple[int, int]:
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):  # one that `_walk` could not list
            os.scandir(file).close()
    except OSError as error:
        problem = f"cannot be opened ({error.strerror})."
        if os.path.islink(file):  # noqa: PTH114
            problem = f"is a link to {file.readlink()}, which {problem} Mend or remove the link."
        raise InputError.at(file, None, problem) from error
    return status.st_dev, status.st_ino


def _expand(pattern: str | os.PathLike[str]) -> list[Path]:
    if not os.fspath(pattern):
        return []
    path = Path(os.path.expanduser(pattern))  # noqa: PTH111 (`~$a.docx` names no user)
    if os.path.lexists(path) and not path.is_dir():
        return [path]
    files = []
    for match in sorted(_matches(Path(), path.parts), key=str):
        if match.is_dir():
            if match != path and _leads_back(match):
                continue
            files += sorted((entry for entry, is_folder in _walk(match) if not is_folder), key=str)
        elif not is_clutter(match.name) and (match.is_file() or not match.exists()):
            files.append(match)
    return files


def _leads_back(folder: Path) -> bool:
    return folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve())


def _matches(folder: Path, parts: tuple[str, ...]) -> Iterator[Path]:
    """A glob's matches. Unlike `glob`, it takes a name that exists, `texts [2024]`, as it is."""
    if not parts or parts == ("**",):
        yield folder
        return
    if not folder.is_dir():
        return
    part, rest = parts[0], parts[1:]
    if os.path.lexists(folder / part):
        inner = [folder / part]
    elif part == "**":
        inner = [folder, *(entry for entry, is_folder in _walk(folder) if is_folder)]
    else:
        inner = [folder / name for name in glob.glob(part, root_dir=folder)]  # noqa: PTH207
    for path in inner:
        yield from _matches(path, rest)


def _walk(root: Path) -> Iterator[tuple[Path, bool]]:
    """Each entry under a folder, and whether it is a folder that can be listed.

    Links are followed, but to no folder twice, and not to one that holds the root.
    """
    seen = {root.resolve(), *root.resolve().parents}
    waiting = deque([root])
    while waiting:
        folder = waiting.popleft()
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            yield folder, False
            continue
        for entry in entries:
            if is_clutter(entry.name) and not _is_visible_folder(entry):
                continue
            path = folder / entry.name
            if not path.is_dir():
                if path.is_file() or not path.exists():  # A broken link is named later.
                    yield path, False
            elif (real := path.resolve()) not in seen:
                seen.add(real)
                waiting.append(path)
                yield path, True


def _is_visible_folder(entry: os.DirEntry[str]) -> bool:
    """A folder such as `node.js` is no asset."""
    return not is_clutter(f"{entry.name}/text") and Path(entry).is_dir()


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
