"""Writes that happen whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sw2v.errors import StorageError

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def real_path(path: str | os.PathLike[str]) -> Path:
    """Where a path leads, through `~` and symbolic links."""
    # Path.expanduser raises for a name such as `~old`.
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def last_whole(path: str | os.PathLike[str]) -> Path:
    """`real_path`, or where its folder lies if a write was killed between two renames."""
    target = real_path(path)
    if target.exists():
        return target
    retired = _stand_ins(target)[1]
    return retired if retired.is_dir() else target


def discard(target: Path) -> None:
    """Remove `target`, and whatever a killed write of it left."""
    for path in (*_stand_ins(target), target):
        _remove(path)


@contextmanager
def atomic_path(target: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a free path; the file or folder made there replaces `target` on success.

    A link stays, and what it points to is replaced. The draft's name is fixed, so a rerun clears
    what a killed run left.
    """
    target = real_path(target)
    if not target.name or (target.exists() and not (target.is_file() or target.is_dir())):
        raise StorageError(f"Cannot replace {target}. Name an ordinary file or folder.")
    draft, retired = _stand_ins(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _tidy(target)
        yield draft
        if target.exists() and target.is_dir() == draft.is_dir():
            with suppress(OSError):  # not every file system has permissions
                shutil.copymode(target, draft)
        if draft.is_dir() and target.is_dir():
            _replace_folder(target, draft, retired)
        else:
            draft.replace(target)
    except OSError as error:
        raise StorageError(
            f"Cannot write {target}: {error}. Check the free space and the permissions there, "
            "then run again."
        ) from error
    finally:
        with suppress(OSError):
            _tidy(target)


def write_text(target: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 text atomically."""
    with atomic_path(target) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def _stand_ins(target: Path) -> tuple[Path, Path]:
    return target.with_name(f".draft.{target.name}"), target.with_name(f".retired.{target.name}")


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _tidy(target: Path) -> None:
    """Remove the draft. A retired folder goes back if nothing has taken its place."""
    draft, retired = _stand_ins(target)
    _remove(draft)
    if retired.is_dir():
        # It is removed under the draft's name, so that a retired folder is always whole.
        retired.rename(draft if target.exists() else target)
        _remove(draft)


def _replace_folder(target: Path, draft: Path, retired: Path) -> None:
    """A plain rename cannot replace a folder that holds files."""
    is_working_folder = target.samefile(".")
    if not _exchange(draft, target):
        target.rename(retired)
        draft.rename(target)
    if is_working_folder:
        os.chdir(target)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two names in one step, if the system can: Linux does on local disks, not on NFS."""
    import ctypes

    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    if rename is None:
        return False
    return rename(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE) == 0
