"""Models of other languages, as their users meet them."""

import json
import random

import numpy as np
import pytest

import sw2v
from sw2v.cli import main
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.data.catalogue import find
from sw2v.errors import ConfigError, InputError
from sw2v.evaluate.suite import evaluate_model
from sw2v.io.strings import Strings
from sw2v.model.translation import translate
from tests.languages.conftest import SENTENCES, texts


def tags(model, text):
    return {tag.text: tag.synset for tag in model.disambiguate(text)}


def test_inflected_forms_are_tagged(italian):
    assert tags(italian, "Gli uomini si alzarono e, leggendole, portarono dell'acqua ai cani.") == {
        "uomini": "man.n.01",
        "si alzarono": "arise.v.03",
        "leggendole": "read.v.01",
        "portarono": "transport.v.02",
        "acqua": "water.n.01",
        "cani": "dog.n.01",
    }
    assert tags(italian, "le carte geografiche") == {"carte geografiche": "map.n.01"}


def test_a_synset_without_words_is_placed_by_its_gloss_and_relations(italian):
    assert not italian.senses("puppy.n.01")
    assert italian.similarity("puppy.n.01", "cane") > italian.similarity("puppy.n.01", "denaro")
    # A stable is a farm building. Only its English definition speaks of horses.
    stable, tagger = italian.lexicon.find_synset("stable.n.01"), italian.tagger
    stems = tagger.gloss_stems[slice(*tagger.gloss_starts[stable : stable + 2])]
    assert tagger.index.rows(Strings.of(["cavallo"]))[0] in stems


def test_neighbours_are_synsets_that_the_language_has_words_for(italian_folder, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["neighbors", "cane", f"--model={italian_folder}", "--kind=senses", "--json"])
    found = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(found) == 10 and all(near["lemmas"] for near in found)


def test_the_card_names_every_licence(italian_folder):
    card = (italian_folder / "README.md").read_text(encoding="utf-8")
    assert all(part in card for part in ("CC0", "WordNet 3.0", "Open Database License"))


def test_translations_go_by_use(italian_folder, french_folder, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["translate", "fiumi", f"--from={italian_folder}", f"--to={french_folder}", "--json"])
    (found,) = map(json.loads, capsys.readouterr().out.splitlines())
    assert (found["synset"], found["words"]) == ("river.n.01", ["rivière", "fleuve"])
    assert found["counts"][0] > found["counts"][1] == 0


def test_each_sense_has_its_translation_or_a_broader_word(italian, french_folder):
    french = sw2v.load(french_folder)
    assert sorted(one.words for one in translate("banca", italian, french)) == [
        ["banque"],
        ["rive"],
    ]
    (hound,) = translate("limier", french, italian)
    assert (hound.words, hound.broader) == ([], ["cane"])


def test_italian_is_scored_on_its_own_benchmark(italian):
    if find("semeval17-it") is None:
        pytest.skip("needs SemEval-2017's pairs")
    metrics = evaluate_model(italian, EvaluationSettings(resamples=0))
    assert {metric.dataset for metric in metrics} == {"semeval17-it", "semeval17-it-dev"}


@pytest.fixture
def turkish(tmp_path):
    (tmp_path / "tr.tsv").write_text("id\tlemmas\nC1\tinek\nC2\t\u0131rmak\nC3\tköy\n", "utf-8")
    return {"lexicon": str(tmp_path / "tr.tsv"), "language": "tr", "dimensions": 8, "threads": 1}


def test_turkish_capitals(turkish, italian, tmp_path):
    text = "İnek köyde duruyor. Irmak köy kenar\u0131nda."
    sw2v.train(texts=[text] * 300, **turkish).save(tmp_path / "model")
    model = sw2v.load(tmp_path / "model")
    assert tags(model, text) == {"İnek": "C1", "köyde": "C3", "Irmak": "C2", "köy": "C3"}
    assert np.array_equal(model["IRMAK"], model["\u0131rmak"])
    with pytest.raises(ConfigError, match="share no synsets"):
        translate("inek", model, italian)


def test_a_corpus_without_the_lexicons_words_stops(turkish):
    with pytest.raises(InputError, match=r"Next to nothing got a sense: tr\.tsv has only 0 of"):
        sw2v.train(texts=["bu bir ev ve o da ev"] * 300, **turkish)


def test_a_large_wordnet_without_edges_stops(tmp_path):
    words = [f"parola{number}" for number in range(1000)]
    (tmp_path / "bare.tsv").write_text("id\tlemmas\n" + "".join(f"{w}\t{w}\n" for w in words))
    corpus = [" ".join(random.Random(seed).choices(words, k=20)) for seed in range(100)]
    with pytest.raises(InputError, match="has no relations or definitions, and is not aligned"):
        sw2v.train(texts=corpus, language="it", lexicon=str(tmp_path / "bare.tsv"), threads=1)


@pytest.mark.parametrize("language", SENTENCES)
def test_the_default_language_names_the_corpuss(language):
    with pytest.raises(InputError, match=f"Set language={language}"):
        sw2v.train(texts=texts(language), new_senses=False, background="none", threads=1)
