import pytest

from sw2v.corpus.formats.pdf import pdf_blocks
from sw2v.errors import InputError


def placed(blocks):
    return [(block.text, block.line) for block in blocks]


def shown(line):
    """A line of text or, after a %, PDF's own operators."""
    return line[1:] if line.startswith("%") else f"({line}) '"


def pdf(*pages):
    """A PDF with these lines of text on each page."""
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    faces = {"F": "Helvetica", "B": "Helvetica-Bold"}.items()
    fonts = "".join(f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{face}>>" for key, face in faces)
    font = f"<</Font<<{fonts}>>>>"
    for lines in pages:
        text = "BT /F 10 Tf 12 TL 50 700 Td " + " ".join(map(shown, lines)) + " ET"
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{font}{contents}>>",
            f"<</Length {len(text)}>>\nstream\n{text}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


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


def test_accents_join_only_the_letters_that_they_stand_over(prose):
    # In the standard encoding \302 is an acute, \310 a diaeresis and \365 a dotless i.
    tex = r"%[(The caf)-110(\302)443(e is na)20(\310)313(\365)-10(ve, and it\302s shut.)]TJ"
    assert prose(pdf([tex]), "a.pdf") == [(1, "The café is naïve, and it\xb4s shut.")]


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [
        ("gravity", "driven", "gravity-driven"),
        ("water", "tight", "water-tight"),
        ("non", "Newtonian", "non-Newtonian"),
        ("with", "out", "without"),
        ("under", "stand", "understand"),
        ("gla", "cial", "glacial"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line_stays_if_it_belongs(prose, first, second, whole):
    known = "Water is tight with us; stand out under it for understanding."
    page = [f"This is the sort of flow that is {first}-", f"{second} all the year.", known]
    assert prose(pdf(page), "a.pdf")[0][1].startswith(
        f"This is the sort of flow that is {whole} all"
    )


def test_running_heads_go_and_a_sentence_runs_over_the_page(prose):
    bodies = [
        ["A moraine is a ridge of debris that a", "glacier leaves behind when it is re-"],
        ["treating. It may dam a lake for many years", "before it gives way."],
        ["An esker is a ridge of sand and gravel that", "a stream has left."],
        ["A kame is a mound of the same, which has", "no great length."],
    ]
    heads = ["Glaciers", "8 Moraines", "Glaciers", "10 Kames"]
    pages = [
        [head, "%0 -30 Td", *body, "%0 -500 Td", f"Page {number} of 4"]
        for number, (head, body) in enumerate(zip(heads, bodies, strict=True), 1)
    ]
    assert prose(pdf(*pages), "a.pdf") == [
        (
            1,
            "A moraine is a ridge of debris that a glacier leaves behind when it is retreating.",
        ),
        (2, "It may dam a lake for many years before it gives way."),
        (3, " ".join(bodies[2])),
        (4, " ".join(bodies[3])),
    ]


def test_fonts_give_marks(marked):
    line = "%/F 10 Tf (A ridge of debris is a ) ' /B 10 Tf (terminal moraine.) Tj"
    page = ["%/F 16 Tf (Ice) Tj 0 -12 Td", line]
    assert marked(pdf(page), "a.pdf") == [("HEADING", "Ice"), ("BOLD", "terminal moraine")]
