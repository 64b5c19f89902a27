"""Where a run keeps its model, its corpus and their tags."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from sw2v.errors import StorageError
from sw2v.io.atomic import last_whole
from sw2v.io.manifest import MANIFEST, Manifest, read_manifest

STARTER_RUN = Path("results/starter")


def find_run(path: str | os.PathLike[str]) -> Path:
    """The run's folder, given that or its model's."""
    folder = Path(os.path.expanduser(path))  # noqa: PTH111
    for run in (folder, *([folder.parent] if folder.name == "model" else [])):
        if (last_whole(run / "model") / MANIFEST).is_file():
            return run
    runs = sorted(str(model.parent) for model in Path("results").glob("*/model"))
    advice = f"The runs here are {', '.join(runs)}." if runs else "Make one with `sw2v run all`."
    raise StorageError(f"{path} is not the folder of a run: it has no model. {advice}")


def parts_of(run: Path) -> Iterator[tuple[Path, Path]]:
    """The folders of each part's shards and tags. Those of an earlier, longer corpus come last."""
    for part in map(str, count()):
        if not (shards := run / "work/shards/default" / part).is_dir():
            return
        yield shards, run / "work/tags" / part


def manifest_of(folder: str | os.PathLike[str]) -> Manifest:
    """Empty for a folder that is missing or damaged."""
    try:
        return read_manifest(last_whole(folder))
    except (OSError, ValueError):
        return {}


def checksum_of(folder: str | os.PathLike[str]) -> str:
    return str(manifest_of(folder).get("checksum", ""))
