"""Import and export, against what the `wn` package reads from the same files."""

import gzip

import pytest
import wn

from sw2v.data.catalogue import find
from sw2v.errors import ConfigError, InputError
from sw2v.glossary.entries import Entry
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.lmf_export import write_lmf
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
    assert (lexicon.title, lexicon.licence) == ("Klein 2", "CC0")
    assert lexicon.sense_ranks[lexicon.senses_of_word("bänke")].tolist() == [1, 0]
    assert lexicon.sense_tag_counts[lexicon.find_sense("bank-2")] == 7
    assert lexicon.find_synset("i81364") == 0
    assert [ends.tolist() for ends in lexicon.relations("derivation")] == [[0], [3]]


@pytest.mark.skipif(find("abui") is None, reason="needs the Abui wordnet")
def test_a_published_wordnet(load_in_wn):
    assert_same_synsets(compile_lexicon(find("abui"), "abz"), load_in_wn(find("abui")))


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
    ],
    ids=["truncated", "missing synset"],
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
