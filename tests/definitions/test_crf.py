"""Array scoring against CRFsuite itself."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from sw2v.arrays import starts_from_lengths
from sw2v.definitions.crf import FitOptions, GrowingCrf, sequences
from sw2v.definitions.crf_file import read_weights
from sw2v.definitions.paper.crf_kernels import marginals, path_probabilities, viterbi
from sw2v.definitions.weights import LABELS, Items
from sw2v.errors import TrainingError


def random_items(random, count):
    lengths = random.integers(1, 9, count)
    sizes = random.integers(1, 5, lengths.sum())
    return Items(
        random.integers(0, 40, sizes.sum()) << 33,
        starts_from_lengths(sizes),
        starts_from_lengths(lengths),
    )


@pytest.mark.parametrize("seed", range(4))
def test_labels_and_probabilities_are_crfsuites(seed):
    random = np.random.default_rng(seed)
    crf = GrowingCrf(FitOptions(0.1, 50)).estimator
    # Labels that change within a sequence make every transition matter.
    training = list(sequences(random_items(random, 30)))
    crf.fit(training, [random.choice(LABELS, len(sequence)).tolist() for sequence in training])
    weights = read_weights(Path(crf.modelfile.name).read_bytes())

    items = random_items(random, 50)
    scores, starts = weights.scores(items), items.sequence_starts
    labels = viterbi(scores, starts, weights.transitions)
    p_def = marginals(scores, starts, weights.transitions)
    paths = path_probabilities(scores, starts, weights.transitions, labels)
    assert 0 < labels.mean() < 1
    for sequence, (first, end), path in zip(sequences(items), pairwise(starts), paths, strict=True):
        expected = crf.tagger_.tag(sequence)
        assert [LABELS[label] for label in labels[first:end]] == expected
        assert path == pytest.approx(crf.tagger_.probability(expected))
        theirs = [crf.tagger_.marginal("def", place) for place in range(end - first)]
        assert p_def[first:end] == pytest.approx(theirs)


def test_weights_are_those_of_crfsuites_dump():
    crf = GrowingCrf(FitOptions(1, 20))
    weights = crf.fit_more(random_items(np.random.default_rng(0), 20), np.arange(20) % 2)
    states = crf.estimator.state_features_
    names = [f"{key:x}" for key in weights.keys]
    assert set(names) == {name for name, _ in states}
    expected = [states.get((name, "def"), 0) - states.get((name, "nodef"), 0) for name in names]
    assert weights.values == pytest.approx(expected, abs=2e-6)
    for (left, right), weight in crf.estimator.transition_features_.items():
        ours = weights.transitions[LABELS.index(left), LABELS.index(right)]
        assert ours == pytest.approx(weight, abs=1e-6)


def test_growing_equals_fitting_at_once():
    items, labels = random_items(np.random.default_rng(0), 20), np.arange(20) % 2
    growing = GrowingCrf(FitOptions(1, 20))
    growing.fit_more(items.take(np.arange(12)), labels[:12])
    grown = growing.fit_more(items.take(np.arange(12, 20)), labels[12:])
    assert np.array_equal(
        grown.values, GrowingCrf(FitOptions(1, 20)).fit_more(items, labels).values
    )


def test_one_label_is_refused():
    with pytest.raises(TrainingError, match="both definitions and other"):
        GrowingCrf(FitOptions(1, 5)).fit_more(random_items(np.random.default_rng(0), 3), np.ones(3))


def test_a_model_without_attributes_scores_zero():
    items = random_items(np.random.default_rng(0), 4)
    weights = GrowingCrf(FitOptions(1, 5, min_count=1000)).fit_more(items, np.arange(4) % 2)
    assert not weights.scores(items).any()


def test_extreme_scores_over_10000_words_stay_probabilities():
    scores, starts = np.repeat([900.0, -900.0], 5000), np.array([0, 10_000])
    transitions = np.array([[5.0, -5.0], [-5.0, 5.0]])
    labels = viterbi(scores, starts, transitions)
    assert np.array_equal(labels, scores > 0)
    assert marginals(scores, starts, transitions) == pytest.approx(labels)
    assert path_probabilities(scores, starts, transitions, labels) == pytest.approx([1])
