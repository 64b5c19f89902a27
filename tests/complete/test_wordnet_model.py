"""What WordNet and the fitted weights give, with vectors that know next to nothing."""

from dataclasses import replace

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

from sw2v.complete.recipe import Recipe
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.raw_text import tally
from sw2v.evaluate.suite import evaluate_model
from sw2v.evaluate.tagged import Document, Word
from sw2v.usage.spacy_component import SenseTagger
from tests.model.tiny import Run


@pytest.fixture(scope="module")
def model(wordnet_lexicon, tmp_path_factory):
    run = Run(wordnet_lexicon, tmp_path_factory.mktemp("wordnet"), gloss_edges="none")
    return run.model(recipe=Recipe(tagging=replace(Recipe().tagging, support=0)))


def readings(model, text):
    """Each tag's words, with its lemma and part of speech."""
    return [
        (tag.text, tag.sense.rpartition(".")[2], tag.synset.split(".")[-2])
        for tag in model.disambiguate(text)
    ]


def test_all_of_wordnet_gets_vectors_from_a_tiny_corpus(model):
    assert np.allclose(np.linalg.norm(model.vectors, axis=1), 1)
    assert model.sense_rows.min() >= 0
    assert np.array_equal(model["09213565-n"], model["bank.n.01"])
    assert np.array_equal(model["bank%1:17:01::"], model["bank.n.01.bank"])
    (tag,) = model.disambiguate("geese")
    assert tag.sense == "goose.n.01.goose"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("He went to the window.", ["went", "window"]),
        ("The train went to Paris.", ["train", "went", "Paris"]),
        ("The sun rose.", ["sun", "rose"]),
        ("The option is set to true.", ["option", "set", "true"]),
        ("It returns a list of rows.", ["returns", "list", "rows"]),
        ("She gave up the ice cream in New York.", ["gave up", "ice cream", "New York"]),
        ("It took place at a black hole.", ["took place", "black hole"]),
    ],
)
def test_a_multiword_wins_only_where_it_is_meant(model, text, words):
    assert [tag.text for tag in model.disambiguate(text)] == words


@pytest.mark.parametrize(
    ("text", "word", "lexemes"),
    [
        ("The rose wilted. Prices rose sharply.", "rose", [("rose", "n"), ("rise", "v")]),
        (
            "The watch ticked. We could not watch the film.",
            "watch",
            [("watch", "n"), ("watch", "v")],
        ),
        ("The saw was rusty. We saw a film.", "saw", [("saw", "n"), ("see", "v")]),
    ],
)
def test_mentions_support_each_other_only_within_a_lexeme(model, text, word, lexemes):
    assert [found[1:] for found in readings(model, text) if found[0] == word] == lexemes


def test_a_multiwords_confidence_holds_the_doubt_that_it_is_meant(model):
    (tag,) = model.disambiguate("black hole")
    assert 0.5 < tag.confidence < 0.99 < model.disambiguate("a photosynthesis")[0].confidence


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["DET", "NOUN", "NOUN", "ADP"], {"sun rose": "n"}),
        (["DET", "NOUN", "VERB", "ADP"], {"sun": "n", "rose": "v"}),
        (["DET", "VERB", "VERB", "VERB"], {"sun": "v", "rose": "v", "like": "v"}),
    ],
)
def test_the_spacy_component_follows_the_pipelines_tags(model, parts, expected):
    doc = SenseTagger(model)(
        Doc(spacy.blank("en").vocab, ["The", "sun", "rose", "like"], pos=parts)
    )
    assert {span.text: span.label_.split(".")[-2] for span in doc.spans["senses"]} == expected


def test_raw_text_is_tallied_by_span_and_sense(wordnet_lexicon):
    words = [
        Word("Ann_Bank", pos="n", is_name=True),
        Word("went", "go", "v", ("go%2:38:00::",)),
        Word("to"),
        Word("ice_cream", "ice_cream", "n", ("ice_cream%1:13:00::",)),
        Word("banks", "bank", "n", ("bank%1:17:01::",)),
    ]
    tags = [(4, 8, "bank.n.01.bank"), (9, 16, "attend.v.01.go_to")]
    tags += [(17, 26, "ice_cream.n.01.ice_cream"), (27, 32, "bank.n.03.bank")]
    columns = np.array([(0, start, end, wordnet_lexicon.find_sense(s)) for start, end, s in tags]).T
    counts = tally(wordnet_lexicon, [Document.of([words])], columns)
    assert counts[:, :, 0].tolist() == [[3, 3, 2, 1], [1, 2, 1, 1]]


def test_raw_semcor_is_tagged_with_fewer_false_multiwords_than_by_the_longest_match(model):
    settings = EvaluationSettings(benchmarks=["semcor"], semcor_documents=2, resamples=0)
    scores = {metric.key: metric.value for metric in evaluate_model(model, settings)}
    ours, longest = (
        scores[system, "multiwords", "semcor", "span_precision"]
        for system in ("default", "first-sense")
    )
    assert ours > longest + 0.05
