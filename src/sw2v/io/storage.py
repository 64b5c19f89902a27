"""Dataclasses saved as a folder of `.npy` arrays and a JSON manifest."""

import os
from dataclasses import Field, fields
from functools import lru_cache
from pathlib import Path
from tokenize import TokenError
from typing import Any, ClassVar, Self, SupportsIndex, get_args, get_type_hints

import numpy as np

from sw2v.errors import StorageError
from sw2v.io.atomic import atomic_path, last_whole, real_path
from sw2v.io.manifest import (
    MANIFEST,
    Manifest,
    array_checksum,
    array_files,
    bytes_checksum,
    has_checksums,
    manifest_checksum,
    read_manifest,
    write_manifest,
)
from sw2v.io.strings import Strings
from sw2v.io.users_files import carry_over

# numpy parses an array's header as Python, which explains the last two.
_DAMAGE = (OSError, ValueError, EOFError, LookupError, TypeError, SyntaxError, TokenError)


class Stored:
    """Base of every stage's output.

    A field is an array, `Strings`, another `Stored` (kept in a subfolder) or a JSON value.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write atomically. Only an earlier save is ever replaced, and files added to it stay."""
        if os.fspath(folder) == "-":
            raise StorageError(f"A {self.KIND} is a folder, so it cannot go to `-`. Name a folder.")
        if not self._may_replace(last_whole(folder)):
            raise StorageError(
                f"{folder} exists and is not a saved {self.KIND}. "
                "Choose another folder, or move that one away."
            )
        target = real_path(folder)
        with atomic_path(target) as draft:
            self.write(draft)
            if target.is_dir():
                carry_over(target, draft)

    def documents(self) -> dict[str, str]:
        """Text files for people, by name, to be saved beside the arrays. Loading needs none."""
        return {}

    def write(self, folder: Path) -> None:
        """Fill a new folder."""
        folder.mkdir()
        checksums: dict[str, str] = {}
        manifest: Manifest = {"kind": self.KIND, "version": self.VERSION}
        manifest |= {"values": {}, "arrays": [], "strings": {}, "parts": [], "documents": {}}
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            if isinstance(value, np.ndarray):
                manifest["arrays"].append(name)
                checksums[f"{name}.npy"] = _write_array(folder / f"{name}.npy", value)
            elif isinstance(value, Strings):
                arrays = {key: array for key, array in vars(value).items() if array is not None}
                manifest["strings"][name] = list(arrays)
                for key, array in arrays.items():
                    file = f"{name}.{key}.npy"
                    checksums[file] = _write_array(folder / file, array)
            elif isinstance(value, Stored):
                manifest["parts"].append(name)
                value.write(folder / name)
                checksums[name] = read_manifest(folder / name)["checksum"]
            else:
                manifest["values"][name] = value
        for name, text in self.documents().items():
            (folder / name).write_bytes(text.encode())
            manifest["documents"][name] = bytes_checksum(text.encode())
        write_manifest(folder, manifest | {"checksums": checksums})

    @classmethod
    def load(cls, folder: str | os.PathLike[str], verify: bool = True) -> Self:
        """Open a saved folder and verify all of it. Arrays are memory-mapped and read-only.

        Without `verify`, its own arrays are not read, and no kernel may trust them.
        """
        path = last_whole(folder)
        if not (path / MANIFEST).is_file():
            raise StorageError(f"{folder} is not a saved {cls.KIND}: it has no {MANIFEST}.")
        try:
            identity = _identity(path)
            loaded = cls._read(path, read_manifest(path), verify)
        except _DAMAGE as error:
            raise StorageError(
                f"The {cls.KIND} in {folder} is damaged ({error}). Copy it again or rebuild it."
            ) from error
        vars(loaded)["_origin"] = path, identity
        return loaded

    def check_indexes(self) -> None:
        """Raise a ValueError if a kernel would read out of bounds.

        This stands in for checksums where a folder was saved without them.
        """

    @classmethod
    def _read(cls, folder: Path, manifest: Manifest, verify: bool = True) -> Self:
        if manifest["kind"] != cls.KIND:
            raise StorageError(f"{folder} holds a {manifest['kind']}, not a {cls.KIND}.")
        if manifest["version"] > cls.VERSION:
            raise StorageError(
                f"The {cls.KIND} in {folder} has format {manifest['version']}, and this release "
                f"reads up to {cls.VERSION}. Upgrade sw2v."
            )
        arrays = {file: _map(folder / file) for file in array_files(manifest)}
        parts = {name: read_manifest(folder / name) for name in manifest["parts"]}
        if verify and has_checksums(manifest):
            _verify(folder, manifest, arrays, parts)
        values = manifest["values"] | {name: arrays[f"{name}.npy"] for name in manifest["arrays"]}
        for name, keys in manifest["strings"].items():
            values[name] = Strings(**{key: arrays[f"{name}.{key}.npy"] for key in keys})
        for name, part in parts.items():
            hint = get_type_hints(cls)[name]
            kind, *_ = get_args(hint) or [hint]  # `Kind | None`, for a part that is optional.
            values[name] = kind._read(folder / name, part)
        loaded = cls(**values)
        if not has_checksums(manifest):
            for name in manifest["strings"]:
                values[name].check_indexes(name)
            loaded.check_indexes()
        return loaded

    def _may_replace(self, folder: Path) -> bool:
        try:
            if not folder.exists() or set(os.listdir(folder)) <= {".snakemake_timestamp"}:  # noqa: PTH208
                return True
            return bool(read_manifest(folder)["kind"] == self.KIND)
        except _DAMAGE:
            return False

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """What was loaded pickles as its folder's path, while that folder still holds it."""
        if origin := vars(self).get("_origin"):
            folder, identity = origin
            if _still_holds(folder, identity):
                return _reopen, (type(self), folder, identity)
        return super().__reduce_ex__(protocol)

    def __getstate__(self) -> dict[str, Any]:
        """The fields alone: caches may hold what does not pickle."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


def _verify(
    folder: Path, manifest: Manifest, arrays: dict[str, np.ndarray], parts: dict[str, Manifest]
) -> None:
    if manifest.get("checksum") != manifest_checksum(manifest):
        raise ValueError(f"{folder.name}/{MANIFEST} was changed after it was saved")
    found = {file: array_checksum(array) for file, array in arrays.items()}
    found |= {name: part.get("checksum", "") for name, part in parts.items()}
    if wrong := [name for name in found if found[name] != manifest["checksums"][name]]:
        raise ValueError(
            f"{', '.join(f'{folder.name}/{name}' for name in wrong)}: changed, or from another "
            "run, since the checksums disagree"
        )


def _identity(folder: Path) -> str:
    """Tells one save in a folder from the next."""
    return read_manifest(folder).get("checksum") or str((folder / MANIFEST).stat().st_mtime_ns)


def _still_holds(folder: Path, identity: str) -> bool:
    try:
        return _identity(folder) == identity
    except _DAMAGE:
        return False


@lru_cache(maxsize=4)
def _reopen(kind: type[Stored], folder: Path, identity: str) -> Stored:
    """Cached, since a pool's worker is sent the same object with every task."""
    if not _still_holds(folder, identity):
        raise StorageError(
            f"This pickle points to a {kind.KIND} that {folder} no longer holds. "
            "Load it from where it is now."
        )
    return kind.load(folder)


def _write_array(path: Path, array: np.ndarray) -> str:
    """Save an array, and give its checksum."""
    np.save(path, array, allow_pickle=False)
    try:
        return array_checksum(_map(path))
    except (ValueError, EOFError) as error:
        # On a full disk, numpy can lose an array's last bytes without a word.
        raise OSError(f"{path.name} was cut short") from error


def _map(path: Path) -> np.ndarray:
    # A plain view: indexing an np.memmap is several times slower.
    return np.load(path, mmap_mode="r", allow_pickle=False).view(np.ndarray)
