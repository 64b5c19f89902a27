"""The authors' own signals: lists of terms, stressed terms and bibliographies."""

import pytest

import sw2v
from sw2v.glossary.entries import CONFIDENT

ENTRIES = {
    "anchor": "A heavy hook that keeps a boat in one place",
    "ballast": "Weight that is carried low down. It keeps the boat upright",
    "cleat": "Ropes are made fast to this fitting",
    "dinghy": "A small open boat that is towed behind a larger one",
    "fender": "Hung over the side to spare the hull",
    "galley": "Where the cooking is done on board",
    "halyard": "A rope that hoists a sail",
}
LAYOUTS = {
    "list.html": "<dl><dt>{}</dt><dd><p>{}.</p></dd></dl>\n",
    "headings.md": "## {}\n\n{}.\n\n",
    "bullets.md": "- **{}**: {}.\n",
    "colons.txt": "{}: {}.\n",
    "dashes.txt": "{} - {}.\n\n",
    "lines.txt": "{}\n{}.\n\n",
    "indented.txt": "{}\n    {}.\n\n",
    "asciidoc.txt": "{}::\n\t{}.\n\n",
}


def define(tmp_path, name, text, **options):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return sw2v.define(tmp_path / name, **options)


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_list_of_terms_gives_each_entry_once(tmp_path, name):
    found = define(tmp_path, name, "".join(LAYOUTS[name].format(*pair) for pair in ENTRIES.items()))
    assert [(one.term, one.definition) for one in found] == list(ENTRIES.items())
    assert min(one.score for one in found) >= CONFIDENT


def test_a_dialogue_is_no_list_of_terms(tmp_path):
    lines = ["Ann: I missed the bus.", "Bob: You should run faster.", "Cal: We can share a taxi."]
    lines += [
        "Dee: That will cost too much.",
        "Eve: Then let us walk there.",
        "Fay: I am tired now.",
    ]
    assert define(tmp_path, "play.txt", "\n".join(lines)) == []


def test_a_definition_keeps_the_link_that_is_its_head(tmp_path):
    link = '<a class="glossterm" href="#t"><em class="glossterm">datum</em></a>'
    page = f"<dl><dt>Key</dt><dd><p>A {link} that identifies one row of a table.</p></dd></dl>"
    (found,) = define(tmp_path, "page.html", page)
    assert (found.term, found.definition) == ("Key", "A datum that identifies one row of a table")


@pytest.mark.parametrize("tag", ["dfn", "b", "em"])
def test_a_stressed_term_is_likelier(tmp_path, tag):
    text = "<p>Déjà vu.  The  pump then sends {} back to the tank for another pass.</p>"
    text += f"<p>A <{tag}>weir</{tag}> is a low dam that raises the level of a river.</p>"
    plain, stressed = (
        {one.term: one.score for one in define(tmp_path, "a.html", text.format(term), min_score=0)}
        for term in ("grey water", f"<{tag}>grey water</{tag}>")
    )
    assert stressed["grey water"] > 2 * plain.get("grey water", 0)


def test_a_marked_bibliography_and_code_are_skipped(tmp_path):
    sentence = "A weir is a low dam that raises the level of a river."
    assert define(tmp_path, "a.html", f"<h1>Dams</h1><p>{sentence}</p>")
    page = f'<h1>Dams</h1><pre>{sentence}</pre><div class="bibliography"><p>{sentence}</p></div>'
    assert define(tmp_path, "a.html", page) == []


def test_a_clause_in_a_list_is_no_term(tmp_path):
    entries = ENTRIES | {"if it is windy": "A smaller sail that is set in place of the large one"}
    page = "".join(LAYOUTS["list.html"].format(*pair) for pair in entries.items())
    assert [one.term for one in define(tmp_path, "list.html", page)] == list(ENTRIES)
