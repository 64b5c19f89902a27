import pytest

from sw2v.corpus.formats.html import html_blocks
from sw2v.corpus.formats.markdown import markdown_blocks
from sw2v.corpus.formats.pdf import pdf_blocks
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


def pdf(*pages):
    """A PDF with these lines of text on each page."""
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for lines in pages:
        text = "BT /F 10 Tf 12 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{font}{contents}>>",
            f"<</Length {len(text)}>>\nstream\n{text}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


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


def test_pdf_gives_paragraphs_with_their_pages():
    page = [
        "Treebanks",
        "A well-known treebank is a corpus of syn-",
        "tactic trees, and every one that is well-",
        "known has been used to train some parsers",
        "of English.",
        "A second paragraph starts here and it runs",
        "on to the next line.",
    ]
    assert placed(pdf_blocks(pdf(page, ["The end."]), "a.pdf")) == [
        ("Treebanks", 1),
        (
            "A well-known treebank is a corpus of syntactic trees, and every one that is "
            "well-known has been used to train some parsers of English.",
            1,
        ),
        ("A second paragraph starts here and it runs on to the next line.", 1),
        ("The end.", 2),
    ]


def test_a_scanned_or_broken_pdf_is_reported(caplog):
    assert placed(pdf_blocks(pdf([]), "scan.pdf")) == []
    assert "scan.pdf has no text layer" in caplog.text
    with pytest.raises(InputError, match=r"cut\.pdf: Failed to load"):
        list(pdf_blocks(pdf(["Text"])[:60], "cut.pdf"))
