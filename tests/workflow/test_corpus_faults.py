import gzip

import numpy as np
import pytest

import sw2v
from sw2v.corpus import files
from sw2v.errors import ConfigError, InputError
from tests.workflow.conftest import tiny_text


def test_a_bad_corpus_gives_one_message_and_no_model(fresh):
    text = next((fresh.folder / "my texts").iterdir()).read_bytes()
    (fresh.folder / "my texts/cut.txt.gz").write_bytes(gzip.compress(text)[:-20])
    output = fresh.run("model", succeeds=False)
    assert output.count("my texts/cut.txt.gz: is truncated or damaged") == 1
    assert "Traceback" not in output
    assert not fresh.model.exists()
    assert not list(fresh.folder.glob("results/tiny/work/shards/*/*"))


def test_one_message_names_the_bad_files_of_every_job(tmp_path, monkeypatch, tiny_lexicon_file):
    monkeypatch.setattr(files, "PLAN_BYTES", 10)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_bytes("The café by the river bank.".encode("cp1252"))
    with pytest.raises(InputError, match=r"(?s)a\.txt.*b\.txt"):
        sw2v.train(tmp_path, lexicon=tiny_lexicon_file, new_senses=False)


def test_strings_give_the_model_of_their_file(built_once, tiny_lexicon_file):
    settings = {
        "lexicon": tiny_lexicon_file,
        "new_senses": False,
        "background": "none",
        "threads": 1,
    }
    training = {"dimensions": 16, "epochs": 2, "sample": 0}
    model = sw2v.train(texts=iter(tiny_text(0).splitlines()), **settings, **training)
    assert np.array_equal(model.vectors, sw2v.load(built_once.model).vectors)
    with pytest.raises(ConfigError, match="either"):
        sw2v.train("my texts", texts=["The bank."])
