import csv
import io
import json
import random

import pyarrow
import pyarrow.parquet
import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.formats.records import read_records
from sw2v.corpus.formats.source import Source
from sw2v.errors import InputError

RECORDS = [{"id": 1, "text": "One, café."}, {"id": 2, "text": None}, {"id": 3, "text": "A.\n\nB."}]
PARAGRAPHS = [(1, "One, café."), (3, "A."), (3, "B.")]


def parquet(records):
    buffer = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(RECORDS).encode()),
        ("a.json", json.dumps(RECORDS, indent=2).encode("utf-8-sig")),
        ("a.json", "\n".join(map(json.dumps, RECORDS)).encode()),
        ("a.parquet", parquet(RECORDS)),
    ],
    ids=["array", "indented", "lines", "parquet"],
)
def test_a_paragraph_leads_back_to_its_record(prose, name, content):
    assert prose(content, name) == PARAGRAPHS
    source = Source(io.BytesIO(content), name, name[1:], TextSettings())
    assert dict(read_records(source)) == dict(enumerate(RECORDS, 1))


def test_other_shapes_of_json_and_parquet(prose):
    assert prose('["One.", "Two."]', "a.json") == [(1, "One."), (2, "Two.")]
    assert prose('{\n"text": "One."\n}', "a.json") == [(1, "One.")]
    assert prose(parquet([{"a": {"b": "One."}}]), "a.parquet", field="a.b") == [(1, "One.")]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_gives_what_the_csv_module_wrote(prose, separator):
    choose = random.Random(0).choices
    pieces = ["ice", '"', ",", ";", "\t", "|", "#", " é "]
    texts = [f"{''.join(choose(pieces, k=4))}x".strip() for _ in range(200)]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("id", "Text"), *enumerate(texts)])
    assert prose(file.getvalue(), "a.csv") == list(enumerate(texts, 2))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('Notes,,\n\nid,text,by\n1,"A.\n\nB.",x\n,,\n2,C.,y', [(4, "A."), (4, "B."), (8, "C.")]),
        ("text\nOne, two.\n#three", [(2, "One, two."), (3, "#three")]),
        ('id\ttext\n1\t"Hi," he said.\n2\t5" wide', [(2, '"Hi," he said.'), (3, '5" wide')]),
        ("text\n" + "x" * 5000 + " y" * 100_000, None),
    ],
    ids=["title and gaps", "one column", "bare quotes", "long cell"],
)
def test_tables_as_people_save_them(prose, content, expected):
    found = prose(content, "a.csv")
    assert found == expected if expected else "".join(t for _, t in found) == content[5:]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,kind,body\n1,text,One.\n2,text,Two.", "has no 'text'.*'id', 'kind', 'body'"),
        ("a.csv", "id,text\n1,One, two.", "line 2: 3 cells under 2 headings"),
        ("a.csv", 'id,text\n1,"One\n2,Two', "line 2: a quote is out of place"),
        ("a.json", '[\n{"text": "One"},\n{"text": ', "line 3: is not JSON"),
        ("a.json", '[{"body": "One"}]', "has no 'text'.*'body'"),
        ("a.parquet", parquet([{"body": "One"}]), "has no 'text'.*'body'"),
        ("a.parquet", parquet(RECORDS)[:-9], "cannot be read as Parquet"),
    ],
    ids=range(7),
)
def test_bad_records_are_named(parse, name, content, message):
    with pytest.raises(InputError, match=message):
        parse(content, name)
