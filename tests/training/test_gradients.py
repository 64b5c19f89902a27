"""The planner and kernel against the paper's loss, written out plainly in float64."""

import itertools
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from sw2v.config.sections.training import TrainingSettings
from sw2v.training.kernel import run_plan, scratch_rows
from sw2v.training.learner import Learner, aligned_rows
from sw2v.training.planner import make_plan, subsample
from sw2v.training.vocabulary import build_vocabulary

LAYERS = ("words", "senses", "both")
CONFIGURATIONS = list(
    itertools.product(LAYERS, LAYERS, ("cbow", "skipgram"), ("hierarchical", "negative"))
)
WINDOW = 3


def example(links_of, configuration, dimensions=3, length=24, words=6):
    """Random text in which a token has no, one or two senses, with its plan and random weights."""
    settings = TrainingSettings(
        **dict(zip(("input", "output", "architecture", "loss"), configuration, strict=True)),
        dimensions=dimensions,
        window=WINDOW,
        min_count=1,
        sample=0,
        units="senses",
    )
    random = np.random.default_rng(1)
    tokens = (words * random.random(length) ** 2).astype(int)
    linked = np.repeat(np.arange(length), random.integers(3, size=length))
    senses = random.integers(5, size=len(linked))
    starts = [0, 1, length // 2, length]
    vocabulary = build_vocabulary(
        [links_of(tokens, starts, linked, senses)], np.arange(5), settings
    )
    learner = Learner(vocabulary, settings, seed=0, threads=1)
    kept = subsample(vocabulary.texts[0], 0, length, np.uint64(2))
    plan, _ = make_plan(kept, learner.targets, learner.recipe, np.uint64(3))
    weights = aligned_rows(2 * vocabulary.rows, dimensions)
    weights[:, :dimensions] = random.normal(size=(len(weights), dimensions)) / dimensions**0.25

    unit_rows = {unit: len(vocabulary.words) + at for at, unit in enumerate(vocabulary.unit_ids)}
    word_rows = [[vocabulary.words.index(f"w{word}")] for word in tokens]
    sense_rows = [[unit_rows[sense] for sense in senses[linked == at]] for at in range(length)]
    both = [word + units for word, units in zip(word_rows, sense_rows, strict=True)]
    by_layer = dict(zip(LAYERS, (word_rows, sense_rows, both), strict=True))
    return SimpleNamespace(
        settings=settings,
        plan=plan,
        weights=weights,
        targets=learner.targets,
        paragraphs=np.searchsorted(starts, np.arange(length), "right"),
        rows=both,
        fed=by_layer[settings.input],
        predicted=by_layer[settings.output],
    )


def predictions(case):
    """Each step's target, context tokens, output rows and answers. Only chance is the plan's."""
    first = 0
    for target, start, end, last in case.plan.steps[:-1]:
        rows, answers = np.divmod(case.plan.decisions[first:last].astype(int), 2)
        yield target, [token for token in range(start, end) if token != target], rows, answers
        first = last


def paper_loss(hidden, outputs, answers):
    scores = outputs @ hidden
    return np.logaddexp(0, np.where(answers, -scores, scores)).sum()


def numerical_gradient(function, point):
    gradient = np.zeros_like(point)
    for place in np.ndindex(point.shape):
        step = np.zeros_like(point)
        step[place] = 1e-5
        gradient[place] = (function(point + step) - function(point - step)) / 2e-5
    return gradient


def run(case, rate):
    weights = aligned_rows(*case.weights.shape)
    weights[:] = case.weights
    scratch = aligned_rows(scratch_rows(WINDOW), weights.shape[1])
    return weights, run_plan(case.plan, weights, scratch, WINDOW, rate)


@pytest.mark.parametrize("configuration", CONFIGURATIONS, ids="-".join)
def test_the_plan_predicts_what_the_configuration_says(links_of, configuration):
    case = example(links_of, configuration, length=200)
    targets, seen, distances = case.targets, set(), set()
    for target, context, rows, answers in predictions(case):
        seen |= {(target, token) for token in context}
        distances |= {token - target for token in context}
        assert {case.paragraphs[token] for token in context} == {case.paragraphs[target]}
        wanted = case.predicted[target]
        if case.settings.loss == "hierarchical":
            paths = [targets.paths[slice(*targets.path_starts[row : row + 2])] for row in wanted]
            assert (2 * rows + answers).tolist() == np.concatenate(paths).tolist()
            continue
        groups = np.split(rows - targets.rows, np.flatnonzero(answers)[1:])
        assert [group[0] for group in groups] == wanted
        for true, *noise in groups:
            assert len(noise) <= case.settings.negative and true not in noise
            assert all((row < targets.words) == (true < targets.words) for row in noise)
    assert distances == set(range(-WINDOW, WINDOW + 1)) - {0}
    # Every window reaches the next token on each side.
    for first in np.flatnonzero(np.diff(case.paragraphs) == 0):
        for target, token in ((first, first + 1), (first + 1, first)):
            assert (target, token) in seen or not (case.predicted[target] and case.fed[token])


@pytest.mark.parametrize("configuration", CONFIGURATIONS, ids="-".join)
def test_updates_follow_numerical_gradients_at_frozen_weights(links_of, configuration):
    case = example(links_of, configuration)
    frozen = case.weights[:, :3].astype(float)
    expected, total = np.zeros_like(frozen), 0.0
    for _, context, rows, answers in predictions(case):
        hidden = frozen[[row for token in context for row in case.fed[token]]].mean(axis=0)
        point = np.vstack([hidden, frozen[rows]])
        total += paper_loss(hidden, frozen[rows], answers)
        gradient = numerical_gradient(lambda p, y=answers: paper_loss(p[0], p[1:], y), point)
        np.add.at(expected, rows, gradient[1:])
        # As in word2vec, a context row gets the hidden state's whole gradient, not its share.
        context_rows = [row for token in context if case.fed[token] for row in case.rows[token]]
        np.add.at(expected, context_rows, gradient[0])

    rate = 1e-4
    weights, _ = run(case, rate)
    measured = (case.weights - weights)[:, :3] / rate
    assert np.abs(measured - expected).max() < 0.01 * np.abs(expected).max()
    assert run(case, 0.0)[1] == pytest.approx(total, rel=1e-4)


@pytest.mark.parametrize("dimensions", [1, 16, 17, 300])
@pytest.mark.parametrize("configuration", CONFIGURATIONS[-4:] + CONFIGURATIONS[16:20], ids="-".join)
def test_a_whole_run_equals_a_plain_one_with_the_same_delay(links_of, configuration, dimensions):
    case, rate = example(links_of, configuration, dimensions, length=60, words=30), 0.05
    weights, length = case.weights.astype(float), len(case.rows)
    steps = list(predictions(case))
    read, owed = {}, np.zeros((length, weights.shape[1]))
    for entering in range(length + 2 * WINDOW):
        if entering < length:
            read[entering] = weights[case.fed[entering]]
        for _, context, rows, answers in (step for step in steps if step[0] == entering - WINDOW):
            hidden = np.vstack([read[token] for token in context]).mean(axis=0)
            errors = rate * (answers - 1 / (1 + np.exp(-weights[rows] @ hidden)))
            for row, error in zip(rows, errors, strict=True):
                owed[context] += error * weights[row]
                weights[row] += error * hidden
        leaving = entering - 2 * WINDOW
        if leaving >= 0 and case.fed[leaving]:
            np.add.at(weights, case.rows[leaving], owed[leaving])

    trained, _ = run(case, rate)
    np.testing.assert_allclose(trained, weights, atol=2e-4)
    assert np.abs(trained - case.weights).max() > 0.01
    assert not trained[:, dimensions:].any()


def test_negatives_follow_the_counts_to_the_power_of_three_quarters(links_of):
    case = example(links_of, ("words", "words", "cbow", "negative"), length=30_000, words=8)
    counts = Counter(row for (row,) in case.predicted)
    rows, answers = np.divmod(case.plan.decisions, 2)
    drawn = np.bincount(rows[answers == 0] - case.targets.rows)
    frequencies = np.array([counts[row] for row in range(8)]) / 30_000
    # A draw of the true word is dropped.
    expected = frequencies**0.75 * (1 - frequencies)
    np.testing.assert_allclose(drawn / drawn.sum(), expected / expected.sum(), rtol=0.1)
