import json

import pytest

from sw2v.corpus.formats.html import html_blocks
from sw2v.corpus.formats.markdown import markdown_blocks
from sw2v.errors import InputError

MARKDOWN = """\
---
title: Hidden
---
# A *heading*

A **tree**bank is [a corpus](https://example.org) of
`parsed` text &amp; more. ![logo](logo.png)

```python
hidden = 1
```

- One item
- Another<br>item

| Term | Meaning |
| --- | --- |
| cell | a box |

<div>
<p>Raw <b>HTML</b></p></div>
"""

HTML = """\
<!DOCTYPE html>
<html><head><title>Hidden</title><meta charset="utf-8">
<style>p { color: red }</style></head>
<body><nav><a href="/">Home</a></nav>
<h1>Café &amp; bar</h1>
<p>
  A <b>tree</b>bank   is a corpus.<sup><a href="#1">[1]</a></sup>
  It has <!-- hidden -->trees.
<p>Unclosed<script>var hidden = "<p>";
</script>
<ul><li>One<li>Two<br>halves<br><br>Three</ul>
Loose text
"""


def placed(blocks):
    return [(block.text, block.line) for block in blocks]


def test_markdown_gives_prose_with_its_lines():
    assert placed(markdown_blocks(MARKDOWN, "a.md")) == [
        ("A heading", 4),
        ("A treebank is a corpus of\nparsed text & more.", 6),
        ("One item", 13),
        ("Another item", 14),
        ("Term", 16),
        ("Meaning", 16),
        ("cell", 18),
        ("a box", 18),
        ("Raw HTML", 21),
    ]


def test_html_gives_prose_with_its_lines():
    assert placed(html_blocks(HTML, "a.html")) == [
        ("Café & bar", 5),
        ("A treebank is a corpus.\nIt has trees.", 7),
        ("Unclosed", 9),
        ("One", 11),
        ("Two halves", 11),
        ("Three", 11),
        ("Loose text", 12),
    ]


def test_html_that_is_empty_long_deep_or_runs_on_past_its_end():
    assert placed(html_blocks("", "")) == list(html_blocks("<!-- nothing -->", "")) == []
    assert placed(html_blocks("<p>a</p>\n" * 70_000, ""))[-1] == ("a", 70_000)
    with pytest.raises(InputError, match=r"deep\.html: cannot be read as HTML"):
        list(html_blocks("<div>unclosed" * 3000, "deep.html"))
    pages = "<html><body><p>One</p></body></html>\n<html><body><p>Two</p></body></html>"
    assert placed(html_blocks(pages, "")) == [("One", 1), ("Two", 2)]


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ('<meta charset="windows-1252">', "cp1252"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">', "cp1252"),
        ('<meta charset="windows-1252">', "utf-8"),
        ('<?xml version="1.0" encoding="windows-1250"?>', "cp1250"),
        ("", "utf-16"),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "a.xml"])
def test_a_document_may_declare_its_encoding(prose, head, encoding, name):
    inside, before = ("", head) if "xml" in head else (head.replace(">", "/>"), "")
    page = f"{before}<html>{inside}<p>A “café”</p></html>"
    assert prose(page.encode(encoding), name) == [(1, "A “café”")]


def test_a_notebook_gives_its_markdown_by_cell(prose):
    cells = [
        {"cell_type": "code", "source": "x = 1", "outputs": [{"data": {"image/png": "iVBORw0K"}}]},
        {"cell_type": "markdown", "source": ["# Ice\n", "Pay $5 or $6 for $n$\n", "$\\pi r$ ice."]},
    ]
    found = prose(json.dumps({"cells": cells}), "a.ipynb")
    assert found == [(2, "Ice"), (2, "Pay $5 or $6 for n ice.")]


TEI = """<?xml version="1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Hidden</title></teiHeader>
<text><head>Ice</head>
<p>A <term>s&eacute;rac</term> in <title>Alps</title> is <hi rend="bold">a</hi>
<choice><sic>blok</sic><corr>block</corr></choice>.</p>
<list type="gloss"><label>Till</label><item>Debris</item></list>
<listBibl><bibl>Agassiz</bibl></listBibl></text></TEI>"""


def test_tei(prose, marked):
    assert prose(TEI, "a.xml") == [
        (3, "Ice"),
        (4, "A sérac in Alps is a\nblock."),
        (6, "Till"),
        (6, "Debris"),
        (7, "Agassiz"),
    ]
    assert marked(TEI, "a.xml") == [
        ("HEADING", "Ice"),
        ("TERM", "sérac"),
        ("BOLD", "a"),
        ("LIST_TERM", "Till"),
        ("LIST_DESCRIPTION", "Debris"),
        ("BIBLIOGRAPHY", "Agassiz"),
    ]


def test_xml_of_an_unknown_vocabulary(prose):
    page = "<all><doc><by>Ann</by><says>An <x>ice</x>berg.</says></doc></all>"
    assert prose(page, "a.xml") == [(1, "Ann"), (1, "An iceberg.")]
    with pytest.raises(InputError, match="line 2: is not well-formed XML"):
        prose("<a>\n<b></a>", "a.xml")


def test_xml_entities_are_not_resolved(prose, tmp_path):
    (tmp_path / "other.txt").write_text("Hidden")
    entities = f'<!ENTITY a SYSTEM "{tmp_path}/other.txt"><!ENTITY b "Hidden">'
    page = f"<!DOCTYPE p [{entities}]><p>One &a; &b; &c; &amp; two</p>"
    assert prose(page, "a.xml") == [(1, "One & two")]


def test_mail_gives_its_subject_and_body(prose):
    message = (
        "From: a@example.org\nSubject: =?utf-8?q?N=C3=A9v=C3=A9?=\n"
        "Content-Type: multipart/mixed; boundary=B\n\n--B\n"
        "Content-Type: text/plain; charset=latin-1\nContent-Transfer-Encoding: quoted-printable\n\n"
        "The caf=E9 on the ri=\nver.\n--B\n"
        "Content-Type: image/png\nContent-Transfer-Encoding: base64\n\niVBORw0K\n--B--\n"
    )
    for saved in (message, message.replace("\n", " \r")):
        assert prose(saved, "a.eml") == [(1, "Névé"), (2, "The café on the river.")]


def test_subtitles_give_whole_sentences(prose):
    cues = "1\n00:01,0 --> 00:03,0\n<i>The river\nbank</i>\n\n2\n00:04,0 --> 00:06,0\nwas high.\n"
    assert prose(cues, "a.srt") == [(3, "The river bank was high.")]
    assert prose("WEBVTT\n\nNOTE hidden\n\n00:01.0 --> 00:02.0\n<v Al>Yes", "a.vtt") == [(6, "Yes")]


def test_conllu_gives_its_sentences(prose):
    def row(number, form, misc="_"):
        return "\t".join([number, form, *"_______", misc]) + "\n"

    stated = "# sent_id = 1\n# text = Boats float.\n" + row("1", "Boats")
    forms = row("1-2", "Al") + row("1", "A") + row("2", "il") + row("3", "mare", "SpaceAfter=No")
    found = prose(f"{stated}\n{forms}{row('4', '.')}", "a.conllu")
    assert found == [(2, "Boats float."), (5, "Al mare.")]
