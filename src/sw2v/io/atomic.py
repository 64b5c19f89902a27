"""Writes that happen whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sw2v.errors import StorageError


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _stand_ins(target: Path) -> tuple[Path, Path]:
    return target.with_name(f".draft.{target.name}"), target.with_name(f".retired.{target.name}")


def discard(target: Path) -> None:
    """Remove `target`, and whatever a killed write of it left."""
    for path in (target, *_stand_ins(target)):
        _remove(path)


@contextmanager
def atomic_path(target: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a free path; the file or folder made there replaces `target` on success.

    The draft's name is fixed, so a rerun clears what a killed run left.
    """
    target = Path(target).absolute()
    draft, retired = _stand_ins(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove(draft)
        yield draft
        if draft.is_dir() and target.is_dir():
            # A rename cannot replace a folder that holds files.
            _remove(retired)
            target.rename(retired)
        draft.replace(target)
        _remove(retired)
    except OSError as error:
        raise StorageError(
            f"Cannot write {target}: {error}. Check the free space and the permissions there, "
            "then run again."
        ) from error
    finally:
        if draft.exists():
            _remove(draft)


def write_text(target: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 text atomically."""
    with atomic_path(target) as draft:
        draft.write_text(text, encoding="utf-8", newline="")
