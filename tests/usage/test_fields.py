import json

import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.usage.fields import find_field
from sw2v.usage.tagged_corpus import TaggedCorpus


@pytest.fixture
def values(tmp_path):
    """Each paragraph's value of a field, in a corpus of these files."""

    def read(field, files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(content)
        paths = [tmp_path / name for name in files]
        shards = [shard for path in paths for shard in build_shards([path], TextSettings())]
        found = find_field(TaggedCorpus(tmp_path, None, shards, []), field)
        return [[*found.values, None][code] for codes in found.codes for code in codes]

    return read


def records(field, *values):
    return "".join(json.dumps({"text": "One.", field: value}) + "\n" for value in values)


def test_numbers_and_dates_survive_quotes_and_placeholders(values):
    assert values("price", {"a.jsonl": records("Price", "3", 2.5, "N/A")}) == [3, 2.5, None]
    assert values("at", {"a.jsonl": records("at", "2020-01-02", "?")}) == ["2020-01-02", None]
    assert values("land", {"a.jsonl": records("land", "NA", "FR", 7)}) == ["NA", "FR", "7"]


def test_a_year_comes_from_the_record_or_else_from_an_undated_files_path(values):
    files = {
        "dump-2024.jsonl": records("Date", "27/01/1987", "n/a", 19910129),
        "1960/speech_1963.txt": "One.",
        "1970/speech 12345.txt": "One.",
        "notes.txt": "One.",
    }
    assert values("year", files) == [1987, None, 1991, 1963, 1970, None]
    assert values("decade", files) == [1980, None, 1990, 1960, 1970, None]
    assert values("folder", files) == [".", ".", ".", "1960", "1970", "."]
    assert values("year", {"a.jsonl": records("year", "first", "second")}) == ["first", "second"]
