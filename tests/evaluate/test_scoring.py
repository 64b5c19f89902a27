import numpy as np
import pytest
from scipy.stats import spearmanr
from sklearn.metrics import accuracy_score, f1_score

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.datasets import ContextPairs, Dataset, SensePairs, WordPairs
from sw2v.evaluate.metrics import Metric, read_metrics, write_metrics
from sw2v.evaluate.scoring import Scorer

SCORER = Scorer("mine", EvaluationSettings(resamples=0))


def by_name(metrics):
    return {(metric.dataset, metric.metric): metric for metric in metrics}


def noisy_labels(size=400):
    random = np.random.default_rng(0)
    gold = random.random(size) < 0.3
    return gold, (0.3 * gold + 0.7 * random.random(size)).round(3), np.arange(size) < 100


def test_a_pair_without_an_answer_is_scored_at_the_median():
    gold = np.arange(6.0)
    data = WordPairs("set", np.zeros(6, bool), [], gold)
    row = by_name(SCORER.similarity(data, np.array([0.1, 0.5, 0.2, 0.7, 0.9, np.nan])))
    assert row["set", "spearman"].value == pytest.approx(
        spearmanr([0.1, 0.5, 0.2, 0.7, 0.9, 0.5], gold).statistic
    )
    assert row["set", "spearman"].coverage == pytest.approx(5 / 6)


def test_a_mixed_set_is_reported_whole_and_in_its_parts():
    data = Dataset("set", np.array([True, False, False]))
    assert {name: items.sum() for name, items in data.parts().items()} == {
        "set": 3,
        "set-dev": 1,
        "set-test": 2,
    }
    assert list(data.parts(development_only=True)) == ["set-dev"]
    assert Dataset("set", np.zeros(3, bool)).parts(development_only=True) == {}


def test_clustering_tunes_gamma_on_the_tuning_pairs_and_agrees_with_scikit_learn():
    gold, cosines, tuning = noisy_labels()
    weights = tuning * np.where(gold, 1.0, 4.0)
    gamma = max(
        np.arange(21) / 20, key=lambda g: f1_score(gold, cosines > g, sample_weight=weights)
    )
    rows = by_name(SCORER.clustering(SensePairs("set", tuning, [], gold, weights), cosines))
    merged = cosines > gamma
    assert rows["set", "gamma"].value == gamma
    assert rows["set", "f1"].value == pytest.approx(f1_score(gold, merged))
    assert rows["set", "accuracy"].value == pytest.approx(accuracy_score(gold, merged))
    assert rows["set-test", "f1"].value == pytest.approx(f1_score(gold[100:], merged[100:]))
    assert rows["set-dev", "f1"].value == pytest.approx(
        f1_score(gold, merged, sample_weight=weights)
    )

    flipped = SensePairs("set", tuning, [], gold ^ ~tuning, weights)
    assert by_name(SCORER.clustering(flipped, cosines))["set", "gamma"].value == gamma


def test_wic_takes_its_threshold_from_the_development_part():
    gold, cosines, tuning = noisy_labels()
    threshold = max(
        sorted(cosines[tuning]), key=lambda t: accuracy_score(gold[tuning], cosines[tuning] > t)
    )
    data = ContextPairs("wic", tuning, [], [], gold, held_out=True)
    rows = by_name(SCORER.same_meaning(data, cosines))
    assert set(rows) == {("wic", "accuracy"), ("wic-dev", "accuracy")}
    assert rows["wic", "accuracy"].value == pytest.approx(
        accuracy_score(gold[100:], cosines[100:] > threshold)
    )


def test_abstaining_costs_recall_but_not_precision():
    right, answered = np.arange(10) < 3, np.arange(10) < 4
    (row,) = SCORER.senses("wsd", Dataset("set", np.zeros(10, bool)), right, answered)
    precision, recall = 3 / 4, 3 / 10
    assert row.value == pytest.approx(2 * precision * recall / (precision + recall))
    assert row.coverage == 0.4


def test_metrics_survive_the_file_and_a_baseline_stands_once(tmp_path):
    rows = [
        Metric("mine", "similarity", "=my pairs", "pearson", -0.25, 0.5, -0.5, 0.125),
        Metric("random", "wsd", "all", "f1", 0.3875),
    ]
    write_metrics(tmp_path / "metrics.tsv", [*rows, rows[1]])
    assert read_metrics(tmp_path / "metrics.tsv") == rows
    header = (tmp_path / "metrics.tsv").read_text().splitlines()[0]
    assert header.startswith("system\ttask\tdataset\tmetric\tvalue\tcoverage")
