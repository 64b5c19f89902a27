"""The public sets, against their published sizes and baselines."""

import numpy as np
import pytest

from sw2v.config.sections.evaluation import EvaluationSettings, resources_of
from sw2v.data.catalogue import find
from sw2v.data.locate import use_nltk_data
from sw2v.evaluate import benchmarks, tagged
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.scoring import Scorer

SCORER = Scorer("baseline", EvaluationSettings(resamples=0))


def require(name):
    if not all(map(find, resources_of([name]))):
        pytest.skip(f"{name} is not downloaded")


def percentages(metrics):
    return {m.dataset: round(100 * m.value, 1) for m in metrics if m.metric == "f1"}


@pytest.mark.parametrize(
    ("name", "size", "tuning", "first"),
    [
        ("simlex", 999, 0, ("old", "new", 1.58)),
        ("ws353", 353, 0, ("love", "sex", 6.77)),
        ("men", 3000, 1000, ("sun", "sunlight", 50)),
        ("ws-sim", 203, 203, ("tiger", "cat", 7.35)),
        ("rg65", 65, 65, ("gem", "jewel", 3.94)),
        ("simverb", 500, 500, ("hurt", "offend", 6.81)),
    ],
)
def test_word_pairs(name, size, tuning, first):
    require(name)
    data = benchmarks.word_pairs(name)
    assert (len(data.pairs), data.development.sum()) == (size, tuning)
    assert (*data.pairs[0], data.gold[0]) == first


def test_scws_points_at_its_words():
    require("scws")
    data = benchmarks.scws()
    assert len(data.gold) == 2003
    assert all(w.text[w.start : w.end].lower() == w.lemma.lower() for w in data.first + data.second)


def test_wic_reports_its_balanced_test_split():
    require("wic")
    data = benchmarks.wic()
    test = data.parts()["wic"]
    assert (test.sum(), data.gold[test].sum(), data.development.sum()) == (1400, 700, 5428 + 638)
    word = data.second[5428]
    assert (word.text[word.start : word.end], word.lemma, word.pos) == ("boards", "board", "n")


def test_the_baselines_on_the_unified_sets_are_the_published_ones(wordnet_lexicon):
    require("wsd")
    key = AnswerKey(tagged.unified(), wordnet_lexicon)
    first = key.first_senses()
    assert len(first) == 7253 and key.known.all()
    assert percentages(SCORER.senses("wsd", key.data, key.right(first), first >= 0)) == {
        "all": 65.2,
        "all-test": 65.9,
        "senseval2": 66.8,
        "senseval3": 66.2,
        "semeval2007": 55.2,
        "semeval2013": 63.0,
        "semeval2015": 67.8,
    }
    assert key.chances().mean() == pytest.approx(0.388, abs=0.001)
    assert list(key.data.parts(development_only=True)) == ["semeval2007"]


def test_merging_everything_scores_the_share_of_merges():
    require("ontonotes")
    sets, scores = benchmarks.ontonotes(), {}
    for data in sets:
        everything = np.ones(len(data.gold), bool)
        scores |= percentages(SCORER.merges(data, everything, everything))
    assert sum(data.development.sum() for data in sets) == 500
    for name, expected in (("ontonotes-nouns", 16.9), ("ontonotes-verbs", 39.7)):
        assert scores[name] == scores[f"{name}-dev"] == expected


def test_semcor_agrees_with_nltks_reader(wordnet_lexicon):
    data = tagged.semcor(1)
    use_nltk_data("semcor")
    from nltk.corpus import semcor

    words = semcor.xml("brown1/tagfiles/br-a01.xml").iter("wf")
    numbered = [word for word in words if word.get("wnsn", "0") != "0" and not word.get("rdf")]
    assert [word.text[word.start : word.end] for word in data.occurrences] == [
        word.text.replace("_", " ") for word in numbered
    ]
    key = AnswerKey(data, wordnet_lexicon)
    assert key.known.all()
    # SemCor gives each sense's number beside its key.
    is_first = np.array(["1" in word.get("wnsn").split(";") for word in numbered])
    assert (key.right(key.first_senses()) == is_first).mean() > 0.99
