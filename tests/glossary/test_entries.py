import pytest

from sw2v.errors import ConfigError, InputError
from sw2v.glossary.editions import refuse_as_own
from sw2v.glossary.entries import Entry, read_glossary, write_glossary


def read(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    return read_glossary(tmp_path / "mine.csv")


def test_a_written_glossary_reads_back(tmp_path):
    entries = [
        Entry("LSTM", '"a" network', 0.75, "a b.txt", 3, "It is so.", ("x", "y z"), "network"),
        Entry("=SUM(A1)", "-1 or less", pos="v"),
    ]
    write_glossary(tmp_path / "glossary.tsv", entries)
    lines = (tmp_path / "glossary.tsv").read_text().splitlines()
    assert lines[0].startswith("term\tdefinition\tscore\tsource\tline\tsentence")
    assert lines[2].startswith("'=SUM(A1)\t'-1 or less")
    assert read_glossary(tmp_path / "glossary.tsv") == entries


@pytest.mark.parametrize(
    "text",
    [
        'Meaning;Headword;Synonyms;Owner\r\n"a corpus\nof trees";tree\u00a0bank;"TB; PTB";me\r\n',
        "Keyword,Abbreviation,Definition,Synonym\ntree bank,TB,a corpus of trees,PTB\n",
        "My terms\n\nterm\tdefinition\tacronym\ntree bank\ta corpus of trees\tTB|PTB\n\t\t\n",
    ],
)
def test_a_spreadsheets_glossary(tmp_path, text):
    assert read(tmp_path, text) == [Entry("tree bank", "a corpus of trees", variants=("TB", "PTB"))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a corpus of parsed sentences,treebank\n", "the terms look like definitions"),
        ("term,definition\n---,a line\n", "line 2: the term '---' has no letter"),
        ("term,definition,score\ntreebank,a corpus,high\n", "line 2: 'high' is not clearly"),
    ],
)
def test_unclear_glossaries(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_the_extracted_file_cannot_be_the_users_own(tmp_path):
    extracted = tmp_path / "glossary.tsv"
    (tmp_path / "link.tsv").symlink_to(extracted)
    refuse_as_own(str(tmp_path / "copy.tsv"), str(extracted))
    with pytest.raises(ConfigError, match="taken as corrections"):
        refuse_as_own(str(tmp_path / "link.tsv"), str(extracted))


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("mud wedge (MW)", ["mud wedge", "MW"]),
        ("mud wedge(MW)", ["mud wedge", "MW"]),
        ("mud wedge [MW; MWdg]", ["mud wedge", "MW", "MWdg"]),
        ("MW (mud wedge)", ["MW", "mud wedge"]),
        ("revolutions per minute (rpm)", ["revolutions per minute", "rpm"]),
        ("tidal range (TR) gauge", ["tidal range gauge", "TR gauge"]),
        ("kernel (computing)", ["kernel"]),
        ("MW (geology)", ["MW"]),
        ("tax code (US)", ["tax code"]),
        ("extensible markup language (XML)", ["extensible markup language", "XML"]),
        ("poly(vinyl chloride)", ["poly(vinyl chloride)"]),
        ("O(N)", ["O(N)"]),
    ],
)
def test_brackets_hold_a_variant_or_a_remark(tmp_path, written, names):
    (entry,) = read(tmp_path, f"term\tdefinition\tsense\n{written}\tsilt\tmud.n.01\n")
    assert [entry.term, *entry.variants] == names
    assert entry.sense == "mud.n.01"
