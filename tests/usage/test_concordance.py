import csv
import json
import re

import numpy as np
import pytest

from sw2v import concordance
from sw2v.cli import main
from sw2v.errors import ConfigError, UnknownTermError
from sw2v.usage.concordance import examples, quote


def places(rows):
    return [(row["source"], row["line"], row["start"], row["end"], row["synset"]) for row in rows]


@pytest.mark.parametrize(
    ("key", "options", "wanted"),
    [
        ("Bank", {}, lambda tag: tag["lemma"] == "bank"),
        (
            "bank",
            {"min_confidence": 0.7},
            lambda tag: tag["lemma"] == "bank" and tag["confidence"] >= 0.7,
        ),
        ("banks", {}, lambda tag: tag["text"] == "banks"),
        ("ice_cream", {}, lambda tag: tag["lemma"] == "ice cream"),
        ("river.n.01", {}, lambda tag: tag["lemma"] in ("river", "stream")),
        ("river.n.01.stream", {}, lambda tag: tag["lemma"] == "stream"),
        ("bank", {"pos": "n"}, lambda tag: tag["synset"].startswith("bank.n")),
        (
            "land",
            {"hyponyms": True},
            lambda tag: tag["synset"] in ("land.n.01", "bank.n.01", "shore.n.01"),
        ),
        (
            "cold",
            {"where": {"year": "1975..1984"}},
            lambda tag: tag["text"] == "cold" and "1975" < (tag["date"] or "") < "1985",
        ),
        (
            "cold",
            {"where": {"date": ["1960", "..1961-03"], "source": "times"}},
            lambda tag: (
                (tag["text"], tag["record_source"]) == ("cold", "Times") and tag["date"] < "1962"
            ),
        ),
        (
            "cold",
            {"where": {"meta.price": "50.."}},
            lambda tag: tag["text"] == "cold" and (tag["meta.price"] or 0) >= 50,
        ),
        (
            "fish",
            {"where": {"file": "a.txt"}},
            lambda tag: tag["text"] == "fish" and not tag["date"],
        ),
        ("fish", {"where": {"folder": "new*"}}, lambda tag: tag["text"] == "fish" and tag["date"]),
    ],
)
def test_a_query_finds_what_a_scan_of_all_tags_finds(corpus, all_tags, key, options, wanted):
    expected = places(filter(wanted, all_tags))
    assert expected
    assert places(concordance(key, corpus, sort="source", **options)) == expected


def test_a_row_holds_whole_words_of_its_own_paragraph(corpus, records):
    for row in concordance("bank", corpus, where={"folder": "news"}, width=15):
        record = records[row["line"] - 1]
        assert re.search(rf"(^|\s){re.escape(quote(row))}($|\s)", record["text"])
        assert max(len(row["left"]), len(row["right"])) <= 15
        assert (row["date"], row["record_source"]) == (record["date"], record["source"])
    first = concordance("ice cream", corpus, sort="source", width=200)[0]
    assert first["left"] == "Café “talk” by the river, on the bank, and then some "
    assert (first["text"], first["right"][-12:]) == ("ice cream", "of a stream.")


@pytest.mark.parametrize(
    ("sort", "key"),
    [
        ("confidence", lambda row: -row["confidence"]),
        ("context", lambda row: re.findall(r"\w+", row["right"].lower())[:3]),
        ("left", lambda row: re.findall(r"\w+", row["left"].lower())[::-1][:3]),
    ],
)
def test_orders(corpus, sort, key):
    in_text = concordance("bank", corpus, sort="source")
    assert concordance("bank", corpus, sort=sort) == sorted(in_text, key=key)
    assert concordance("bank", corpus, sort=sort, limit=3) == sorted(in_text, key=key)[:3]


def test_words_without_a_sense_are_found_as_spelt(corpus):
    rows = concordance("pg_dump", corpus)
    assert [(row["text"], row["synset"]) for row in rows] == [("pg_dump", None)] * 20
    assert len(concordance("on the", corpus)) == 20
    assert concordance("hot", corpus) == []


def test_mistakes_are_named(corpus, caplog):
    with pytest.raises(UnknownTermError, match="Did you mean bank"):
        concordance("bnak", corpus)
    with pytest.raises(ConfigError, match=r"no field 'author'\. It has date, decade, file"):
        concordance("bank", corpus, where={"author": "x"})
    with pytest.raises(ConfigError, match="is a number"):
        concordance("bank", corpus, where={"year": "late"})
    assert concordance("bank", corpus, where={"source": "Mail"}) == []
    assert "=Post, Times" in caplog.text


def test_examples_are_the_surest_different_lines(corpus):
    senses = [
        corpus.lexicon.find_sense(name)
        for name in ("bank.n.01.bank", "ice_cream.n.01.ice_cream", "hot.a.01.hot")
    ]
    banks, creams, hots = map(examples(corpus, np.array(senses), each=3).get, senses)
    assert (len(banks), len(creams), len(hots)) == (3, 1, 0)
    assert banks[0] == concordance("bank.n.01", corpus)[0]


def test_the_command_prints_the_same_rows(run, corpus, capsys):
    def printed(*options):
        with pytest.raises(SystemExit, match="0"):
            main(["concordance", "bank", "--run", str(run), "-w", "source==Post", *options])
        return capsys.readouterr().out.splitlines()

    rows = concordance("bank", corpus, where={"source": "=Post"})
    assert list(map(json.loads, printed("--json"))) == rows
    table = list(csv.DictReader(printed(), delimiter="\t"))
    assert [row["left"] for row in table] == [row["left"] for row in rows]
    assert table[0]["record_source"] == "'=Post"
    screen = printed("--table")
    assert len(screen) == 30
    assert any(all(line[at:].startswith("bank") for line in screen) for at in range(80))
