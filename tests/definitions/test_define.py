import json
import os
import shutil
import sys
from itertools import product
from pathlib import Path
from subprocess import check_output

import pytest

import sw2v
from sw2v import cli
from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.definitions.labelled import Example
from sw2v.definitions.stage import build_extractor

TEXT = """\
Rain fell all night.

We met at noon. A moraine is a ridge of debris that a glacier leaves behind.

This paper is a study of ice. The equilibrium line altitude (ELA) rose.
"""
MORAINE = {
    "term": "moraine",
    "definition": "a ridge of debris that a glacier leaves behind",
    "sentence": "A moraine is a ridge of debris that a glacier leaves behind.",
    "line": 3,
}
PARTS = [
    ("valve", "pump", "bolt", "gasket", "flange", "hose"),
    ("part", "problem", "moving component", "small metal fitting", "feature"),
    ("engine", "story", "system that cools the engine"),
]


@pytest.fixture(scope="module")
def extractor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("define")
    build_extractor([], DefinitionSettings()).save(folder / "extractor")
    return folder / "extractor"


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(["define", *map(str, arguments)])
    return stop.value.code, *capsys.readouterr()


def test_a_string_gives_definitions_in_reading_order(extractor):
    moraine, acronym = sw2v.define(TEXT, extractor)
    assert vars(moraine).items() >= MORAINE.items()
    assert (acronym.term, acronym.definition) == ("ELA", "equilibrium line altitude")
    assert sw2v.define(TEXT, extractor, min_score=moraine.score) == [moraine]


@pytest.mark.parametrize(
    "text", ["", " \n", "...", "Rain fell.", "A gasket is a " + "big " * 10_000]
)
def test_text_without_definitions_gives_none(extractor, text):
    assert sw2v.define(text, extractor) == []


def test_the_command_prints_what_the_function_returns(extractor, tmp_path, capsys):
    file = tmp_path / "notes.txt"
    file.write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    status, printed, _ = run(capsys, file, "--extractor", extractor, "--json")
    records = [json.loads(line) for line in printed.splitlines()]
    assert status == 0
    assert records[0].items() >= MORAINE.items()
    assert [record["score"] for record in records] == [
        found.score for found in sw2v.define(file, extractor)
    ]


def test_the_command_cuts_where_the_function_does(tmp_path, capsys):
    remarks = [f"The {thing} is a {kind} of the {place}." for thing, kind, place in product(*PARTS)]
    (tmp_path / "notes.txt").write_text("\n".join(remarks))
    scores, shown = (
        [
            json.loads(line)["score"]
            for line in run(capsys, tmp_path, "--json", *more)[1].splitlines()
        ]
        for more in (["--min-score", "0"], [])
    )
    assert shown == [one.score for one in sw2v.define(tmp_path)]
    assert 0 < len(shown) < len(scores)


def test_folders_globs_and_several_files_name_each_source(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ice").mkdir()
    for name in ("ice/a.txt", "ice/b.md", "c.txt", "d.text"):
        (tmp_path / name).write_text(MORAINE["sentence"])
    _, printed, _ = run(capsys, "d.text", "ice", "*.txt")
    sources = [line.split()[0] for line in printed.splitlines()]
    assert sources == ["source", "d.text", "ice/a.txt", "ice/b.md", "c.txt"]
    assert [one.source for one in sw2v.define(Path("ice"))] == ["ice/a.txt", "ice/b.md"]


def test_a_table_and_another_encoding(tmp_path, capsys):
    text = "body\nA névé is a field of snow that turns into ice.\n"
    (tmp_path / "notes.csv").write_text(text, encoding="cp1252")
    _, printed, _ = run(capsys, tmp_path, "--field", "body", "--encoding", "cp1252", "--json")
    assert json.loads(printed)["term"] == "névé"


def test_no_parser_and_no_data_are_needed(tmp_path):
    script = (
        f"import sys, sw2v; print(sw2v.define({MORAINE['sentence']!r})[0].term);"
        "print(*{'spacy', 'torch', 'nltk', 'sklearn_crfsuite'} & {*sys.modules})"
    )
    environment = os.environ | {"SW2V_DATA": str(tmp_path)}
    assert check_output([sys.executable, "-c", script], env=environment).split() == [b"moraine"]


def test_seeds_move_the_scores(labelled_file, tmp_path):
    things = [
        f"{colour} {thing}"
        for colour in ("red", "flat", "round", "long", "twin")
        for thing in PARTS[0]
    ]
    unwanted = [f"A {thing} is a part that we sell in our shop." for thing in things]
    wanted = [f"A {thing} is a device which moves water between tanks." for thing in things]
    seeds = [Example(text, text in wanted) for text in (*wanted, *unwanted)]
    build_extractor([], DefinitionSettings(seeds=labelled_file(seeds))).save(tmp_path / "own")
    text = "A brass tap is a part that we sell in our shop."
    before, after = (sw2v.define(text, one, min_score=0)[0] for one in (None, tmp_path / "own"))
    assert after.score < before.score - 0.1


def test_an_extractor_of_the_first_release_still_serves(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("extractor-1.zip"), tmp_path)
    assert vars(sw2v.define(TEXT, tmp_path / "extractor")[0]).items() >= MORAINE.items()


def test_markdown_keeps_its_line_numbers(extractor, tmp_path):
    file = tmp_path / "notes.md"
    file.write_text("# Ice\n\n" + MORAINE["sentence"].replace("moraine", "**moraine**"))
    (found,) = sw2v.define(file, extractor)
    assert vars(found).items() >= MORAINE.items()


def test_a_file_name_is_not_taken_for_text(extractor, tmp_path):
    (tmp_path / "notes.txt").write_text(TEXT)
    with pytest.raises(sw2v.Sw2vError, match="Path"):
        sw2v.define(str(tmp_path / "notes.txt"), extractor)


def test_mistakes_get_one_message(extractor, tmp_path, capsys):
    status, _, message = run(capsys, tmp_path / "absent.txt", "--extractor", extractor)
    assert (status, message.count("\n")) == (1, 1)
    assert "absent.txt" in message
    with pytest.raises(sw2v.Sw2vError, match="not a saved definition extractor"):
        sw2v.define(TEXT, tmp_path)
    with pytest.raises(sw2v.Sw2vError, match="from 0 to 1"):
        sw2v.define(TEXT, extractor, min_score=50)
