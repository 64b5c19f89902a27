"""Digests of a module together with all of sw2v that it imports.

Snakemake does not see edits to imported code, so each rule has such a digest in its `params`.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from sw2v.bundle import PACKAGE

# Parsing the package would add a third of a second to every start of the workflow.
_IMPORT = re.compile(rb"^ *from (sw2v[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_NOT_DATA = {".py", ".pyc", ".nbc", ".nbi", ".typed"}


def module_file(name: str) -> Path | None:
    """The source of a module such as `sw2v.text.scan`, without importing it."""
    path = PACKAGE.joinpath(*name.split(".")[1:])
    choices = (path / "__init__.py", path.with_suffix(".py"))
    return next((file for file in choices if file.is_file()), None)


def files_used(*starts: Path) -> set[Path]:
    """These files, the modules that they import at any depth, and those modules' data."""
    found, waiting = set(), list(starts)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _imports(file)
    packages = {file.parent for file in found if PACKAGE in file.parent.parents}
    return found.union(*map(_data_of, packages))


def code_hash(*starts: str | Path) -> str:
    """The digest of modules, given by name, or of scripts, and of all that they use."""
    files = [module_file(start) if isinstance(start, str) else start for start in starts]
    if None in files:
        raise ModuleNotFoundError(f"One of {starts} is no module.")
    digests = sorted(map(_digest, files_used(*filter(None, files))))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


@cache
def _imports(file: Path) -> list[Path]:
    files = []
    for package, names in _IMPORT.findall(file.read_bytes()):
        for name in re.findall(rb"(?:^|[(,])\s*(\w+)", re.sub(rb"#.*", b"", names)):
            files.append(
                module_file(f"{package.decode()}.{name.decode()}") or module_file(package.decode())
            )
    return list(filter(None, files))


@cache
def _data_of(package: Path) -> list[Path]:
    """Templates and fitted weights, which may lie in folders that are no packages."""
    folders = [path for path in package.iterdir() if path.is_dir() and path.name != "__pycache__"]
    files = [*package.iterdir()]
    files += [f for d in folders if not (d / "__init__.py").exists() for f in d.rglob("*")]
    return [
        file
        for file in files
        if file.is_file() and file.suffix not in _NOT_DATA and not file.name.startswith(".")
    ]


@cache
def _digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()
