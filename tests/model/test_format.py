"""Saved models must open in every later release. Never rebuild `format-1.zip`: add another."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import sw2v
from sw2v.errors import StorageError

TEXT = "A boat by the bank of the river. Ice creams cost money."


def answers(model):
    return {
        "vectors": {key: model[key].tolist() for key in (*model, "shore", "bank.n.02.bank")},
        "senses": [list(sense) for sense in model.senses("bank")],
        "tags": [list(tag) for tag in model.disambiguate(TEXT)],
        "similarity": model.similarity("bank", "shore"),
    }


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_a_model_of_format_1_opens_whole(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format-1.zip"), tmp_path)
    model = sw2v.load(tmp_path / "model")
    expected, found = json.loads((tmp_path / "answers.json").read_bytes()), answers(model)
    assert found["similarity"] == pytest.approx(expected["similarity"], abs=1e-5)
    for key, vector in expected["vectors"].items():
        assert found["vectors"][key] == pytest.approx(vector, abs=1e-5)
    for kind in ("senses", "tags"):
        assert found[kind] == [pytest.approx(row, abs=1e-3) for row in expected[kind]]
    neighbours = json.loads(Path(__file__).with_name("format-1-neighbours.json").read_bytes())
    for key, rows in neighbours.items():
        assert dict(model.most_similar(key, 5)) == pytest.approx(dict(rows), abs=1e-5)
    model.save(tmp_path / "again")
    assert files(tmp_path / "again") >= files(tmp_path / "model")


def test_a_saved_model_answers_as_it_did_and_carries_a_card(tiny_run, model, folder):
    assert answers(model) == answers(tiny_run.model())
    assert f"| Words | {len(model.words)} |" in (folder / "README.md").read_text(encoding="utf-8")


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "model")


def test_any_cut_file_is_reported(copy):
    for path in (*copy.rglob("*.npy"), *copy.rglob("*.json")):
        whole = path.read_bytes()
        path.write_bytes(whole[:-1])
        with pytest.raises(StorageError, match="damaged"):
            sw2v.load(copy)
        path.write_bytes(whole)


@pytest.mark.parametrize("file", ["vectors.npy", "sense_rows.npy", "tagger/signatures.npy"])
def test_a_file_from_another_model_is_reported(copy, file):
    np.save(copy / file, np.load(copy / file)[1:])
    with pytest.raises(StorageError, match=r"damaged.*disagree"):
        sw2v.load(copy)


@pytest.mark.parametrize("part", [".", "lexicon", "tagger"])
def test_a_newer_format_asks_for_an_upgrade(copy, part):
    path = copy / part / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"version": 99}))
    with pytest.raises(StorageError, match=r"format 99.*Upgrade"):
        sw2v.load(copy)
