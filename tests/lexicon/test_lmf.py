"""Import and export, against what the `wn` package reads from the same files."""

import gzip

import pytest
import wn

from sw2v.data.catalogue import find
from sw2v.errors import ConfigError, InputError
from sw2v.glossary.entries import Entry
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lmf import read_lmf
from sw2v.lexicon.lmf_export import write_lmf
from sw2v.network.edge_files import read_edges
from sw2v.new_senses.add import add_senses

GERMAN = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="de" label="Klein" language="de" email="" license="CC0" version="2">
<LexicalEntry id="bank"><Lemma writtenForm="Bank" partOfSpeech="n"/><Form writtenForm="Bänke"/>
  <Sense id="bank-2" synset="de-sitz"><Count>7</Count></Sense>
  <Sense id="bank-1" synset="de-geld">
    <SenseRelation relType="derivation" target="sparen-1"/></Sense>
</LexicalEntry>
<LexicalEntry id="moebel"><Lemma writtenForm="Möbel" partOfSpeech="n"/>
  <Sense id="moebel-1" synset="de-moebel"/></LexicalEntry>
<LexicalEntry id="sparen"><Lemma writtenForm="sparen" partOfSpeech="v"/>
  <Sense id="sparen-1" synset="de-sparen"/></LexicalEntry>
<Synset id="de-geld" ili="i81364" partOfSpeech="n"><Definition>Haus für Geld</Definition></Synset>
<Synset id="de-sitz" ili="" partOfSpeech="n"><Definition>langes Möbel</Definition>
  <SynsetRelation relType="hypernym" target="de-moebel"/><Example>auf der Bank</Example></Synset>
<Synset id="de-moebel" ili="" partOfSpeech="n"/>
<Synset id="de-sparen" ili="" partOfSpeech="v"/>
</Lexicon>
</LexicalResource>
"""


@pytest.fixture
def load_in_wn(tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "_data_directory", tmp_path / "wn")
    monkeypatch.setattr(wn.config, "_dbpath", tmp_path / "wn" / "wn.db", raising=False)
    (tmp_path / "wn").mkdir()

    def load(path):
        wn.add(path, progress_handler=None)
        return wn.Wordnet(wn.lexicons()[0].specifier(), expand="")

    return load


def assert_same_synsets(lexicon, reference):
    assert lexicon.synset_count == len(reference.synsets())
    for theirs in reference.synsets():
        synset = lexicon.find_synset(theirs.id)
        spellings = {lexicon.sense_spellings[sense] for sense in lexicon.synset_senses(synset)}
        assert spellings == set(theirs.lemmas())
        assert lexicon.definitions[synset] == (theirs.definition() or "")
        assert lexicon.examples[synset].splitlines() == theirs.examples()
        sources, targets = lexicon.relations("hypernym")
        hypernyms = {lexicon.synset_names[target] for target in targets[sources == synset]}
        assert hypernyms == {upper.id for upper in theirs.hypernyms()}


def test_import_equals_wns(tmp_path, load_in_wn):
    path = tmp_path / "de.xml"
    path.write_text(GERMAN, encoding="utf-8")
    lexicon = compile_lexicon(path, "de")
    assert_same_synsets(lexicon, load_in_wn(path))
    assert lexicon.title == "Klein 2" and lexicon.licence.startswith("CC0. Its inflected forms")
    assert lexicon.sense_ranks[lexicon.senses_of_word("bänke")].tolist() == [1, 0]
    assert lexicon.sense_tag_counts[lexicon.find_sense("bank-2")] == 7
    assert lexicon.find_synset("i81364") == 0
    assert [ends.tolist() for ends in lexicon.relations("derivation")] == [[0], [3]]


@pytest.mark.skipif(find("abui") is None, reason="needs the Abui wordnet")
def test_a_published_wordnet(load_in_wn):
    lexicon = index_inventory(read_lmf(find("abui"), "abz"), lowercase=True)
    assert_same_synsets(lexicon, load_in_wn(find("abui")))


def test_a_compressed_file_saved_on_windows(tmp_path):
    path = tmp_path / "de.xml.gz"
    path.write_bytes(gzip.compress(GERMAN.replace("\n", "\r\n").encode("utf-8-sig")))
    assert compile_lexicon(path, "de").synset_count == 4


def test_the_language_must_be_the_lexicons(tmp_path):
    (tmp_path / "de.xml").write_text(GERMAN, encoding="utf-8")
    with pytest.raises(ConfigError, match="The language is 'en', but the lexicon Klein 2"):
        compile_lexicon(tmp_path / "de.xml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GERMAN[:-200], "not valid WN-LMF"),
        (GERMAN.replace('<Synset id="de-sparen"', '<Synset id="x"'), "'de-sparen', which is miss"),
        (GERMAN.replace("<Example>", "<Beispiel>"), "line 16: Beispiel"),
        ("<?xml version='1.0'?><TEI/>", "this XML is not WN-LMF"),
        (GERMAN.replace('.dtd">', '.dtd" [<!ENTITY a "b">]>'), "it declares entities"),
    ],
    ids=["truncated", "missing synset", "unknown element", "other XML", "entities"],
)
def test_broken_files(tmp_path, text, message):
    (tmp_path / "de.xml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        compile_lexicon(tmp_path / "de.xml", "de")


def test_an_enlarged_lexicon_loads_in_wn_and_compiles_again(tmp_path, tiny_lexicon, load_in_wn):
    entry = Entry("R&D <bank>", 'an institution that "lends" money\x00', variants=("bank",))
    lexicon = add_senses(tiny_lexicon, [], [entry])
    write_lmf(lexicon, tmp_path / "out.xml")
    reference = load_in_wn(tmp_path / "out.xml")
    (new,) = reference.synsets("R&D <bank>")
    assert new.definition() == 'an institution that "lends" money'
    assert new.hypernyms()[0].lemmas() == ["institution"]
    assert new in reference.synsets("bank")

    again = compile_lexicon(tmp_path / "out.xml")
    assert_same_synsets(again, reference)
    ranks = [
        sorted(zip(x.sense_synsets, x.sense_spellings, x.sense_ranks, strict=True))
        for x in (lexicon, again)
    ]
    assert ranks[0] == ranks[1]
    for name in lexicon.relation_names:
        ours, theirs = (set(zip(*x.relations(name), strict=True)) for x in (lexicon, again))
        assert ours == theirs


DECLARATION, DOCTYPE, BODY = GERMAN.split("\n", 2)


@pytest.mark.parametrize(
    "text",
    [
        GERMAN.replace("UTF-8", "utf-8"),
        GERMAN.replace("LMF-1.1", "LMF-relaxed-1.1"),
        GERMAN.replace("http://globalwordnet.github.io/schemas/WN", "WN"),
        GERMAN.replace("\n", " "),
        GERMAN.replace("?>", ' standalone="no" ?>\n\n<!-- a <LexicalResource> by hand -->'),
        GERMAN.replace(
            "https://globalwordnet.github.io/schemas/dc/", "http://purl.org/dc/elements/1.1/"
        ),
        BODY,
        f"<!-- licence -->\n{BODY}",
    ],
    ids=["utf-8", "relaxed", "local", "one line", "comment", "older dc", "bare", "comment first"],
)
def test_any_header_will_do(tmp_path, text):
    text = text.replace('<Sense id="bank-2"', '<Sense id="bank-2" dc:identifier="key"')
    (tmp_path / "de.xml").write_text(text, encoding="utf-8")
    lexicon = compile_lexicon(tmp_path / "de.xml", "de")
    assert (lexicon.synset_count, lexicon.find_synset("key")) == (4, 1)


EXTENSION = """\
<LexiconExtension id="mehr" label="Mehr" language="de" email="" license="CC0" version="1">
<Extends id="de" version="2"/>
<ExternalLexicalEntry id="bank"><Sense id="bank-3" synset="mehr-sand"/></ExternalLexicalEntry>
<Synset id="mehr-sand" ili="" partOfSpeech="n"><Definition>Sand im Wasser</Definition></Synset>
<ExternalSynset id="de-moebel"><Definition>Ding im Zimmer</Definition></ExternalSynset>
</LexiconExtension></LexicalResource>"""


def test_an_extension_adds_to_its_base_and_is_left_out_beside_another(tmp_path, caplog):
    path, text = tmp_path / "de.xml", GERMAN.replace("</LexicalResource>", EXTENSION)
    path.write_text(text, encoding="utf-8")
    lexicon = compile_lexicon(path, "de")
    assert len(lexicon.senses_of_word("bank")) == 3
    assert lexicon.definitions[lexicon.find_synset("de-moebel")] == "Ding im Zimmer"

    path.write_text(text.replace('<Extends id="de"', '<Extends id="other"'), encoding="utf-8")
    assert compile_lexicon(path, "de").synset_count == 4
    assert "the extension mehr is left out" in caplog.text

    path.write_text(GERMAN[: GERMAN.index("<Lexicon ")] + EXTENSION, encoding="utf-8")
    with pytest.raises(InputError, match="An extension needs its base"):
        compile_lexicon(path, "de")


@pytest.mark.parametrize(("version", "apostrophe"), [("2024", "-ap-"), ("2025+", "-apos-")])
def test_open_english_wordnets_ids_give_sense_keys(tmp_path, version, apostrophe):
    senses = {
        "bank%1:17:01::": "bank__1.17.01..",
        "bull's_eye%1:06:00::": f"bull{apostrophe}s_eye__1.06.00..",
        "tiny%5:00:00:very_small:00": "tiny__5.00.00.very-sp-small.00",
    }
    body = "".join(
        f'<LexicalEntry id="e{n}"><Lemma writtenForm="{key.partition("%")[0]}" partOfSpeech="n"/>'
        f'<Sense id="oewn-{name}" synset="s{n}"/></LexicalEntry><Synset id="s{n}" ili=""/>'
        for n, (key, name) in enumerate(senses.items())
    )
    (tmp_path / "oewn.xml").write_text(
        f'{DECLARATION}\n{DOCTYPE}\n<LexicalResource><Lexicon id="oewn" label="OEWN" language="en" '
        f'email="" license="" version="{version}">{body}</Lexicon></LexicalResource>'
    )
    lexicon = compile_lexicon(tmp_path / "oewn.xml")
    assert list(lexicon.sense_keys) == list(senses)
    (tmp_path / "edges.yaml").write_text(
        "'bank%1:17:01::':\n  collocation:\n  - 'tiny%5:00:00:very_small:00'\n"
    )
    assert [ends.tolist() for ends in read_edges(tmp_path / "edges.yaml", lexicon)] == [[0], [2]]
