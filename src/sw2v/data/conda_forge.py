"""Data from conda-forge, for a machine that reaches package registries and nothing else.

The user's own conda is asked, since it knows their mirrors. Every failure is an OSError.
"""

import bz2
import io
import os
import re
import shutil
import subprocess
import tarfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from sw2v.bundle import ROOT


def install(package: str, prefix: Path) -> None:
    """Unpack one package, without its dependencies."""
    # conda places a `noarch` package by the version of Python, which must therefore be named.
    options = ("--yes", "--no-deps", "--prefix", str(prefix), "-c", "conda-forge")
    _conda("create", *options, package, "python=3.12")


def nltk_corpora() -> dict[str, tuple[dict[str, bytes], str]]:
    """The files of each of our NLTK corpora by name, and the digest that they should have.

    The package is 500 MB and unpacks to 3.6 GB. bzip2's blocks stand alone, so only those that
    hold our corpora are fetched.
    """
    from tqdm import tqdm

    index = tomllib.loads((ROOT / "resources/catalogue.conda.toml").read_text(encoding="utf-8"))
    # The data is the same on every platform.
    listing = _conda("search", "--json", "-c", "conda-forge/linux-64", "nltk_data")
    address = re.search(rf'"(https?://[^"]+/{re.escape(index["package"])})"', listing)
    if address is None:
        raise OSError(f"conda-forge does not list {index['package']}")
    corpora: dict[str, dict[str, bytes]] = {name: {} for name in index["sha256"]}
    with ThreadPoolExecutor(4) as pool:
        parts = pool.map(lambda stretch: read_stretch(address[1], *stretch), index["stretches"])
        total = len(index["stretches"])
        for files in tqdm(parts, "NLTK's corpora", total, unit="part", disable=None):
            for path, data in files.items():
                path = path.removeprefix(index["folder"])
                corpora.get(path.partition("/")[0], {})[path] = data
    return {name: (files, index["sha256"][name]) for name, files in corpora.items()}


def read_stretch(url: str, start: int, end: int, skip: int) -> dict[str, bytes]:
    """The whole files between two bits of a .tar.bz2, from `skip` unpacked bytes on."""
    import requests

    span = {"Range": f"bytes={start // 8}-{end // 8 + 2}"}
    with requests.get(url, headers=span, stream=True, timeout=120) as response:
        response.raise_for_status()
        if response.status_code != requests.codes.partial_content:
            raise OSError(f"the server of {url} does not send parts of a file")
        packed = response.content
    unpacked = io.BytesIO(unpack_blocks(packed, start % 8))
    unpacked.seek(skip)
    files = {}
    # A stretch ends inside a file.
    with suppress(tarfile.ReadError), tarfile.open(fileobj=unpacked, mode="r:") as archive:
        for member in archive:
            if member.isfile() and (stream := archive.extractfile(member)):
                files[member.name] = stream.read()
    return files


def unpack_blocks(packed: bytes, first_bit: int) -> bytes:
    """The whole bzip2 blocks that start at a bit of the first byte."""
    # Behind a file header, at a whole byte, they make a stream again.
    blocks = (int.from_bytes(packed) << first_bit).to_bytes(len(packed) + 1)[1:-1]
    decompressor = bz2.BZ2Decompressor()
    pieces = [decompressor.decompress(b"BZh9" + blocks)]
    while piece := decompressor.decompress(b""):  # It holds output back once input has run out.
        pieces.append(piece)
    return b"".join(pieces)


def _tool() -> str | None:
    found = [shutil.which(tool) for tool in ("micromamba", "mamba", "conda")]
    return next(filter(None, [*found, os.getenv("MAMBA_EXE"), os.getenv("CONDA_EXE")]), None)


def _conda(*arguments: str) -> str:
    if (tool := _tool()) is None:
        raise OSError("there is no micromamba, mamba or conda to ask for conda-forge's copy")
    done = subprocess.run([tool, *arguments, "--override-channels"], capture_output=True, text=True)
    if done.returncode:
        raise OSError(f"`{tool} {arguments[0]}` failed: {done.stderr.strip()[-300:]}")
    return done.stdout
