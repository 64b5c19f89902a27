import io
import json
import subprocess
import sys

import pytest
from gensim.models import KeyedVectors

from sw2v.cli import main
from sw2v.io.terminal import plain
from sw2v.model.results import Tag


@pytest.fixture
def command(folder, capsys, monkeypatch):
    """Runs sw2v and returns its lines. The exit status must be the one given."""
    monkeypatch.setenv("SW2V_MODEL", str(folder))

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, arguments)))
        assert stopped.value.code == status
        printed = capsys.readouterr()
        lines = (printed.err if status else printed.out).splitlines()
        return list(map(json.loads, lines)) if "--json" in arguments else lines

    return run


@pytest.mark.parametrize(
    "name", ["neighbors", "similarity", "senses", "disambiguate", "export", "evaluate", "define"]
)
def test_each_command_has_help(command, name):
    assert command(name, "--help")[0].startswith(f"Usage: sw2v {name}")


def test_queries_print_what_python_returns(command, model):
    printed = command("neighbors", "bank.n.01", "-n", 3, "--kind", "senses", "--json")
    expected = model.most_similar("bank.n.01", 3, "senses")
    assert [(near["key"], near["similarity"]) for near in printed] == expected
    assert command("neighbors", "bank")[0].split() == ["key", "similarity", "gloss"]
    assert command("similarity", "bank", "river") == [f"{model.similarity('bank', 'river'):.3f}"]
    assert command("senses", "bank", "--json") == [s._asdict() for s in model.senses("bank")]


def test_tags_name_their_line_and_column(command, tmp_path, monkeypatch):
    text = 'The "river" bank\r\n\r\nCafé cash, and\r\nice cream\r\n'
    (tmp_path / "text.txt").write_bytes(text.encode("utf-8-sig"))
    tags = command("disambiguate", tmp_path / "text.txt", "--json")
    words = [text.splitlines()[tag["line"] - 1][tag["start"] : tag["end"]] for tag in tags]
    assert words == [tag["text"] for tag in tags] == ["river", "bank", "cash", "ice cream"]

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    header, *rows = (line.split("\t") for line in command("disambiguate", "-"))
    piped = [tag | {"source": "<stdin>"} for tag in tags]
    assert (header, rows) == (list(tags[0]), [list(map(str, tag.values())) for tag in piped])
    (tag,) = command("disambiguate", "--text", "Some\nof the cash", "--json")
    assert (tag["line"], tag["start"], tag["synset"]) == (2, 7, "money.n.01")


def test_tags_of_folders_globs_and_files_name_their_source(command, tmp_path):
    (tmp_path / "in").mkdir()
    files = [tmp_path / name for name in ("in/a.txt", "b.md", "c.csv")]
    for file, text in zip(files, ["Café bank", "*river*", "id,body\n1,cash"], strict=True):
        file.write_text(text, encoding="cp1252")
    given = ["disambiguate", tmp_path / "in", tmp_path / "*.md", files[2], "--json"]
    tags = command(*given, "--field", "body", "--encoding", "cp1252")
    assert [tag["source"] for tag in tags] == list(map(str, files))
    assert list(tags[0])[:8] == ["line", *Tag._fields]
    message = " ".join(command(*given[:-1], status=1))
    assert "a.txt" in message and "c.csv" in message


def test_export_takes_its_format_from_the_suffix(command, tmp_path):
    command("export", tmp_path / "few.bin", "--kinds", "words", "--limit", 4)
    assert len(KeyedVectors.load_word2vec_format(tmp_path / "few.bin", binary=True)) == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["neighbors", "rivr"], "Did you mean river"),
        (["senses", "bank", "-m", "nowhere"], "not a saved model"),
        (["disambiguate"], "Give either a file"),
        (["disambiguate", "missing.txt"], "matches no file"),
    ],
)
def test_a_mistake_is_one_line(command, arguments, message):
    (line,) = command(*arguments, status=1)
    assert message in line


def test_control_characters_do_not_reach_the_terminal():
    assert plain("a\x1b[2Jb\tc\N{RIGHT-TO-LEFT OVERRIDE}é") == "a [2Jb c é"


def test_a_neighbour_query_imports_nothing_heavy(folder):
    code = (
        "import sys, sw2v.cli as c; c.app(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    line = [sys.executable, "-c", code, "neighbors", "bank.n.01", "-m", folder]
    loaded = set(subprocess.run(line, capture_output=True, text=True, check=True).stdout.split())
    assert "numpy" in loaded
    assert not loaded & {"numba", "scipy", "spacy", "snakemake", "pydantic", "gensim", "nltk"}


def test_a_guess_is_made_only_on_request_and_is_marked(command):
    assert "Did you mean" in command("neighbors", "acount", status=1)[0]
    (near,) = command("neighbors", "acount", "--guess", "-n", 1, "--json")
    assert (near["key"], near["guessed"]) == ("account", True)
