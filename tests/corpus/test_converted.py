import pypandoc
import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.errors import InputError

PAGE = "<h1>Ice</h1><p>A <b>sérac</b> is a <i>block</i> of ice.</p><p>It may fall.</p>"


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "epub", "rst", "tex", "org", "adoc"])
def test_a_document_gives_its_prose_and_marks(parse, marked, tmp_path, suffix):
    file = tmp_path / f"made.{suffix}"
    options = ["--standalone"] if suffix == "rtf" else []
    options += ["--epub-title-page=false"] if suffix == "epub" else []
    writer = {"tex": "latex", "adoc": "asciidoc"}.get(suffix, suffix)
    pypandoc.convert_text(PAGE, writer, "html", options, outputfile=file)
    content, name = file.read_bytes(), f"a.{suffix}"
    texts = [paragraph.text for paragraph in parse(content, name)]
    assert texts == ["Ice", "A sérac is a block of ice.", "It may fall."]
    assert {("HEADING", "Ice"), ("BOLD", "sérac"), ("ITALIC", "block")} <= set(
        marked(content, name)
    )


LATEX = r"""\documentclass{article}\usepackage{amsmath}
\begin{document} % a comment
\section{Groups}\label{groups}

% Let it be so, says this comment.
A \term{monoid} is a set $M$ with a \fancy{nice product}\index{product}
and a unit, as in the caf\'e.

Let it be. Let it be so.

Let it be. \[ \frac{a}{b} \]
\begin{thebibliography}{}\bibitem{a} Cayley on groups.\end{thebibliography}
\end{document}"""


def test_latex_keeps_its_lines_and_the_words_in_unknown_macros(prose, marked):
    assert prose(LATEX, "a.tex") == [
        (3, "Groups"),
        (6, "A monoid is a set M with a nice product\nand a unit, as in the café."),
        (9, "Let it be. Let it be so."),
        (11, "Let it be."),
        (12, "Cayley on groups."),
    ]
    assert marked(LATEX, "a.tex") == [
        ("HEADING", "Groups"),
        ("TERM", "monoid"),
        ("BIBLIOGRAPHY", "Cayley on groups."),
    ]


def test_sphinx_roles(marked):
    page = "A :dfn:`tree` is a :term:`graph <graphs>`; see :func:`~walk`.\n\nTill\n   Debris.\n"
    assert marked(page, "a.rst") == [
        ("TERM", "tree"),
        ("TERM", "graph"),
        ("CODE", "walk"),
        ("LIST_TERM", "Till"),
        ("LIST_DESCRIPTION", "Debris."),
    ]


def test_rtf_is_read_in_the_code_page_of_each_font(prose):
    fonts = r"{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}}"
    body = r"\f0 Caf\'e9 {\f1 \'eb\u1105\'b8\'e4} na\'efve." + "\\\nTwo."
    document = rf"{{\rtf1\ansi\ansicpg1252{fonts}\pard{body}}}"
    assert prose(document, "a.rtf") == [(1, "Café лёд naïve."), (2, "Two.")]
    assert prose("{\\rtf1 Café лёд}".encode("utf-8-sig"), "a.rtf") == [(1, "Café лёд")]


@pytest.mark.parametrize(
    ("name", "include"),
    [
        ("a.tex", "\\input{OTHER}"),
        ("a.rst", ".. include:: OTHER"),
        ("a.rst", ".. raw:: html\n   :file: OTHER"),
        ("a.rst", ".. csv-table::\n   :file: OTHER"),
        ("a.org", '#+INCLUDE: "OTHER"'),
        ("a.adoc", "include::OTHER[]"),
    ],
)
def test_no_other_file_is_included(prose, tmp_path, name, include):
    (tmp_path / "other.tex").write_text("Hidden words.")
    document = "Own words.\n\n" + include.replace("OTHER", str(tmp_path / "other.tex")) + "\n"
    assert prose(document, name) == [(1, "Own words.")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", "PK cut short", "damaged or has a password"),
        ("a.epub", "PK cut short", "truncated or damaged"),
        ("a.tex", "\\begin{itemize}\n\\item Open", "cannot be read as latex.*line"),
    ],
)
def test_a_broken_document_is_named(parse, name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        parse(content, name)


def test_documents_converted_side_by_side_keep_their_order(tmp_path):
    files = [tmp_path / f"{number}.{'rst' if number % 3 else 'txt'}" for number in range(15)]
    for number, file in enumerate(files):
        file.write_text(f"Text {number}")
    (shard,) = build_shards(files, TextSettings())
    sentences = map(shard.sentence, range(shard.sentence_count))
    assert [one[:2] for one in sentences] == [(f"Text {n}", str(f)) for n, f in enumerate(files)]
