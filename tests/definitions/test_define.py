import inspect
import json

import pytest

import sw2v
from sw2v import cli
from sw2v.config.sections.definitions import DefinitionSettings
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


@pytest.fixture(scope="module")
def extractor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("define")
    nouns = ["wrench", "kettle", "ladder", "barrel", "lantern", "shovel", "anchor", "basket"]
    rows = [f"A {noun} is a tool that people use for work.\tdef\n" for noun in nouns]
    rows += [f"She dropped the {noun} and ran home.\tnodef\n" for noun in nouns]
    (folder / "seeds.tsv").write_text("".join(rows))
    settings = DefinitionSettings(seeds=[str(folder / "seeds.tsv")], rounds=0)
    build_extractor([], settings).save(folder / "extractor")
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


def test_the_command_and_the_config_share_one_default():
    default = inspect.signature(cli.define.define).parameters["min_score"].default
    assert default == DefinitionSettings().min_score


def test_a_text_full_of_definitions_makes_each_likelier(extractor):
    doubtful = "Latency is the time between a request and its response. "
    among_definitions, among_news = (
        sw2v.define(doubtful + f"{other} " * 20, extractor, min_score=0)[0]
        for other in (MORAINE["sentence"], "Rain fell all night.")
    )
    assert among_definitions.term == among_news.term == "Latency"
    assert among_definitions.score > among_news.score + 0.1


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
