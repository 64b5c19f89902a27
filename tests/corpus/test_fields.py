import json
from datetime import date
from decimal import Decimal

import numpy as np
import pyarrow
import pyarrow.parquet

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.corpus.starter import export_nltk_corpus, exported_name
from sw2v.data.locate import use_nltk_data


def fields(path, **settings):
    (shard,) = build_shards([path], TextSettings(**settings))
    return [shard.record(paragraph) for paragraph in range(len(shard.paragraph_places))]


def test_json_keeps_what_is_short_and_given(tmp_path):
    records = [
        {
            "a": {"text": "One.\n\n...\n\nTwo.", "by": "\ud800"},
            "n": 1,
            "tags": ["x"],
            "raw": "x" * 1001,
        },
        {"a": {"text": ""}, "n": 2},
        {"a": {"text": "Three."}, "n": True, "none": None, "nan": float("nan"), "empty": ""},
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    first = {"a.by": "?", "n": 1, "tags": '["x"]'}
    found = fields(tmp_path / "a.jsonl", field="a.text")
    assert found == [first, first, {"n": True}]
    assert found[2]["n"] is True


def test_a_tables_numbers_are_numbers(tmp_path):
    (tmp_path / "a.csv").write_text("id;Text;year;price\n007;One.;1987;-0.5\n")
    assert fields(tmp_path / "a.csv") == [{"id": "007", "year": 1987, "price": -0.5}]


def test_parquet_gives_dates_and_leaves_out_vectors(tmp_path):
    record = {"text": "One.", "meta": {"day": date(1987, 1, 27)}, "price": Decimal("1.5")}
    table = pyarrow.Table.from_pylist([record | {"vector": [0.5], "image": b"x", "tags": ["a"]}])
    table = table.append_column("time", pyarrow.array([1], pyarrow.timestamp("ns")))
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    time = "1970-01-01 00:00:00.000000001"
    expected = {"meta.day": "1987-01-27", "price": 1.5, "tags": '["a"]', "time": time}
    assert fields(tmp_path / "a.parquet") == [expected]


def test_the_addresses_have_years_and_the_tokens_of_their_plain_text(tmp_path):
    use_nltk_data("state_union")
    shards = []
    for name in (exported_name("state_union"), "plain.txt"):
        export_nltk_corpus("state_union", tmp_path / name)
        shards += build_shards([tmp_path / name], TextSettings())
    dated, plain = shards
    assert dated.record(0) == {"year": 1945, "president": "Truman"}
    for column in ("ids", "joined", "sentence_starts", "paragraph_starts", "text"):
        assert np.array_equal(getattr(dated, column), getattr(plain, column))
