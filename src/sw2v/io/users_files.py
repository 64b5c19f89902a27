"""Keeping the files that a user put in a saved folder, when it is saved again."""

import logging
import os
import shutil
from itertools import count
from pathlib import Path

from sw2v.io.manifest import MANIFEST, Manifest, array_files, bytes_checksum, read_manifest

log = logging.getLogger(__name__)
_SAME_SAVE_SECONDS = 60


def carry_over(old: Path, new: Path) -> None:
    """Give `new` all in `old` that the save there did not write. `old` is left as it is."""
    try:
        manifest = read_manifest(old)
        saved = {MANIFEST, *array_files(manifest), *_unedited_documents(old, manifest)}
        parts = set(manifest["parts"])
    except (OSError, ValueError, KeyError, TypeError):
        # A damaged part: its files are taken to be those that replace them.
        saved = {path.name for path in new.glob("*") if path.is_file()}
        parts = {path.name for path in new.glob("*") if path.is_dir()}
    # Those whose names are taken come last, so that their new names displace no other.
    for path in sorted(old.iterdir(), key=lambda path: (new / path.name).exists()):
        if path.name in parts:
            if path.is_dir() and not path.is_symlink():
                carry_over(path, new / path.name)
        elif path.name not in saved:
            new.mkdir(parents=True, exist_ok=True)
            kept = _free_name(new / path.name)
            if kept.name != path.name:
                log.warning("Your %s is kept beside the new one, as %s.", path, kept.name)
            _duplicate(path, kept)


def _unedited_documents(folder: Path, manifest: Manifest) -> list[str]:
    if "documents" in manifest:
        return [
            name
            for name, checksum in manifest["documents"].items()
            if (folder / name).is_file()
            and bytes_checksum((folder / name).read_bytes()) == checksum
        ]
    # The first release did not list a model's card, so only its date tells of an edit.
    card = folder / "README.md"
    if manifest["kind"] != "model" or not card.is_file():
        return []
    apart = abs(card.stat().st_mtime - (folder / MANIFEST).stat().st_mtime)
    return [card.name] if apart < _SAME_SAVE_SECONDS else []


def _free_name(path: Path) -> Path:
    if not os.path.lexists(path):
        return path
    names = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _duplicate(source: Path, target: Path) -> None:
    if source.is_symlink():
        target.symlink_to(source.readlink())
    elif source.is_dir():
        shutil.copytree(source, target, symlinks=True, copy_function=_link_or_copy)
    else:
        _link_or_copy(source, target)


def _link_or_copy(source: str | Path, target: str | Path) -> None:
    # A hard link takes no space, and a program that has the file open keeps writing to it.
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)
