"""conda-forge as the last resort, with a package and a conda of our own."""

import bz2
import io
import random
import tarfile
import zipfile

import pytest
import yaml

from resources.index_conda_package import FOLDER, index
from sw2v.bundle import ROOT
from sw2v.data import catalogue as resources
from sw2v.data import conda_forge, spacy_model
from sw2v.data.catalogue import Download
from sw2v.data.locate import locate


@pytest.fixture
def conda(server, tmp_path, monkeypatch):
    """Make this shell script the user's conda."""

    def conda(script):
        (tmp_path / "conda").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "conda").chmod(0o755)
        monkeypatch.setattr(conda_forge, "_tool", lambda: str(tmp_path / "conda"))

    return conda


@pytest.fixture
def unreachable(serve, monkeypatch):
    """Make these the catalogue's entries, each with an address that gives a 404."""

    def unreachable(*names, **fields):
        file = {"path": "file", "url": serve(None), "sha256": ""}
        entries = {name: Download(name, "", "", files=(file,), **fields) for name in names}
        monkeypatch.setattr(resources, "catalogue", lambda: entries)

    return unreachable


def test_the_index_script_finds_the_corpora(serve, conda, unreachable, tmp_path, monkeypatch):
    rng, tar = random.Random(0), io.BytesIO()
    owners = ["other"] * 9 + ["abc", "brown", "abc"] + ["other"] * 12 + ["brown"] * 5
    members = {f"{name}/{n}": rng.randbytes(rng.randrange(60_000)) for n, name in enumerate(owners)}
    with tarfile.open(fileobj=tar, mode="w") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(FOLDER + name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    package = tmp_path / "nltk_data-1.tar.bz2"
    package.write_bytes(bz2.compress(tar.getvalue(), 1))
    (tmp_path / "resources").mkdir()
    (tmp_path / "resources/catalogue.conda.toml").write_text(index(package, ["abc", "brown"]))

    monkeypatch.setattr(conda_forge, "ROOT", tmp_path)
    conda(f"""echo '{{"url": "{serve(package.read_bytes(), f"/{package.name}")}"}}'""")
    unreachable("abc", "brown", nltk=True)
    for name in ("abc", "brown"):
        with zipfile.ZipFile(locate(name)) as corpus:
            assert {path: corpus.read(path) for path in corpus.namelist()} == {
                path: data for path, data in members.items() if path.startswith(name)
            }


def test_spacys_pipeline_comes_from_a_conda_that_wants_python_named(
    conda, unreachable, monkeypatch
):
    conda(f"""
        case "$*" in *" python"*) ;; *) echo "Unable to determine site-packages" >&2; exit 1;; esac
        while [ "$1" != --prefix ]; do shift; done
        mkdir -p "$2/lib/en_core_web_sm/en_core_web_sm-{spacy_model.VERSION}/vocab"
    """)
    unreachable("en_core_web_sm", folder="spacy")
    monkeypatch.setattr(spacy_model, "find_spec", lambda name: None)
    assert (spacy_model.english_pipeline() / "vocab").is_dir()


def test_the_environment_names_only_a_real_channel():
    """Recent conda asks the server for a channel called `nodefaults`."""
    assert yaml.safe_load((ROOT / "environment.yaml").read_text())["channels"] == ["conda-forge"]
