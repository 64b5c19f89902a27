import json
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import mutual_info_score

from sw2v import compare
from sw2v.cli import main
from sw2v.errors import ConfigError
from sw2v.usage.compare import SHIFT_COLUMNS, Cells, shift_scores
from sw2v.usage.groups import comparable_fields, group_by


def score(table):
    """Of one word, with a row for each sense and a column for each group."""
    table = np.array(table)
    senses, groups = np.nonzero(table)
    uses = table[senses, groups]
    return shift_scores(np.zeros(len(uses), np.int64), Cells(senses, groups, uses, uses)).sum()


def test_with_many_uses_the_score_is_mutual_information():
    table = np.random.default_rng(0).integers(1, 100_000, (4, 3))
    bits = mutual_info_score(None, None, contingency=table) / np.log(2)
    assert score(table) == pytest.approx(bits, rel=0.01)


def test_rare_words_and_chance_earn_little():
    assert score([[3, 0], [0, 3]]) < score([[350, 150], [150, 350]]) < score([[500, 0], [0, 500]])
    assert score(np.eye(30, dtype=int)) <= 0
    rng = np.random.default_rng(0)
    for groups in (2, 200):
        tables = rng.multinomial(100, np.full(4 * groups, 0.25 / groups), 200).reshape(
            -1, 4, groups
        )
        assert np.mean(list(map(score, tables))) < 0.001


def test_the_word_that_shifted_leads(corpus, all_tags):
    first, *others = compare(corpus, "date", step="decade")
    assert (first["word"], tuple(first)) == ("bank", SHIFT_COLUMNS)
    assert "river" in first["gloss_a"]
    assert "money" in first["gloss_b"]
    assert first["group_a"] < 1980 <= first["group_b"]
    assert first["share_a"] > 0.5 > first["share_a_in_b"]
    assert "bank" in first["example_a"]
    assert first["count"] == sum(tag["lemma"] == "bank" and bool(tag["date"]) for tag in all_tags)
    assert not others
    assert compare(corpus, "decade") == [first]
    assert all(row["score"] < 0.02 for row in compare(corpus, "source"))


def test_one_words_shares_count_its_tags(corpus, all_tags):
    rows = compare(corpus, "source", "bank", where={"year": "..1989"})
    tags = (tag for tag in all_tags if tag["lemma"] == "bank" and (tag["date"] or "2") < "1990")
    expected = Counter((tag["record_source"], tag["synset"]) for tag in tags)
    assert Counter({(row["group"], row["synset"]): row["count"] for row in rows}) == expected
    assert sum(row["share"] for row in rows) == pytest.approx(2, abs=1e-3)


def test_groups(corpus):
    assert group_by(corpus, "date", "year").values == list(range(1960, 2000))
    assert group_by(corpus, "date").values[0] == "1960-03"
    assert group_by(corpus, "year", 25).values == [1950, 1975]
    assert group_by(corpus, "meta.price").values == list(range(0, 60, 5))
    assert len(group_by(corpus, "meta.price", 0.1).values) == 600
    assert group_by(corpus, "FILE").values == ["news/all.jsonl", "notes/a.txt"]
    assert comparable_fields(corpus) == ["decade", "date", "meta.price", "source", "folder"]
    for field, step in [("source", 2), ("date", 2), ("year", 0), ("year", "x"), ("year", "nan")]:
        with pytest.raises(ConfigError, match="step"):
            group_by(corpus, field, step)
    with pytest.raises(ConfigError, match="all the text has the folder news"):
        compare(corpus, "folder", where={"year": 1960})


@pytest.mark.parametrize("by", ["decade", "folder"])
def test_the_command(run, corpus, capsys, tmp_path, by):
    def printed(*options):
        with pytest.raises(SystemExit, match="0"):
            main(["compare", "--run", str(run), "--by", by, *options])
        return capsys.readouterr().out.splitlines()

    assert list(map(json.loads, printed("--json"))) == compare(corpus, by)
    assert printed()[0].split("\t") == list(SHIFT_COLUMNS)
    assert printed("--table")[0].startswith("bank")
    bars = printed("bank", "--table", "--plot", str(tmp_path / "bank.svg"))
    assert bars[-1].startswith("1990" if by == "decade" else "notes")
    assert "bank.n.01" in (tmp_path / "bank.svg").read_text()
