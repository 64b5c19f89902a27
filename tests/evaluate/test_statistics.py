import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from sw2v.evaluate.statistics import estimate, pearson, ratio, spearman

REFERENCES = [(pearson, stats.pearsonr), (spearman, stats.spearmanr)]
# Few distinct values, so that ties and repeated items are common.
ITEMS = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5), st.integers(0, 3)), min_size=2)


@pytest.mark.parametrize(("statistic", "reference"), REFERENCES)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(ITEMS)
def test_counted_items_score_as_if_repeated(statistic, reference, items):
    x, y, counts = np.array([(0, 0, 1), (1, 1, 1), *items], float).T
    expected = reference(np.repeat(x, counts.astype(int)), np.repeat(y, counts.astype(int)))
    assert statistic(x, y, counts[None])[0] == pytest.approx(expected.statistic, abs=1e-9)


@pytest.mark.parametrize(("statistic", "reference"), REFERENCES)
def test_a_correlation_and_its_interval_agree_with_scipy(statistic, reference):
    random = np.random.default_rng(1)
    x = random.normal(size=200).round(1)
    y = (x + random.normal(size=200)).round(1)
    interval = stats.bootstrap(
        (x, y),
        lambda a, b: reference(a, b).statistic,
        paired=True,
        method="percentile",
        n_resamples=1000,
        rng=random,
    ).confidence_interval
    value, *bounds = estimate(statistic, x, y, 4000)
    assert value == pytest.approx(reference(x, y).statistic)
    assert bounds == pytest.approx(list(interval), abs=0.012)


def test_an_accuracy_has_the_binomial_interval():
    right = np.arange(1000) < 700
    expected = np.array(stats.binom.interval(0.95, 1000, 0.7)) / 1000
    assert estimate(ratio, right, np.ones(1000), 4000) == pytest.approx((0.7, *expected), abs=0.003)


@pytest.mark.parametrize("statistic", [pearson, spearman])
def test_one_answer_to_everything_scores_zero(statistic):
    assert estimate(statistic, np.full(9, 0.1), np.arange(9.0), 50) == (0, 0, 0)


def test_intervals_repeat_and_can_be_left_out():
    x, y = np.random.default_rng(0).random((2, 50))
    assert estimate(spearman, x, y, 100) == estimate(spearman, x, y, 100)
    assert estimate(spearman, x, y, 0)[1:] == (None, None)
