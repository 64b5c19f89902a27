"""Keeping a run's earlier results until the new ones are whole.

Snakemake's `update` flag spares an output, but then guards it in three ways that lose data. It
copies the output aside, which fails on a full disk and after a kill. It restores that copy by
deleting the original first. And it records a failed job as finished, so that the old result passes
for the new one. sw2v's writes are atomic, so its results need no copy.
"""

from pathlib import Path
from typing import Any

from snakemake.persistence import PersistenceBase

_folders: set[Path] = set()
_failed: set[Path] = set()

_backup = PersistenceBase.backup_output
_restore = PersistenceBase.restore_output
_finish = PersistenceBase.finished


def keep_results_in(folder: str) -> None:
    """Leave `update` outputs in this folder alone, and redo them after a failure."""
    _folders.add(Path(folder))
    PersistenceBase.backup_output = _backup_others  # type: ignore[method-assign]
    PersistenceBase.restore_output = _restore_others  # type: ignore[method-assign]
    PersistenceBase.finished = _finish_unless_failed  # type: ignore[method-assign]


def _backup_others(self: PersistenceBase, path: Path) -> None:
    if _folders.isdisjoint(path.parents):
        _backup(self, path)


def _restore_others(self: PersistenceBase, path: Path) -> bool:
    if _folders.isdisjoint(path.parents):
        return _restore(self, path)
    if path.exists():
        _failed.add(path)
    return path.exists()


async def _finish_unless_failed(self: PersistenceBase, job: Any) -> None:
    if failed := _failed & set(map(Path, job.output)):
        _failed.difference_update(failed)  # They stay marked as incomplete.
    else:
        await _finish(self, job)
