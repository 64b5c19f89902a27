import csv
import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.errors import InputError
from sw2v.io.tables import Column, read_number, read_table, write_table

COLUMNS = [Column("term", ("word",)), Column("definition"), Column("note", optional=True)]
ROWS = [["café", "a place, with chairs", ""], ["kernel", 'a "similarity" function', ""]]
TSV = 'term\tdefinition\ncafé\ta place, with chairs\nkernel\ta "similarity" function\n'
CSV = 'term,definition\ncafé,"a place, with chairs"\nkernel,"a ""similarity"" function"\n'


def cells(tmp_path, content, columns=COLUMNS, name="table.txt"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row for _, row in read_table(path, columns, header_optional=True)]


@pytest.mark.parametrize(
    "content",
    [
        TSV,
        TSV.replace("é", "e\u0301"),
        '"café","a place, with chairs"\n"kernel","a ""similarity"" function"\n',
        CSV,
        "\ufeff" + CSV.replace("\n", "\r\n"),
        TSV.replace("\n", "\r"),
        TSV.replace("\t", ";"),
        TSV.replace("\t", " | "),
        TSV.replace("term\tdefinition", " Word \tDEFINITION:"),
        "Term and definition list\n\n" + CSV + ",\n\n",
        "# exported today\n" + TSV + "# the end\n",
        TSV.replace("\t", " | ").replace("\ncafé", "\n--- | ---\ncafé"),
        f"```csv\n{CSV}```\n",
        TSV.removeprefix("term\tdefinition\n"),
        TSV.replace("kernel", "term\tdefinition\nkernel"),
        'x\tdefinition\tterm\n1\ta place, with chairs\tcafé\n2\ta "similarity" function\tkernel',
    ],
)
def test_files_as_people_save_them_give_the_same_rows(tmp_path, content):
    assert cells(tmp_path, content) == ROWS


def test_compressed_tables_are_read(tmp_path):
    assert cells(tmp_path, gzip.compress(TSV.encode()), name="table.tsv.gz") == ROWS


def test_rows_know_their_lines_after_a_cell_with_a_line_break(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text('term,definition\n\na,"one\ntwo"\nb,three\n')
    assert list(read_table(path, COLUMNS)) == [(3, ["a", "one\ntwo", ""]), (5, ["b", "three", ""])]


def test_a_lone_quote_in_tsv_is_text(tmp_path):
    rows = cells(tmp_path, 'term\tdefinition\nditto\t" as a sign\ninch\ta unit\n')
    assert [row[1] for row in rows] == ['" as a sign', "a unit"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ("term,score\nkernel,1\n", "line 1: 'term,score' could be a header or a row"),
        ("Lexeme,Definition\nkernel,a function\n", "line 1: .* could be a header or a row"),
        ("Begriff;Sinn\nFirn;ein alter Schnee\nKar;eine Mulde im Berg\n", "could be a header"),
        ("kernel,a function\nword,definition\nx,y\n", "line 2: .* but line 1 above it"),
        ("kernel,a function; a measure\nfirn,snow; ice\n", "could each separate the cells"),
        ("term,note,definition,Notes\na,b,c,d\n", "'note' and 'Notes' could each be the note"),
        ("term,definition,\nkernel,a function, of two\n", "line 2: 3 cells under 2 headings"),
        ('term\tdefinition\na\t"of two\nb\tc\npipe\tof 12"\n', "line 2: .* closes on line 4"),
        ('term,definition\na,"of two\nb,c\npipe,of 12"\n', "line 2: .* closes on line 4"),
        ("term,definition\nkernel,a function, of two\n", "line 2: 3 cells under 2 headings"),
        ("kernel,a function, of two\n", "line 1: 3 cells, but without a header row"),
        ("term,definition,note\nkernel,a function, of two,\n", "line 2: 4 cells under 3"),
        ("term,definition\n,a function\n", "line 2: no term"),
        ('term,definition\nkernel,"a function\n', "line 2: a quote is not closed"),
        (TSV.encode("utf-16"), "not UTF-8"),
    ],
)
def test_unclear_files_name_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        cells(tmp_path, content)


def test_a_truncated_archive_is_one_error(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        cells(tmp_path, gzip.compress(TSV.encode())[:-12], name="table.tsv.gz")


def test_a_first_row_without_a_header_is_never_lost_in_silence(tmp_path, caplog):
    rest = "firn,old snow\nserac,a block of ice\n"
    assert cells(tmp_path, '"ice\nfall",a steep part\n' + rest)[0][0] == "ice\nfall"
    with pytest.raises(InputError, match="line 1: no term"):
        cells(tmp_path, ",a steep part\n" + rest)
    assert len(cells(tmp_path, "icefall,\n" + rest)) == 2
    scored = [Column("word"), Column("score", numeric=True)]
    assert cells(tmp_path, "\nword,points\nfirn,1\nserac,2\n", scored)[0] == ["firn", "1"]
    assert [message.split(", ", 1)[1] for message in caplog.messages] == [
        "line 1: skipped as a title.",
        "line 2: taken for headings of word, score, in this order.",
    ]
    assert cells(tmp_path, "#tag,a label\n" + rest)[0][0] == "#tag"


def test_the_separator_is_the_one_in_every_row(tmp_path):
    rows = cells(tmp_path, "kernel,a function; a measure\nfirn,snow; ice\nparser,a program\n")
    assert [row[0] for row in rows] == ["kernel", "firn", "parser"]


def test_below_a_header_a_row_of_other_headings_is_data(tmp_path):
    assert cells(tmp_path, CSV + "word,definition\n") == [*ROWS, ["word", "definition", ""]]


def test_ignored_columns_are_named(tmp_path, caplog):
    assert cells(tmp_path, ",term,word,definition,Owner\n0,a,b,c,d\n") == [["a", "c", ""]]
    assert "line 1: ignored column 1, 'word', 'Owner'." in caplog.text


@pytest.mark.parametrize(("cell", "number"), [("1.5", 1.5), ("1,5", 1.5), ("\u22122e1", -20)])
def test_numbers(cell, number):
    assert read_number("file", 1, cell) == number


@pytest.mark.parametrize("cell", ["1,234", "nan", "inf", "about 3", ""])
def test_unclear_numbers_are_refused(cell):
    with pytest.raises(InputError, match="file, line 7"):
        read_number("file", 7, cell)


TEXT = st.text(alphabet="ab1 =+-@'\"\t\n,;é", max_size=8).map(str.strip)
# A tab after a line break is refused, as it looks like another row.
TEXT = TEXT.filter(lambda text: "\t" not in text.partition("\n")[2])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(TEXT.filter(bool), TEXT.filter(bool), TEXT), max_size=4))
def test_written_tables_read_back_and_hold_no_formula(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "written.tsv"
    write_table(path, ["term", "definition", "note"], rows)
    assert [tuple(row) for _, row in read_table(path, COLUMNS)] == rows
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.reader(file, delimiter="\t"):
            assert len(row) == 3
            for cell in row:
                if cell.startswith(tuple("=+-@")):
                    float(cell.replace(",", "."))
