import hashlib
import io
import os
import tarfile
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sw2v import resources
from sw2v.errors import ResourceError
from sw2v.resources import Entry, locate
from sw2v.starter_data import extract_corpora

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
def publish(tmp_path, monkeypatch):
    """Serve one file on loopback as the catalogue's only entry, `pairs`."""
    site = tmp_path / "site"
    site.mkdir()
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)
    )
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("SW2V_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("SW2V_DATA", str(tmp_path / "mirror"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def publish(data, pinned=CONTENT, **fields):
        if data is not None:
            (site / "file").write_bytes(data)
        url = f"http://127.0.0.1:{server.server_port}/file"
        file = {"path": "pairs.txt", "url": url, "sha256": sha256(pinned)}
        entry = Entry("pairs", "credit", "licence", "sets", (file,), **fields)
        monkeypatch.setattr(resources, "catalogue", lambda: {"pairs": entry})
        return site / "file"

    yield publish
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once(publish, tmp_path):
    served = publish(CONTENT)
    assert locate("pairs") == tmp_path / "cache/sets/pairs.txt"
    served.unlink()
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


def test_only_our_corpora_are_taken_from_the_conda_package(tmp_path):
    package, root = tmp_path / "package.tar.bz2", "lib/nltk_data/corpora"
    package.write_bytes(tar_of({f"{root}/brown/a": b"1", f"{root}/brown_tei/a": b"2"}, "w:bz2"))
    with pytest.raises(ResourceError, match="lacks abc"):
        extract_corpora(package, ["brown", "abc"], tmp_path / "corpora")
    assert list((tmp_path / "corpora").iterdir()) == []
    before = os.umask(0o002)
    extract_corpora(package, ["brown"], tmp_path / "corpora")
    assert os.umask(before) == 0o002
    assert (tmp_path / "corpora/brown.zip").stat().st_mode & 0o022 == 0  # or NLTK refuses it
    with zipfile.ZipFile(tmp_path / "corpora/brown.zip") as corpus:
        assert {name: corpus.read(name) for name in corpus.namelist()} == {"brown/a": b"1"}


def test_a_damaged_nltk_corpus_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("SW2V_DATA", str(tmp_path))
    monkeypatch.setattr("nltk.data.path", [])
    (tmp_path / "nltk_data/corpora").mkdir(parents=True)
    (tmp_path / "nltk_data/corpora/abc.zip").write_bytes(b"PK")
    with pytest.raises(ResourceError, match=r"NLTK will not read .*abc\.zip"):
        resources.use_nltk_data("abc")
