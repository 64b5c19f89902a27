import bz2
import hashlib
import io
import os
import random
import re
import tarfile
import tomllib
import zipfile

import pytest

from sw2v.bundle import ROOT
from sw2v.data import catalogue as resources
from sw2v.data import conda_forge, spacy_model
from sw2v.data.catalogue import Download
from sw2v.data.locate import locate, use_nltk_data
from sw2v.errors import ResourceError

CONTENT = b"tiger\tcat\t7.35\n"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def tar_of(members, mode):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


@pytest.fixture
def publish(serve, monkeypatch):
    """Make one served file the catalogue's only entry."""

    def publish(data, pinned=CONTENT, name="pairs", **fields):
        file = {"path": "pairs.txt", "url": serve(data), "sha256": sha256(pinned)}
        entry = Download(name, "credit", "licence", "sets", (file,), **fields)
        monkeypatch.setattr(resources, "catalogue", lambda: {name: entry})

    return publish


def test_a_file_is_downloaded_once(publish, tmp_path):
    publish(CONTENT)
    assert locate("pairs") == tmp_path / "cache/sets/pairs.txt"
    publish(None)
    assert locate("pairs").read_bytes() == CONTENT


def test_the_mirror_comes_first_and_is_checked(publish, tmp_path):
    publish(None)
    mirrored = tmp_path / "mirror/sets/pairs.txt"
    mirrored.parent.mkdir(parents=True)
    mirrored.write_bytes(CONTENT)
    assert locate("pairs") == mirrored
    mirrored.write_bytes(CONTENT[:-1])
    with pytest.raises(ResourceError, match=r"mirror/sets/pairs\.txt is not the pinned file"):
        locate("pairs")


@pytest.mark.parametrize(("data", "cause"), [(None, "404"), (b"other", sha256(b"other"))])
def test_a_failed_download_names_the_file_and_the_mirror(publish, tmp_path, data, cause):
    publish(data)
    with pytest.raises(ResourceError) as error:
        locate("pairs")
    assert all(part in str(error.value) for part in (cause, "pairs.txt", "SW2V_DATA"))
    assert list((tmp_path / "cache/sets").iterdir()) == []


def test_named_members_are_unzipped(publish):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in "abc":
            archive.writestr(f"set/{name}", name)
    publish(buffer.getvalue(), buffer.getvalue(), unzip=("a", "b"))
    folder = locate("pairs")
    assert [(folder / name).read_text() for name in "ab"] == ["a", "b"]
    assert not (folder / "c").exists()


def test_a_repositorys_archive_is_pinned_by_its_content(publish):
    archive = tar_of({"repo-1/data/b": b"2", "repo-1/data/a": b"1", "repo-1/code": b"x"}, "w:gz")
    publish(archive, b"data/a\x001data/b\x003", repack=("data/",))
    with pytest.raises(ResourceError, match="not the pinned file"):
        locate("pairs")
    publish(archive[:40], repack=("data/",))
    with pytest.raises(ResourceError, match="Cannot download pairs"):
        locate("pairs")
    publish(archive, b"data/a\x001data/b\x002", repack=("data/",))
    with tarfile.open(locate("pairs") / "pairs.txt") as repacked:
        assert repacked.getnames() == ["data/a", "data/b"]


def test_files_are_read_from_the_middle_of_a_bzip2_stream(serve):
    rng = random.Random(0)
    members = {f"file{number}": rng.randbytes(30_000) for number in range(20)}
    tar = tar_of(members, "w")
    packed = bz2.compress(tar, 1)
    bits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"
    starts = [match.start() for match in re.finditer(f"{0x314159265359:048b}", bits)]
    assert starts[2] % 8, "the block must start inside a byte"
    before = len(bz2.BZ2Decompressor().decompress(packed[: starts[2] // 8 + 1]))
    header = tar.index(b"file7")
    files = conda_forge.read_stretch(serve(packed), starts[2], starts[4], header - before)
    assert files == {name: members[name] for name in (f"file{n}" for n in range(7, 13))}


def test_conda_forge_stands_in_for_nltks_server(publish, monkeypatch):
    publish(None, name="brown", nltk=True)
    corpora = {"brown": ({"brown/a": b"2"}, sha256(b"brown/a\x001"))}
    monkeypatch.setattr(conda_forge, "nltk_corpora", lambda: corpora)
    with pytest.raises(ResourceError, match="copy of brown is not the pinned one"):
        locate("brown")
    corpora["brown"][0]["brown/a"] = b"1"
    before = os.umask(0o002)
    path = locate("brown")
    assert os.umask(before) == 0o002
    assert path.stat().st_mode & 0o022 == 0  # or NLTK refuses it
    with zipfile.ZipFile(path) as corpus:
        assert {name: corpus.read(name) for name in corpus.namelist()} == {"brown/a": b"1"}


def test_conda_forges_index_covers_the_catalogue():
    index = tomllib.loads((ROOT / "resources/catalogue.conda.toml").read_text())
    assert set(index["sha256"]) == {name for name, e in resources.catalogue().items() if e.nltk}


def test_spacys_pipeline_is_fetched_if_it_is_not_installed(publish, monkeypatch):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as wheel:
        wheel.writestr(f"en_core_web_sm/en_core_web_sm-{spacy_model.VERSION}/meta.json", "{}")
    publish(buffer.getvalue(), buffer.getvalue(), name="en_core_web_sm")
    monkeypatch.setattr(spacy_model, "find_spec", lambda name: None)
    assert (spacy_model.english_pipeline() / "meta.json").read_text() == "{}"


def test_a_damaged_nltk_corpus_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("SW2V_DATA", str(tmp_path))
    monkeypatch.setattr("nltk.data.path", [])
    (tmp_path / "nltk_data/corpora").mkdir(parents=True)
    (tmp_path / "nltk_data/corpora/abc.zip").write_bytes(b"PK")
    with pytest.raises(ResourceError, match=r"NLTK will not read .*abc\.zip"):
        use_nltk_data("abc")
