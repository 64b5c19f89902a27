"""Every entry of the real catalogue, downloaded into an empty cache."""

import csv
import hashlib
import io
import os
import re
import tarfile
import zipfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from sw2v.data import catalogue as resources
from sw2v.data.catalogue import folder_of
from sw2v.data.deft import Deft
from sw2v.data.locate import locate
from sw2v.definitions.labelled import Example, read_labelled
from sw2v.errors import ResourceError
from sw2v.evaluate import benchmarks

CATALOGUE = resources.catalogue()
MIRROR = Path(os.environ.get("SW2V_DATA") or "/no/mirror").absolute()


def sha256(data):
    return hashlib.sha256(data).hexdigest()


@pytest.fixture
def host(serve, monkeypatch):
    """Move an entry to loopback. Each file is served from `contents`, and keeps its pin unless
    `pins` has another."""

    def host(name, contents, pins=None):
        entry = CATALOGUE[name]
        pins = pins or [file["sha256"] for file in entry.files]
        files = tuple(
            file | {"url": serve(data, urlsplit(file["url"]).path), "sha256": pin}
            for file, data, pin in zip(entry.files, contents, pins, strict=True)
        )
        monkeypatch.setattr(resources, "catalogue", lambda: {name: replace(entry, files=files)})

    return host


def zip_of(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def as_github_packs(members):
    """The archive, and the pin of its content."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in (members | {"README.md": b"not kept"}).items():
            member = tarfile.TarInfo(f"repository-commit/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    content = b"".join(name.encode() + b"\0" + data for name, data in sorted(members.items()))
    return buffer.getvalue(), sha256(content)


def mirrored(entry):
    paths = [MIRROR / entry.folder / file["path"] for file in entry.files]
    if entry.repack:
        paths = [MIRROR / "upstream" / f"{entry.name}_corpus.tar.gz"]
    if not all(path.is_file() for path in paths):
        pytest.skip(f"no mirror holds {entry.name} as it is served")
    return [path.read_bytes() for path in paths]


@pytest.mark.parametrize("name", CATALOGUE)
def test_each_entry_has_pinned_addresses_and_downloads(name, host, tmp_path):
    entry = CATALOGUE[name]
    assert entry.files
    for file in entry.files:
        assert re.fullmatch(r"[0-9a-f]{64}", file["sha256"])
        assert file["url"].startswith("https://")
        if "githubusercontent" in file["url"]:
            assert re.search(r"/[0-9a-f]{40}/", file["url"]), "a branch may move"
    contents = [file["path"].encode() for file in entry.files]
    if entry.unzip:
        contents = [zip_of({f"set/{member}": member for member in entry.unzip})]
    pins = list(map(sha256, contents))
    if entry.repack:
        archive, pin = as_github_packs({f"{folder}a": b"1" for folder in entry.repack})
        contents, pins = [archive], [pin]
    host(name, contents, pins)
    folder = folder_of(locate(name))
    assert folder == tmp_path / "cache" / entry.folder
    if entry.repack:
        with tarfile.open(folder / entry.file_names[0]) as kept:
            assert kept.getnames() == [f"{prefix}a" for prefix in entry.repack]
    else:
        assert [(folder / file).read_text() for file in entry.file_names] == entry.file_names


@pytest.mark.parametrize("name", [name for name in CATALOGUE if name != "deft"])
def test_the_real_files_meet_their_pins(name, host):
    entry = CATALOGUE[name]
    contents = mirrored(entry)
    # A mirror may have zipped NLTK's corpora anew.
    host(name, contents, list(map(sha256, contents)) if entry.nltk else None)
    folder = folder_of(locate(name))
    for file in entry.file_names:
        if (copy := MIRROR / entry.folder / file).exists():
            assert (folder / file).read_bytes() == copy.read_bytes()


def test_deft_as_served_gives_the_organisers_sentences(host):
    host("deft", mirrored(CATALOGUE["deft"]))
    deft = Deft(locate("deft"))
    for split, size in (("train", 17_819), ("dev", 872), ("test", 859)):
        with (MIRROR / f"definitions/deft/subtask1_{split}.tsv").open(encoding="utf-8") as file:
            rows = [(text.strip(), label == "1") for text, label in csv.reader(file, "excel-tab")]
        assert list(deft.classified(split)) == rows and len(rows) == size


def test_deft_is_read_from_the_download_alone(host):
    def conll(text):
        tags = {"Cats": "B-Term", "pets": "B-Definition", "toys": "I-Secondary-Definition"}
        words = text.replace("|", " | ").split()
        lines = ("" if w == "|" else f"{w}\t f.txt\t 0\t 1\t {tags.get(w, 'O')}" for w in words)
        return "\n".join(lines).encode()

    archive, pin = as_github_packs(
        {
            "data/deft_files/train/a.deft": conll("5 .|Cats are pets|Seen !||7 .|Or toys|1997 ."),
            "data/deft_files/dev/a.deft": conll("Other|"),
            "data/test_files/labeled/subtask_1/a.deft": b'" 2 . Seen ."\t"1"\n',
            "data/test_files/labeled/subtask_2/a.deft": conll("2 .|Seen .|"),
        }
    )
    host("deft", [archive], [pin])
    assert read_labelled("deft", "train") == [
        Example("Cats are pets", True, ("term", "", "definition")),
        Example("Or toys", False, ("", "")),
        Example("1997 .", False, ("", "")),
    ]
    assert read_labelled("deft", "test") == [Example("Seen .", True, ("", ""))]


def test_nltks_corpora_come_through_a_proxy(host, server, monkeypatch):
    host("wordnet", [b"zip"], [sha256(b"zip")])
    monkeypatch.setenv("http_proxy", server.address)
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    assert locate("wordnet").read_bytes() == b"zip"
    assert server.requests[0].startswith("http://"), "a proxy is asked for the whole address"


@pytest.mark.parametrize("copy", ["brown.zip", "brown/ca01"])
def test_a_users_own_nltk_data_is_taken_as_it_is(copy, host, server, tmp_path):
    host("brown", [None])
    own = tmp_path / "nltk_data/corpora" / copy
    own.parent.mkdir(parents=True)
    own.write_bytes(b"another release")
    assert own.is_relative_to(locate("brown")) and not server.requests


def test_both_causes_are_given_if_conda_forge_fails_too(host):
    host("brown", [b"a proxy's login page"])
    with pytest.raises(ResourceError, match=r"not the pinned file.* no micromamba, mamba or conda"):
        locate("brown")


def test_oewn_is_the_edition_with_proper_nouns():
    assert CATALOGUE["oewn"].files[0]["url"].endswith("english-wordnet-2025-plus.xml.gz")


@pytest.fixture
def without_gensim(monkeypatch):
    monkeypatch.setattr(benchmarks, "find_spec", lambda name: None)
    monkeypatch.setattr(benchmarks, "word_pairs", benchmarks.word_pairs.__wrapped__)


@pytest.mark.parametrize("name", ["simlex", "ws353"])
def test_without_gensim_its_benchmarks_are_downloaded(name, host, request):
    pytest.importorskip("gensim")
    expected = benchmarks.word_pairs(name)
    copy = benchmarks._gensims_copy(name).read_bytes()
    host(name, [copy] if name == "ws353" else mirrored(CATALOGUE[name]))
    request.getfixturevalue("without_gensim")
    (data,) = benchmarks.obtainable_word_pairs([name])
    assert (data.pairs, data.gold.tolist()) == (expected.pairs, expected.gold.tolist())


def test_without_gensim_or_a_network_only_its_benchmarks_are_left_out(host, without_gensim, caplog):
    host("simlex", [None])
    assert benchmarks.obtainable_word_pairs(["simlex"]) == []
    assert "Left out simlex" in caplog.text and ".[study]" in caplog.text
    host("rg65", [None])
    with pytest.raises(ResourceError, match="Cannot download rg65"):
        benchmarks.obtainable_word_pairs(["rg65"])
