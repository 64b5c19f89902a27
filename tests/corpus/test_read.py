import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import textwrap
import zipfile

import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.formats import source
from sw2v.corpus.layout import MAX_PARAGRAPH
from sw2v.corpus.read import read_paragraphs
from sw2v.errors import InputError

PROSE = [
    "A treebank is a corpus in which every sentence has been given its syntactic structure. "
    "Linguists query treebanks, and engineers train their parsers on them in Zürich.",
    "Notes",
    "The river had worn its bank away over many winters, so that the old mill stood in the water "
    "whenever it rained. Nobody had ground any corn there for fifty years.",
]
CLEAN = "\n".join(PROSE).encode() + b"\n"


def unwrapped(paragraphs):
    return [" ".join(paragraph.text.split()) for paragraph in paragraphs]


def placed(paragraphs):
    return [(paragraph.line, paragraph.text) for paragraph in paragraphs]


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(content):
    buffer, entry = io.BytesIO(), tarfile.TarInfo("./a.txt")
    entry.size = len(content)
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


PACKERS = {
    "a.txt.gz": gzip.compress,
    "a.BZ2": bz2.compress,
    "a.txt.xz": lzma.compress,
    "a.zip": lambda content: zipped({"in/a.txt": content, "__MACOSX/._a.txt": b"\0"}),
    "a.tgz": tarred,
}


@pytest.mark.parametrize("name", PACKERS)
def test_archives_read_as_the_plain_file(parse, name):
    assert placed(parse(PACKERS[name](CLEAN), name)) == list(enumerate(PROSE, 1))


@pytest.mark.parametrize("name", PACKERS)
@pytest.mark.parametrize("lost", [4, 60])
def test_a_truncated_archive_is_refused(parse, name, lost):
    with pytest.raises(InputError, match=f"{name}.*truncated or damaged"):
        parse(PACKERS[name](CLEAN)[:-lost], name)


def test_members_are_named_and_read_by_their_own_formats(parse, tmp_path):
    archive = zipped({"b.md": "*Two*", "a.jsonl.gz": gzip.compress(b'{"text": "One"}')})
    found = [(paragraph.file, paragraph.text) for paragraph in parse(archive, "x.zip")]
    assert found == [(f"{tmp_path}/x.zip/a.jsonl.gz", "One"), (f"{tmp_path}/x.zip/b.md", "Two")]


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        CLEAN[:-1],
    ],
)
def test_files_as_people_save_them(parse, content):
    assert placed(parse(content)) == list(enumerate(PROSE, 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN * 100 + "café\n".encode("latin-1"), "line 301: byte 0xe9 is not UTF-8"),
        (CLEAN.decode().encode("utf-16"), "binary data or UTF-16"),
        (b"fine\n\0\0\0", "line 2: this is binary"),
        (random.Random(0).randbytes(5000), "binary"),
    ],
    ids=["latin-1", "utf-16", "zeros", "noise"],
)
def test_what_is_not_utf8_text_is_refused(parse, content, message):
    with pytest.raises(InputError, match=message):
        parse(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: cannot be opened"):
        next(read_paragraphs(tmp_path / "gone.txt", TextSettings()))


@pytest.mark.parametrize("width", [40, 72, 100])
@pytest.mark.parametrize(("between", "indent"), [("\n\n", ""), ("\n \n", ""), ("\n", "    ")])
def test_hard_wrapping_is_recognised(parse, width, between, indent):
    text = between.join(textwrap.fill(one, width, initial_indent=indent) for one in PROSE * 150)
    found = parse(text)
    assert unwrapped(found) == PROSE * 150
    lines = text.split("\n")
    assert all(lines[one.line - 1] == one.text.split("\n")[0] for one in found)


@pytest.mark.parametrize(
    "lines",
    [
        ["The bank lent money.", "The river left its bank.", "A school of fish swam by."],
        ["the bank lent the school money", "the river left its bank today"] * 20,
        ["Banks in the U.S. lend more money", "Rivers in Europe leave their banks"] * 20,
        ["apple", "pear", "plum"],
    ],
    ids=["sentences", "unpunctuated", "headlines", "words"],
)
def test_short_lines_that_stand_alone_stay_apart(parse, lines):
    assert unwrapped(parse("\n".join(lines))) == lines


def test_a_file_may_change_its_layout(parse):
    wrapped = "\n\n".join(textwrap.fill(one, 50) for one in PROSE * 100)
    found = unwrapped(parse("One line alone.\n" * 500 + wrapped))
    assert found == ["One line alone."] * 500 + PROSE * 100


def test_a_stated_layout_is_obeyed(parse):
    text = "One.\nTwo.\n\nThree is wrapped over. It has\ntwo lines.\n"
    assert [one.line for one in parse(text, layout="lines")] == [1, 2, 4, 5]
    assert [one.line for one in parse(text, layout="wrapped")] == [1, 4]


@pytest.mark.parametrize("unit", ["word ", "A short sentence. ", "字字、", "x"])
@pytest.mark.parametrize("layout", ["auto", "wrapped"])
def test_a_long_line_is_parted_and_nothing_is_lost(parse, unit, layout):
    line = unit * (45_000 // len(unit))
    _, *pieces, last = parse(f"First\n\n{line}\n\nLast", layout=layout)
    assert "".join(piece.text for piece in pieces) == line.rstrip()
    assert last.line == 5
    for piece in pieces:
        assert piece.line == 3 and len(piece.text) <= MAX_PARAGRAPH
        assert piece.column % len(unit) == 0 and line.startswith(piece.text, piece.column)


def test_json_lines(parse):
    records = [{"meta": {"body": "One.\r\nTwo."}}, {"meta": {"body": None}}, {"meta.body": "é"}]
    content = "\n\n".join(map(json.dumps, records))
    assert placed(parse(content, "a.jsonl", field="meta.body")) == [
        (1, "One."),
        (1, "Two."),
        (5, "é"),
    ]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ('{"body": "x", "id": 1}', "has no 'text'.*it has 'body', 'id'"),
        ('{"text": 3}', "'text' is not a string"),
        ('{"text": "cut of', "is not JSON Lines"),
        ('[{"text": "x"}]', "is not JSON Lines"),
    ],
)
def test_a_bad_record_is_named(parse, record, message):
    with pytest.raises(InputError, match=f"line 2: {message}"):
        parse('{"text": "fine"}\n' + record, "a.jsonl")


@pytest.mark.parametrize("name", ["a.jsonl", "a.md", "a.html", "a.pdf"])
def test_a_document_past_the_limit_is_refused(parse, monkeypatch, name):
    monkeypatch.setattr(source, "MAX_DOCUMENT", 100)
    monkeypatch.setattr(source, "MAX_BINARY", 100)
    with pytest.raises(InputError, match="over the limit"):
        parse(json.dumps({"text": "word " * 30}), name)


@pytest.mark.parametrize("encoding", ["cp1252", "Latin-1", "UTF16", "utf-8-sig"])
@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.tex"])
def test_a_stated_encoding_is_obeyed(prose, encoding, name):
    assert prose("A café.".encode(encoding), name, encoding=encoding) == [(1, "A café.")]


def test_a_wrong_or_unknown_encoding_is_named(parse):
    with pytest.raises(InputError, match=r"marked as UTF-8, but text\.encoding is cp1252"):
        parse("A café.".encode("utf-8-sig"), encoding="cp1252")
    with pytest.raises(InputError, match="not UTF-16"):
        parse("A cafe..", encoding="utf-16")
    for name in ("klingon", "base64"):
        with pytest.raises(ValueError, match="not an encoding"):
            TextSettings(encoding=name)


def test_words_that_wikitext_splits_are_whole(prose):
    split = "A well @-@ known 1 @,@ 000 @.@ 5 m wall didn 't fall on van 't Hoff @ home ."
    whole = "A well-known 1,000.5 m wall didn't fall on van 't Hoff @ home ."
    assert prose(split) == prose(json.dumps({"text": split}), "a.jsonl") == [(1, whole)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.DOC", "Text", "an old Word file"),
        ("a.mbox", "From a@example.org", "a mailbox"),
        ("a.texi", "@node Top", "Texinfo"),
        ("a.txt", "{\\rtf1 Text}", r"not plain text.*\.rtf"),
        ("page", "<!doctype HTML><p>Text", r"not plain text.*\.html"),
    ],
)
def test_markup_that_is_not_read_is_refused_by_name(parse, name, content, message):
    with pytest.raises(InputError, match=message):
        parse(content, name)


def test_every_bad_member_of_an_archive_is_named(parse):
    with pytest.raises(InputError, match=r"(?s)2 files.*x\.zip/a\.txt.*x\.zip/c\.doc"):
        parse(zipped({"a.txt": b"\xff", "b.txt": "Fine.", "c.doc": ""}), "x.zip")
