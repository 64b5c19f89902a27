"""Dataclasses saved as a folder of `.npy` arrays and a JSON manifest."""

import json
import os
import shutil
from dataclasses import Field, fields
from pathlib import Path
from typing import Any, ClassVar, Self, get_type_hints

import numpy as np

from sw2v.errors import StorageError
from sw2v.io.atomic import atomic_path
from sw2v.io.strings import Strings

MANIFEST = "manifest.json"


class Stored:
    """Base of every stage's output.

    A field is an array, `Strings`, another `Stored` (kept in a subfolder) or a JSON value.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write atomically. Only an earlier save is ever replaced, and files added to it stay."""
        folder = Path(folder)
        if folder.is_dir() and not self._may_replace(folder):
            raise StorageError(
                f"{folder} holds files that are not a saved {self.KIND}. Choose another folder."
            )
        with atomic_path(folder) as draft:
            self.write(draft)
            for added in folder.iterdir() if folder.is_dir() else ():
                if not (draft / added.name).exists():
                    (shutil.copytree if added.is_dir() else shutil.copy2)(added, draft / added.name)

    def write(self, folder: Path) -> None:
        """Fill a new folder. Subclasses extend this to add files of their own."""
        folder.mkdir()
        manifest: dict[str, Any] = {"kind": self.KIND, "version": self.VERSION}
        manifest |= {"values": {}, "arrays": [], "strings": {}, "parts": []}
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            if isinstance(value, np.ndarray):
                manifest["arrays"].append(name)
                np.save(folder / f"{name}.npy", value, allow_pickle=False)
            elif isinstance(value, Strings):
                arrays = {key: array for key, array in vars(value).items() if array is not None}
                manifest["strings"][name] = list(arrays)
                for key, array in arrays.items():
                    np.save(folder / f"{name}.{key}.npy", array, allow_pickle=False)
            elif isinstance(value, Stored):
                manifest["parts"].append(name)
                value.write(folder / name)
            else:
                manifest["values"][name] = value
        (folder / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> Self:
        """Open a saved folder. Arrays are memory-mapped and read-only."""
        folder = Path(folder)
        if not (folder / MANIFEST).is_file():
            raise StorageError(f"{folder} is not a saved {cls.KIND}: it has no {MANIFEST}.")
        try:
            return cls._read(folder, _read_manifest(folder))
        except (OSError, ValueError, EOFError, KeyError, TypeError) as error:
            raise StorageError(
                f"The {cls.KIND} in {folder} is damaged ({error}). Copy it again or rebuild it."
            ) from error

    @classmethod
    def _read(cls, folder: Path, manifest: dict[str, Any]) -> Self:
        if manifest["kind"] != cls.KIND:
            raise StorageError(f"{folder} holds a {manifest['kind']}, not a {cls.KIND}.")
        if manifest["version"] > cls.VERSION:
            raise StorageError(
                f"The {cls.KIND} in {folder} has format {manifest['version']}, and this release "
                f"reads up to {cls.VERSION}. Upgrade sw2v."
            )
        values = manifest["values"]
        for name in manifest["arrays"]:
            values[name] = _map(folder / f"{name}.npy")
        for name, keys in manifest["strings"].items():
            values[name] = Strings(**{key: _map(folder / f"{name}.{key}.npy") for key in keys})
        for name in manifest["parts"]:
            values[name] = get_type_hints(cls)[name].load(folder / name)
        return cls(**values)

    def _may_replace(self, folder: Path) -> bool:
        if not any(folder.iterdir()):
            return True
        try:
            return bool(_read_manifest(folder)["kind"] == self.KIND)
        except (OSError, ValueError, KeyError, TypeError):
            return False


def _read_manifest(folder: Path) -> dict[str, Any]:
    return json.loads((folder / MANIFEST).read_text(encoding="utf-8"))


def _map(path: Path) -> np.ndarray:
    # A plain view: indexing an np.memmap is several times slower.
    return np.load(path, mmap_mode="r", allow_pickle=False).view(np.ndarray)
