import json

import numpy as np
import pytest

from sw2v.errors import InputError
from sw2v.evaluate.chapters import read_chapter_terms
from sw2v.evaluate.command import evaluate
from tests.model.tiny import TOPICS, Run


@pytest.fixture(scope="module")
def folder(tiny_lexicon, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    Run(tiny_lexicon, folder).model().save(folder / "model")
    return folder / "model"


def scores(folder, **files):
    return {(m.system, m.dataset, m.metric): m.value for m in evaluate(folder, **files)}


def write_lines(path, records):
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return path


def test_field_senses_beside_the_first_sense(folder, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("Noun,Synsets\nbank,bank.n.02\nschool,school.n.02\nfloe,ice.n.01|water.n.01\n")
    found = scores(folder, field_senses=[path])
    assert found["default", "mine", "accuracy"] == pytest.approx(1 / 3)
    assert found["default", "mine", "share"] == pytest.approx(2 / 3 / 3, abs=0.04)
    assert found["first-sense", "mine", "accuracy"] == 0
    path.write_text("noun,synsets\nbank,bank.n.77\n")
    with pytest.raises(InputError, match=r"line 2.*bank\.n\.77"):
        evaluate(folder, field_senses=[path])


def test_each_rare_sense_counts_as_much_as_a_common_one(folder, tmp_path):
    def sentence(text, synset, part="test"):
        return {"word": "bank", "text": text, "start": 0, "end": 4, "synset": synset, "part": part}

    money, river = "bank money loan cash", "bank river water boat"
    records = [*9 * [sentence(money, "bank.n.02")], sentence(money, "bank.n.01")]
    records += [sentence(money, None), sentence(river, "bank.n.01", "train")]
    found = scores(folder, rare_senses=[write_lines(tmp_path / "coarse.jsonl", records)])
    assert found["default", "coarse", "accuracy"] == 0.5
    assert found["default", "coarse-dev", "accuracy"] == 1


def test_chapter_neighbours(folder, tmp_path):
    records = []
    for chapter, topic in enumerate([TOPICS[0], TOPICS[1], "xyzzy"]):
        for term in topic.split(","):
            bold = {"chapter": chapter, "text": f"{term}. " * 5, "terms": [[0, len(term)]]}
            records.append(bold)
    records.append({"chapter": 2, "text": "rare", "terms": [[0, 4]]})
    book = write_lines(tmp_path / "book.jsonl", records)
    terms = read_chapter_terms("book", book)
    assert np.bincount(terms.chapters).tolist() == [9, 8, 1]
    ideal = np.eye(3)[terms.chapters] * (terms.chapters < 2)[:, None]
    assert terms.agreement(ideal).mean() == pytest.approx((9 * 0.8 + 8 * 0.7) / 18)
    found = scores(folder, chapters=[book])
    assert found["default", "book", "accuracy"] > 0.6 > found["random", "book", "accuracy"]
    with pytest.raises(InputError, match=r"line 1.*`chapter`"):
        evaluate(folder, chapters=[write_lines(book, [{"text": "a", "terms": [[0, 1]]}])])
