import csv
import shutil
from collections import Counter
from pathlib import Path

import pytest

import sw2v
from sw2v.errors import StorageError
from sw2v.usage.senses_table import write_senses
from tests.usage.conftest import save_run


def disambiguated(model, texts):
    for file in (texts / "news/all.jsonl", texts / "notes/a.txt"):
        for _, tags in model.disambiguate_file(file):
            yield from ((tag.text, tag.synset, pytest.approx(tag.confidence)) for tag in tags)


def test_the_tags_are_those_of_disambiguate(corpus, texts, all_tags):
    found = [(tag["text"], tag["synset"], tag["confidence"]) for tag in all_tags]
    assert found == list(disambiguated(corpus.model, texts))


def test_a_tag_leads_back_to_its_place_and_record(all_tags, records):
    lines = Path(all_tags[-1]["source"]).read_text(encoding="utf-8").splitlines(keepends=True)
    for tag in all_tags:
        if tag["source"].endswith(".jsonl"):
            record = records[tag["line"] - 1]
            text, fields = (
                record["text"],
                [record["date"], record["source"], record["meta"]["price"]],
            )
        else:
            text, fields = "".join(lines[tag["line"] - 1 :]), [None] * 3
        assert text[tag["start"] : tag["end"]] == tag["text"]
        assert [tag["date"], tag["record_source"], tag["meta.price"]] == fields
    assert any(tag["text"] == "ice\ncream" for tag in all_tags)


def test_the_table_of_senses_counts_the_tags(corpus, all_tags, tmp_path):
    write_senses(corpus, tmp_path / "senses.tsv")
    rows = list(csv.DictReader((tmp_path / "senses.tsv").read_text().splitlines(), delimiter="\t"))
    lemmas = Counter(tag["lemma"] for tag in all_tags)
    assert list(rows[0]) == ["lemma", "pos", "synset", "count", "share", "gloss"]
    assert rows[0]["lemma"] == lemmas.most_common(1)[0][0]
    counts = {(row["lemma"], row["synset"]): int(row["count"]) for row in rows}
    assert counts == Counter((tag["lemma"], tag["synset"]) for tag in all_tags)
    for row in rows:
        assert float(row["share"]) == pytest.approx(
            int(row["count"]) / lemmas[row["lemma"]], abs=1e-4
        )


def test_tags_of_an_earlier_model_are_never_used(own_run, texts, tiny_lexicon_file, tmp_path):
    before = sw2v.concordance("bank", own_run, sort="source")
    newer = sw2v.load(save_run(tmp_path / "newer", texts, tiny_lexicon_file, seed=2) / "model")
    newer.save(own_run / "model")
    after = sw2v.concordance("bank", own_run, sort="source")
    assert after != before
    assert after == sw2v.concordance("bank", tmp_path / "newer", sort="source")


def test_missing_tags_are_made_once_and_leftover_parts_ignored(own_run, run, caplog):
    shutil.rmtree(own_run / "work/tags")
    parts = own_run / "work/shards/default"
    shutil.copytree(parts / "0", parts / str(len(list(parts.iterdir()))))
    assert sw2v.concordance("bank", own_run) == sw2v.concordance("bank", run)
    assert "Tagging" in caplog.text
    caplog.clear()
    assert sw2v.concordance("bank", own_run / "model")
    assert not caplog.text


def test_a_folder_without_the_models_text_says_what_to_do(own_run, tmp_path):
    shutil.rmtree(own_run / "work/shards/default/1")
    with pytest.raises(StorageError, match="Run the workflow again"):
        sw2v.concordance("bank", own_run)
    with pytest.raises(StorageError, match="not the folder of a run"):
        sw2v.concordance("bank", tmp_path)
