"""The paper's features, loop and experiment."""

import logging
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import mutual_info_score

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.definitions.bootstrap import bootstrap
from sw2v.definitions.crf import FitOptions, sequences
from sw2v.definitions.paper import experiment
from sw2v.definitions.paper.features import FEATURES, REACH, PaperFeatures
from sw2v.definitions.paper.information import information_gains
from sw2v.definitions.paper.statistics import STATISTICS, Binning, WordStatistics
from sw2v.definitions.paper.system import PaperLearner, switch_labels
from sw2v.definitions.parser import parse
from sw2v.definitions.weights import LABELS

GENERAL = Counter({"the": 100, "a": 50, "is": 40, "dog": 3, "zebras": 1})


def learner_of(pool, seeds, batch=1, updates=(), tests=()):
    options = FitOptions(1, 15)
    return PaperLearner([pool], seeds.parsed, seeds.labels, tests, GENERAL, batch, updates, options)


def test_the_papers_example_of_bio_def():
    text = parse(["The Abwehr was a German intelligence organization from 1921 to 1944."])
    features = PaperFeatures(text, GENERAL)
    windows = features.windows(np.array([0]))
    assert windows.shape == (12, 14, 5)
    column = windows[:, FEATURES.index("bio-def")]
    shown = [features.describe("bio-def", value).partition("=")[2] for value in column[:, REACH]]
    assert " ".join(shown) == "o-D b-D o-d o-d b-d i-d i-d o-d o-d o-d o-d o-d"
    assert column[0].tolist() == [-1, -1, *column[:3, REACH]]


def test_statistics_worked_by_hand():
    text = parse(["A dog is a pet.", "The cat is a pet.", "We fed the dog.", "Zebras graze."])
    values = WordStatistics(text.name_list, GENERAL).values(
        text.take(np.arange(3)), np.array([1, 1, 0])
    )

    def of(word):
        return dict(zip(STATISTICS, values[:, text.name_list.index(word)], strict=True))

    # Of 9 words, 7 are no more frequent than "dog"; of the general 5, 2 are.
    assert list(of("dog").values()) == pytest.approx(
        [7 / 9 - 2 / 5, 3, 2, np.log(3 / 2), 1 / 2 - 1, 1 / 2, 1 / 3]
    )
    assert (of("pet")["termhood"], of("pet")["def-prom"]) == (np.inf, np.inf)
    assert (of("Zebras")["termhood"], of("fed")["def-prom"]) == (-np.inf, -np.inf)
    assert np.isnan(of("graze")["termhood"])


def test_binning():
    values = np.array([np.nan, -np.inf, np.inf, 0, 1, 3, 4, 7, -7])
    binning = Binning(1, doubling=True)
    shown = " ".join(map(binning.describe, binning.bins(values)))
    assert shown == "undefined -inf inf 0 1 3 3 7 -7"
    assert Binning(0.1).describe(Binning(0.1).bins(np.array([-0.26]))[0]) == "-0.3"


def test_the_pool_is_judged_as_crfsuite_would(pool, seeds):
    learner = learner_of(pool, seeds, tests=[pool])
    learner.fit([])
    labels, probabilities = learner.judge_pool()
    tagger, every_tag = learner.crf.estimator.tagger_, []
    for number, sequence in enumerate(sequences(learner.features.items(np.arange(len(pool))))):
        tags = tagger.tag(sequence)
        every_tag += tags
        assert labels[number] == (LABELS.index(tags[0]) if len(set(tags)) == 1 else -1)
        assert probabilities[number] ** len(tags) == pytest.approx(tagger.probability(tags))
    assert [LABELS[label] for label in learner.test_labels(0)[0]] == every_tag


def test_a_sentence_with_mixed_labels_is_not_taken(pool, seeds):
    mixed = parse(["A parser is a program that holds words. " * 3 + "We sold the 9 lists. " * 3])
    learner = learner_of(mixed, seeds)
    learner.fit([])
    assert learner.judge_pool()[0].tolist() == [-1]


def test_each_iteration_takes_the_surest_of_each_label(pool, seeds):
    learner = learner_of(pool, seeds, batch=2)
    steps = bootstrap(learner, 1)
    next(steps)
    labels, probabilities = learner.judge_pool()
    (picks,) = next(steps)
    assert [pick.label for pick in picks] == [1, 1, 0, 0]
    expected = [np.sort(probabilities[labels == label])[:-3:-1] for label in (1, 0)]
    assert [pick.confidence for pick in picks] == np.concatenate(expected).tolist()
    assert len(learner.sentences) == len(seeds.labels) + 4


def test_known_words_are_frozen_until_an_update(pool, seeds):
    learner = learner_of(pool, seeds, batch=8, updates=[2])
    known = np.arange(len(pool), len(learner.text))
    first, frozen, updated = (learner.features.windows(known) for _ in bootstrap(learner, 2))
    assert np.array_equal(first, frozen)
    assert not np.array_equal(first, updated)


def test_a_new_word_gets_statistics_at_once(pool, seeds):
    features = learner_of(pool, seeds).features
    zebras = np.array([len(pool) - 1])
    sentences = np.arange(len(pool) - 1, len(features.text))
    features.learn(sentences, np.append(0, seeds.labels), reset=False)
    value = features.windows(zebras)[0, FEATURES.index("def-prom"), REACH]
    assert features.describe("def-prom", value) == "def-prom=-inf"


@pytest.mark.parametrize("size", [0, 6])
def test_an_exhausted_pool_ends_the_run(pool, seeds, size, caplog):
    caplog.set_level(logging.INFO)
    *_, history = bootstrap(learner_of(pool.take(np.arange(size)), seeds), 50)
    assert sorted(pick.sentence for picks in history for pick in picks) == list(range(size))
    assert "no more of both labels" in caplog.text


def test_both_switching_rules():
    p_def = np.array([0.1, 0.36, 0.34, 0.21, 0.19])
    switched = switch_labels(np.array([1, 0, 0, 0, 0]), p_def, np.array([0, 0, 0, 1, 1], bool))
    assert switched.tolist() == [True, True, False, True, False]


def test_information_gain_is_mutual_information():
    random = np.random.default_rng(0)
    windows, labels = random.integers(-1, 3, (200, 5)), random.integers(0, 2, 200)
    expected = {
        value: np.mean([mutual_info_score(labels, place == value) for place in windows.T])
        / np.log(2)
        for value in range(3)
    }
    assert information_gains(windows, labels) == pytest.approx(expected)


def test_a_killed_run_resumes_to_the_same_tables(
    pool, examples, labelled_file, tmp_path, monkeypatch
):
    monkeypatch.setattr(experiment, "brown_counts", lambda: GENERAL)
    files = {"seeds": labelled_file(examples[:40]), "tests": labelled_file(examples[-9:], "t.tsv")}
    fit, fitted, dying = PaperLearner.fit, [], []

    def watched_fit(self, history):
        if len(history) in dying:
            raise KeyboardInterrupt
        fitted.append(len(history))
        fit(self, history)

    def run(name, **changes):
        fitted.clear()
        settings = DefinitionSettings(**files | {"iterations": 5, "updates": [2]} | changes)
        experiment.run_experiment([pool], settings, 1, tmp_path / name, tmp_path / f"{name}.json")
        return {file.name: file.read_text() for file in (tmp_path / name).iterdir()}

    monkeypatch.setattr(PaperLearner, "fit", watched_fit)
    whole = run("whole")
    lines = {name: text.count("\n") - 1 for name, text in whole.items()}
    assert lines == {"curves.tsv": 6 * 2, "picked.tsv": 5 * 2, "information_gain.tsv": 30}
    dying.append(4)
    with pytest.raises(KeyboardInterrupt):
        run("killed")
    dying.clear()
    assert run("killed") == whole
    assert fitted == [3, 4, 5]
    run("killed", iterations=6)
    assert fitted == [5, 6]
    run("killed", iterations=1, batch=2)
    assert fitted == [0, 1]
