import bz2
import gzip
import lzma
import shutil

import pytest
from gensim.models import KeyedVectors

import sw2v
from sw2v.cli import main
from sw2v.errors import Sw2vError


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("format", ["word2vec", "lmf", "projector"])
@pytest.mark.parametrize(
    "name", ["m", "m/vectors.npy", "m/manifest.json", "link", "notes.txt", "notes.gz", "glove.txt"]
)
def test_only_an_export_is_replaced(folder, tmp_path, name, format):
    model = sw2v.load(shutil.copytree(folder, tmp_path / "m"))
    (tmp_path / "link").symlink_to("m/vectors.npy")
    (tmp_path / "notes.txt").write_text("2024 2\nbuy some milk\n")
    (tmp_path / "notes.gz").write_bytes(gzip.compress(b"mine"))
    (tmp_path / "glove.txt").write_text("1 2\nbank 0.3 2.5\n")
    before = contents(tmp_path)
    with pytest.raises(Sw2vError):
        model.export(name, format)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.xml"])
@pytest.mark.parametrize(("suffix", "library"), [(".gz", gzip), (".bz2", bz2), (".XZ", lzma)])
def test_exports_are_compressed_and_can_be_repeated(model, tmp_path, name, suffix, library):
    for target in (name, name + suffix) * 2:
        model.export(target)
    packed = (tmp_path / (name + suffix)).read_bytes()
    assert library.decompress(packed) == (tmp_path / name).read_bytes()


def test_the_suffix_picks_the_format(model, tmp_path):
    model.export("v.bin.gz")
    loaded = KeyedVectors.load_word2vec_format("v.bin.gz", binary=True)
    assert loaded["bank"].tolist() == model["bank"].tolist()
    assert model.export("v.xml") == model.lexicon.synset_count
    assert "<LexicalResource" in (tmp_path / "v.xml").read_text(encoding="utf-8")


def test_a_dash_is_standard_output(model, folder, tmp_path, capsysbinary):
    with pytest.raises(SystemExit, match="0"):
        main(["export", "-", "-m", str(folder)])
    for call in (model.save, sw2v.load, lambda path: model.export(path, "spacy")):
        with pytest.raises(Sw2vError):
            call("-")
    assert not list(tmp_path.iterdir())
    model.export("v.txt")
    assert capsysbinary.readouterr().out == (tmp_path / "v.txt").read_bytes()


def test_a_tilde_is_the_home_folder(model, tmp_path):
    model.save("~/model")
    sw2v.load("~/model").export("~/v.txt")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert {path.name for path in (tmp_path / "home").iterdir()} == {"model", "v.txt"}


def test_links_are_written_through(model, tmp_path):
    for name in ("model", "v.txt"):
        (tmp_path / name).symlink_to(f"disk/{name}")
    for limit in (1, 2):
        model.save("model")
        sw2v.load("model").export("v.txt", kinds=["words"], limit=limit)
    assert (tmp_path / "model").is_symlink() and (tmp_path / "v.txt").is_symlink()
    assert (tmp_path / "disk/v.txt").read_text().startswith("2 16\n")
    assert {path.name for path in (tmp_path / "disk").iterdir()} == {"model", "v.txt"}
