"""`python -m sw2v.starter_data CONDA`: get NLTK's corpora, from conda-forge if need be.

Installing conda-forge's `nltk_data` unpacks 3.5 GB. Reading the package once and keeping only our
corpora takes a third of the time and leaves 35 MB.
"""

import re
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import pooch
from tqdm import tqdm

from sw2v.atomic import atomic_path
from sw2v.download import private_writes
from sw2v.errors import ResourceError, Sw2vError
from sw2v.resources import MIRROR_VARIABLE, cache_folder, catalogue, find, locate

PACKAGE = "nltk_data-2022.05.27-ha770c72_0.tar.bz2"
SHA256 = "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e"
PREFIX = "lib/nltk_data/corpora/"


def get_starter_data(conda: str) -> None:
    try:
        for name in _missing():
            locate(name)
    except ResourceError:
        print(
            "NLTK's server cannot be reached. Taking its corpora from conda-forge's nltk_data "
            "instead: a 500 MB download and about 2 minutes, once.",
            file=sys.stderr,
        )
        with tempfile.TemporaryDirectory(dir=cache_folder(), prefix=".fetching-") as scratch:
            try:
                package = pooch.retrieve(
                    _address(conda), SHA256, PACKAGE, scratch, progressbar=True
                )
            except (OSError, ValueError) as error:
                raise ResourceError(
                    f"Cannot get {PACKAGE} from conda-forge: {error}. Set NLTK_DATA or "
                    f"{MIRROR_VARIABLE} to a copy of NLTK's {', '.join(_missing())}."
                ) from error
            extract_corpora(Path(package), _missing(), cache_folder() / "nltk_data" / "corpora")


@private_writes()
def extract_corpora(package: Path, names: Sequence[str], folder: Path) -> None:
    """Write each corpus of the conda package as the zip file that NLTK's downloader gives."""
    with ExitStack() as stack:
        zips = {}
        for name in names:
            draft = stack.enter_context(atomic_path(folder / f"{name}.zip"))
            zips[name] = stack.enter_context(zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED))
        file = stack.enter_context(package.open("rb"))
        size = package.stat().st_size
        shown = stack.enter_context(
            tqdm.wrapattr(file, "read", size, desc="Unpacking", mininterval=5)
        )
        # "r:" skips ahead in large reads; the streaming "r|" is far slower on big members.
        archive = stack.enter_context(tarfile.open(fileobj=shown, mode="r:bz2"))
        for member in archive:
            path = member.name.removeprefix(PREFIX)
            corpus = zips.get(path.partition("/")[0])
            if corpus is not None and member.isfile() and (stream := archive.extractfile(member)):
                corpus.writestr(path, stream.read())
        if absent := [name for name, corpus in zips.items() if not corpus.namelist()]:
            raise ResourceError(f"{package.name} lacks {', '.join(absent)}.")


def _missing() -> list[str]:
    return [name for name, entry in catalogue().items() if entry.nltk and find(name) is None]


def _address(conda: str) -> str:
    """Ask the user's conda, which knows their mirrors. The data is the same on every platform."""
    search = [conda, "search", "--json", "--override-channels", "-c", "conda-forge/linux-64"]
    answer = subprocess.run([*search, "nltk_data"], capture_output=True, text=True)
    if match := re.search(rf'"(https?://[^"]+/{re.escape(PACKAGE)})"', answer.stdout):
        return match[1]
    raise OSError(f"`{conda} search` does not list it. {answer.stderr.strip()}")


if __name__ == "__main__":
    try:
        get_starter_data(sys.argv[1])
    except Sw2vError as error:
        sys.exit(f"Error: {error}")
