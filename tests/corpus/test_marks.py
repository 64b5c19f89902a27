import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import save_shards
from sw2v.corpus.marks import Mark
from sw2v.corpus.shard import load_shards


@pytest.fixture
def marks(tmp_path):
    """The marked texts of a file by kind, after a trip through a saved shard."""

    def marks(name, content):
        (tmp_path / "first.txt").write_text("Zürich comes first.", encoding="utf-8")
        (tmp_path / name).write_text(content, encoding="utf-8")
        save_shards([tmp_path / "first.txt", tmp_path / name], TextSettings(), tmp_path / "shards")
        (shard,) = load_shards(tmp_path / "shards")
        assert shard.marks.tolist() == sorted(shard.marks.tolist())
        return {
            kind.name: [shard.text[start:end].tobytes().decode() for start, end in spans]
            for kind in Mark
            if len(spans := shard.marked(kind))
        }

    return marks


def test_html(marks):
    page = """<div class="toc"><dl><dt>Ice</dt></dl></div><h1>Ice</h1>
    <p>Névé is <dfn> firn
      snow </dfn>, <b>not <i>yet</i></b> <b>ice</b>; see <code>melt()</code>
      and <em class="firstterm">sérac</em>.</p>
    <dl><dt>Till<dd><p>Debris.<p>Unsorted.</dl>
    <div class="bibliography"><p>Agassiz, Études.</div>"""
    assert marks("a.html", page) == {
        "TERM": ["firn\nsnow", "sérac"],
        "BOLD": ["not yet", "ice"],
        "ITALIC": ["yet", "sérac"],
        "HEADING": ["Ice"],
        "LIST_TERM": ["Till"],
        "LIST_DESCRIPTION": ["Debris.", "Unsorted."],
        "CODE": ["melt()"],
        "BIBLIOGRAPHY": ["Agassiz, Études."],
    }


def test_markdown(marks):
    page = (
        "# Ice\n\nA <title> of **névé**, *firn*, `melt()` or <dfn>sérac</dfn>.\n\n"
        "Till\n: Debris.\n\n"
        "## 7. References\n\n- Agassiz (1840). Études.\n\n## Later\n\nIt melted in 1990.\n"
    )
    assert marks("a.md", page) == {
        "TERM": ["sérac"],
        "BOLD": ["névé"],
        "ITALIC": ["firn"],
        "HEADING": ["Ice", "7. References", "Later"],
        "LIST_TERM": ["Till"],
        "LIST_DESCRIPTION": ["Debris."],
        "CODE": ["melt()"],
        "BIBLIOGRAPHY": ["Agassiz (1840). Études."],
    }


def test_a_chapter_on_references_is_no_bibliography(marks):
    assert marks("a.md", "# References\n\nA reference is an alias.") == {"HEADING": ["References"]}


def test_marks_follow_a_long_paragraph_into_its_pieces(marks):
    found = marks("a.html", "<p><i>" + "The café has a <b>sérac</b> now. " * 900)
    assert found["BOLD"] == ["sérac"] * 900
    assert len(found["ITALIC"]) == 3
    assert "".join(found["ITALIC"]) == ("The café has a sérac now. " * 900).strip()


def test_plain_text_has_no_marks(marks):
    assert marks("a.txt", "A *star* and <b>tags</b>.") == {}
