from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from sw2v.arrays import unit
from sw2v.complete.graph import Graph
from sw2v.complete.recipe import Adaptation, Recipe
from sw2v.complete.smoothing import smooth
from sw2v.config.sections.completion import STRICT
from sw2v.errors import ConfigError
from sw2v.glossary.entries import Entry
from sw2v.io.strings import Strings
from sw2v.lexicon.compile import compile_lexicon
from sw2v.new_senses.add import add_senses
from tests.model.tiny import MONEY, TOPICS, Run

DEAF = Recipe(
    tagging=replace(Recipe().tagging, context=0, context_of_nouns=0, discourse=0, repeats=0),
    adaptation=Adaptation(fit=0),
)
"""A recipe under which the vectors play no part in tagging."""


@pytest.fixture(scope="module")
def run(tiny_lexicon, tmp_path_factory):
    return Run(tiny_lexicon, tmp_path_factory.mktemp("run"))


def numbers(model):
    tagger = model.tagger
    arrays = model.vectors, tagger.signatures, tagger.priors, tagger.shares, tagger.gloss_stems
    return b"".join(array.tobytes() for array in (*arrays, tagger.cues))


def lexicon_of(folder, rows):
    (folder / "network.tsv").write_text("\n".join(rows).replace(";", "\t"))
    return compile_lexicon(folder / "network.tsv")


@pytest.mark.parametrize(
    "training", [{}, {"units": "senses", "loss": "hierarchical"}, {"output": "words"}]
)
def test_every_sense_gets_a_vector_near_its_topic(tiny_lexicon, tmp_path, training):
    model = Run(tiny_lexicon, tmp_path, **training).model()
    assert not model.sense_learned.all()
    vectors = model.sense_vectors(np.arange(tiny_lexicon.sense_count))
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
    for synset, near, far in (("shore.n.01", "boat", "account"), ("loan.n.01", "account", "boat")):
        assert model.similarity(synset, near) > model.similarity(synset, far) + 0.4


@pytest.mark.parametrize(("topic", "synset"), [(TOPICS[0], "bank.n.01"), (MONEY, "bank.n.02")])
def test_the_most_common_sense_is_the_corpus_own(tiny_lexicon, tmp_path, topic, synset):
    model = Run(tiny_lexicon, tmp_path, TOPICS + 5 * [topic]).model()
    assert model.most_common_sense("bank").synset == synset


def test_threads_change_nothing(run):
    assert numbers(run.model(threads=2)) == numbers(run.model())


def test_strict_reads_neither_sense_order_nor_examples(tiny_lexicon, tmp_path):
    rng = np.random.default_rng(0)
    changes = [
        {"sense_ranks": rng.integers(0, 5, tiny_lexicon.sense_count, np.int32)},
        {"sense_tag_counts": rng.integers(0, 50, tiny_lexicon.sense_count, np.int32)},
        {"examples": Strings.of(tiny_lexicon.synset_count * ["sweet milk"])},
    ]
    plain, *changed = (
        Run(replace(tiny_lexicon, **change), tmp_path, **STRICT["network"])
        for change in ({}, *changes)
    )
    strict = STRICT["completion"]
    for other in changed:
        assert numbers(other.model(strict)) == numbers(plain.model(strict))
        assert numbers(other.model()) != numbers(plain.model())


@pytest.mark.parametrize("units", ["synsets", "senses"])
def test_without_completion_the_model_is_the_papers(tiny_lexicon, tmp_path, units):
    run = Run(tiny_lexicon, tmp_path, units=units)
    model, trained = run.model({"enabled": False}), run.trained
    assert np.array_equal(
        model.vectors, unit(np.vstack([trained.word_vectors, trained.unit_vectors]))
    )
    senses = [sense.name for sense in model.senses("bank") if sense.learned]
    closest = max(senses, key=lambda name: model[name] @ model["bank"])
    assert len(senses) > 1 and model.most_common_sense("bank").name == closest
    assert model.similarity("boat", "milk") == pytest.approx(model["boat"] @ model["milk"])
    assert model.disambiguate("river bank water")[1].synset == "bank.n.01"
    with pytest.raises(KeyError, match="without completion"):
        model["shore.n.01"]


def test_antonyms_are_pushed_apart(run):
    meek = Recipe(meanings=replace(Recipe().meanings, antonyms=0))
    apart, near = (
        run.model(recipe=r).similarity("hot.a.01", "cold.a.01") for r in (Recipe(), meek)
    )
    assert apart < near - 0.05


def test_smoothing_reaches_as_far_as_its_rounds_and_spares_doubted_rows(tmp_path):
    """Each synset of a chain starts on an axis of its own, so its vector shows who reached it."""
    rows = ["id;lemmas;related", "c0;w0;", *(f"c{i};w{i};c{i - 1}" for i in range(1, 9))]
    graph, blend = Graph(lexicon_of(tmp_path, rows), None), replace(Recipe().topics, rounds=2)
    doubt = np.eye(9, dtype=np.float32)[8]
    smoothed = smooth(np.eye(9, dtype=np.float32), graph, blend, doubt, 9, 1)
    assert np.flatnonzero(smoothed[4] > 0.01).tolist() == [2, 3, 4, 5, 6]
    assert smoothed[4] == pytest.approx(smoothed[4, ::-1], abs=0.005)
    assert smoothed[4, 4] > smoothed[4, 3] > 0 and smoothed[4, 4] > smoothed[4, 2]
    assert np.flatnonzero(smoothed[8] > 0.01).tolist() == [8]


def test_a_bare_network_is_completed_from_lemmas_and_relations(tmp_path, caplog):
    chain = [f"c{i};unseen{i};c{i - 1}" for i in range(1, 12)]
    rows = ["id;lemmas;related", "c0;river;w", "w;water;", "m;money;l", "l;loan;", "x;alone;"]
    model = Run(lexicon_of(tmp_path, rows + chain), tmp_path).model()
    assert "no definitions" in caplog.text
    assert np.linalg.norm(model.vectors, axis=1) == pytest.approx(1)
    assert model.similarity("c11", "boat") > model.similarity("c11", "account") + 0.4
    assert [tag.synset for tag in model.disambiguate("A loan, alone.")] == ["l", "x"]


def test_use_overrules_an_extracted_definition_but_not_the_users(tiny_lexicon, tmp_path):
    entry = Entry("account", "cream or ice that money can pay for", genus="cream.n.01")
    models = (
        Run(add_senses(tiny_lexicon, *glossaries), tmp_path).model()
        for glossaries in (([entry], []), ([], [entry]))
    )
    extracted, own = (model.similarity("account.n.01", "loan.n.01") for model in models)
    assert extracted > own + 0.1


def test_a_glossary_sense_leads_where_the_corpus_uses_it(tiny_lexicon, tmp_path):
    lexicon = add_senses(tiny_lexicon, [], [Entry("stream", "money that a loan pays as cash")])
    topics = [topic.replace("stream,", "").replace("lent", "stream") for topic in TOPICS]
    model = Run(lexicon, tmp_path, topics).model()
    new = lexicon.synset_names[lexicon.source_synsets]
    assert model.most_common_sense("stream").synset == new
    assert "money.n.01" in dict(model.most_similar(new, 5, "senses"))
    assert model.disambiguate("A stream of water, a boat.")[0].synset == "river.n.01"
    transitions = Graph(lexicon, None).transitions(Recipe().meanings).toarray()
    assert transitions[-1].any() and not transitions[:, -1].any()


def test_the_corpus_teaches_which_words_come_before_verbs(tmp_path):
    rows = ["id;lemmas;pos", "n;fish;n", "v;fish;v", "a;boat;n", "b;cat;n", "c;eat;v", "d;sing;v"]
    topics = ["a boat,a cat,will eat,will sing,a fish,will fish"]
    model = Run(lexicon_of(tmp_path, rows), tmp_path, topics).model(recipe=DEAF)
    assert [tag.synset for tag in model.disambiguate("We will fish a fish")] == ["v", "n"]


def test_a_capital_in_mid_sentence_marks_a_name(tmp_path):
    rows = ["id;lemmas;pos", "name;Turkey;n", "bird;turkey;n", "w;water;n"]
    model = Run(lexicon_of(tmp_path, rows), tmp_path).model(recipe=DEAF)
    assert [tag.synset for tag in model.disambiguate("My turkey, my Turkey")] == ["bird", "name"]


def test_a_model_too_large_for_the_machine_is_refused(run, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=1000))
    with pytest.raises(ConfigError, match=r"Lower training\.dimensions"):
        run.model()
