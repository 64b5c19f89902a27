"""Aligned wordnets in each format, and what they take from WordNet."""

import csv
import io
import os
import tarfile
from pathlib import Path

import numpy as np
import pytest

from sw2v.config.languages import OFFERED, wordnet_of
from sw2v.config.settings import Settings
from sw2v.data.catalogue import catalogue
from sw2v.errors import ConfigError, InputError
from sw2v.lexicon import borrowing
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.ili import find_ili, ili_of
from sw2v.lexicon.lmf_export import write_lmf
from sw2v.lexicon.wordnet import read_wordnet
from tests.languages.conftest import rows, tab

MIRROR = Path(os.environ.get("SW2V_DATA") or "/no/mirror", "languages")
needs_mirror = pytest.mark.skipif(not MIRROR.is_dir(), reason="needs the mirror's languages")


@pytest.fixture(scope="module", autouse=True)
def wordnet_read_once():
    inventory = read_wordnet()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(borrowing, "read_wordnet", lambda: inventory)
        yield


def lmf(synset_of, language="fr"):
    """`synset_of` gives an offset's id and interlingual id."""
    entries = "".join(
        f'<LexicalEntry id="e{n}"><Lemma writtenForm="{lemma}" partOfSpeech="{offset[-1]}"/>'
        f'<Sense id="s{n}" synset="{synset_of(offset)[0]}"/></LexicalEntry>\n'
        for n, (offset, lemma) in enumerate(rows("fr"))
    )
    synsets = "".join(
        '<Synset id="{}" ili="{}" partOfSpeech="{}"/>\n'.format(*synset_of(offset), offset[-1])
        for offset in dict(rows("fr"))
    )
    return (
        f'<LexicalResource><Lexicon id="x" label="Small" language="{language}" email="" '
        f'license="CC0" version="1">\n{entries}{synsets}</Lexicon></LexicalResource>'
    )


def by_offset(offset):
    return f"omw-fr-{offset}", ""


def pack(path, members):
    with tarfile.open(path, "w:xz") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return path


def senses(lexicon):
    return {
        (lexicon.synset_aliases[synset], lemma)
        for synset, lemma in zip(lexicon.sense_synsets, lexicon.sense_spellings, strict=True)
    }


def test_every_format_gives_the_same_senses(tmp_path, wordnet_lexicon):
    def by_ili(offset):
        synset = wordnet_lexicon.find_synset(offset)
        return f"own{synset}", ili_of(wordnet_lexicon, synset)

    saved_on_windows = tab("fr").replace("fra:", "").replace("\n", "\r\n").encode("utf-8-sig")
    (tmp_path / "fr.tab").write_bytes(saved_on_windows)
    (tmp_path / "fr.xml").write_text(lmf(by_ili), encoding="utf-8")
    members = {"LICENSE": "", "a/pt.xml": lmf(by_ili, "pt"), "b/fr.xml": lmf(by_offset)}
    for path in (tmp_path / "fr.tab", tmp_path / "fr.xml", pack(tmp_path / "o.tar.xz", members)):
        lexicon = compile_lexicon(path, "fra")
        assert senses(lexicon) == set(rows("fr"))
        assert len(lexicon.relation_types) == len(wordnet_lexicon.relation_types)
    assert lexicon.find_synset("omw-fr-02084071-n") == lexicon.find_synset("dog.n.01")


def test_synsets_answer_to_english_names_and_show_a_gloss(italian, wordnet_lexicon):
    lexicon = italian.lexicon
    for name in ("dog.n.01", "02084071-n", "bank.n.02", "bank%1:17:01::", "tree.n.01"):
        assert lexicon.find_synset(name) == wordnet_lexicon.find_synset(name) >= 0
    assert italian.gloss("dog.n.01") == "animale di casa"
    assert italian.gloss("horse.n.01").startswith("solid-hoofed")
    assert set(lexicon.own_definitions) == {"", "animale di casa"}
    assert "dog" not in italian and "GAP!" not in list(lexicon.sense_spellings)


def test_a_name_that_only_english_lists_has_a_vector_but_tags_nothing(italian):
    assert np.array_equal(italian["Mozart"], italian["mozart.n.01"])
    assert italian.disambiguate("Mozart") == []


def test_frequencies_follow_the_english_words(italian):
    lexicon = italian.lexicon
    shore, institution = (lexicon.find_sense(f"bank.n.0{n}.banca") for n in (1, 2))
    assert min(lexicon.sense_tag_counts[[shore, institution]]) > 0
    assert sorted(lexicon.sense_ranks[[shore, institution]]) == [0, 1]


def test_an_export_compiles_to_the_same_lexicon(italian, tmp_path):
    write_lmf(italian.lexicon, tmp_path / "it.xml")
    again = compile_lexicon(tmp_path / "it.xml", "it")
    assert senses(again) == senses(italian.lexicon)
    assert list(again.own_definitions) == list(italian.lexicon.own_definitions)
    assert again.licence == italian.lexicon.licence


def test_another_releases_offsets_borrow_nothing(tmp_path, caplog):
    text = lmf(lambda offset: (f"x-{int(offset[:8]) + 1:08}-{offset[-1]}", ""))
    (tmp_path / "fr.xml").write_text(text, encoding="utf-8")
    assert compile_lexicon(tmp_path / "fr.xml", "fr").borrowed is None
    assert "borrows nothing" in caplog.text


@pytest.mark.parametrize(
    ("members", "language", "message"),
    [
        ({"README": "words"}, "fr", "holds no wordnet"),
        ({"fr.tab": tab("fr"), "it.tab": tab("it")}, "pl", "one of fr, it"),
        ({"fr.tab": tab("fr") + "chien\n"}, "fr", r"a\.tar\.xz/fr\.tab, line 24: expected a row"),
        ({"fr.tab": tab("fr") + "02084071-n\tita:lemma\tcane"}, "pl", "one of fr, it"),
        ({"it.tab": tab("it")}, "fr", "The language is 'fr', but the lexicon Small is in 'it'"),
    ],
)
def test_refusals(tmp_path, members, language, message):
    with pytest.raises((InputError, ConfigError), match=message):
        compile_lexicon(pack(tmp_path / "a.tar.xz", members), language)


def test_a_damaged_archive(tmp_path):
    path = pack(tmp_path / "a.tar.xz", {"fr.tab": tab("fr")})
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(InputError, match="cannot be read"):
        compile_lexicon(path, "fr")


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "wordnet"), ("it", "omw-it"), ("ITA", "omw-it"), ("pt-BR", "omw-pt"),
     ("zh_TW", "omw-zh-hant"), ("cmn", "omw-zh"), ("French", "omw-fr")],
)  # fmt: skip
def test_the_language_picks_the_wordnet_unless_one_is_named(language, name):
    assert Settings(language=language).lexicon_name == name
    assert Settings(language=language, lexicon="abui").lexicon_name == "abui"


def test_every_offered_language_has_a_download_and_any_other_is_told_which():
    assert {wordnet_of(code) for code in OFFERED} <= set(catalogue())
    with pytest.raises(ConfigError, match=r"no wordnet for the language 'de'.* it \(Italian\)"):
        wordnet_of("de")


@needs_mirror
def test_the_catalogue_has_every_pin():
    files = {file["sha256"]: (name, file["url"]) for name, entry in catalogue().items()
             for file in entry.files}  # fmt: skip
    with (MIRROR / "omw-pins.tsv").open(encoding="utf-8") as pins:
        for pin in csv.DictReader(pins, delimiter="\t"):
            name, url = files[pin["sha256"]]
            assert url.endswith(pin["path"]) and name in (wordnet_of(pin["language"]), "omw-iwn")


@needs_mirror
def test_interlingual_ids_are_the_published_ones(wordnet_lexicon):
    published = dict(map(str.split, (MIRROR / "ili-map-pwn30.tab").read_text().splitlines()))
    for synset, offset in enumerate(wordnet_lexicon.synset_aliases):
        assert published[ili_of(wordnet_lexicon, synset)].replace("s", "a") == offset
    assert find_ili(wordnet_lexicon, "i46360") == wordnet_lexicon.find_synset(published["i46360"])
