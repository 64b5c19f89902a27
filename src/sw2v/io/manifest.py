"""The JSON file that lists a saved folder's contents, and their checksums.

`checksums` has one for each array and each part, and `checksum` covers the manifest itself, so it
stands for the whole folder. The first release wrote neither.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from xxhash import xxh3_64, xxh3_64_hexdigest

MANIFEST = "manifest.json"
Manifest = dict[str, Any]


def read_manifest(folder: Path) -> Manifest:
    return json.loads((folder / MANIFEST).read_text(encoding="utf-8"))


def write_manifest(folder: Path, manifest: Manifest) -> None:
    sealed = manifest | {"checksum": manifest_checksum(manifest)}
    (folder / MANIFEST).write_text(json.dumps(sealed, indent=1), encoding="utf-8")


def array_files(manifest: Manifest) -> list[str]:
    strings = [f"{name}.{key}" for name, keys in manifest["strings"].items() for key in keys]
    return [f"{name}.npy" for name in (*manifest["arrays"], *strings)]


def has_checksums(manifest: Manifest) -> bool:
    # Either will do, so that damage to one name does not turn the checks off.
    return "checksum" in manifest or "checksums" in manifest


def manifest_checksum(manifest: Manifest) -> str:
    content = {key: value for key, value in manifest.items() if key != "checksum"}
    return bytes_checksum(json.dumps(content).encode())


def bytes_checksum(content: bytes) -> str:
    return xxh3_64_hexdigest(content)


def array_checksum(array: np.ndarray) -> str:
    """Of the type, shape and order as well as the bytes, since a file's header can be damaged."""
    digest = xxh3_64(f"{array.dtype.str} {array.shape} {np.isfortran(array)}".encode())
    digest.update(array.ravel("K").view(np.uint8).data)
    return digest.hexdigest()
