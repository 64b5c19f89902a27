"""From a system's answers on a data set to rows of metrics."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.datasets import ContextPairs, Dataset, SensePairs, WordPairs
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.statistics import Statistic, estimate, pearson, ratio, spearman

GAMMAS = np.arange(21) / 20
"""The clustering thresholds that the paper tries."""

Measures = dict[str, tuple[Statistic, np.ndarray, np.ndarray]]
"""For each metric's name, its statistic and that statistic's two numbers for each item."""


@dataclass(frozen=True)
class Scorer:
    """Scores every item of every part of a data set. NaN in `similarities` means no answer."""

    system: str
    settings: EvaluationSettings

    def similarity(self, data: WordPairs | ContextPairs, similarities: np.ndarray) -> list[Metric]:
        answers = filled(similarities)
        measures: Measures = {
            "pearson": (pearson, answers, data.gold),
            "spearman": (spearman, answers, data.gold),
        }
        return list(self.rows("similarity", data, measures, ~np.isnan(similarities)))

    def same_meaning(self, data: ContextPairs, similarities: np.ndarray) -> list[Metric]:
        """WiC's accuracy, at the threshold that is best on the development part."""
        answers = filled(similarities)
        threshold = _most_accurate(answers[data.development], data.gold[data.development])
        right = (answers > threshold) == data.gold
        measures: Measures = {"accuracy": (ratio, right, np.ones(len(right)))}
        return list(self.rows("wic", data, measures, ~np.isnan(similarities)))

    def clustering(self, data: SensePairs, similarities: np.ndarray) -> list[Metric]:
        """Merge above the gamma with the best F1 on the development part; the lowest, if tied."""

        def tuning_f1(gamma: float) -> float:
            _, above, below = _merging(similarities > gamma, data.gold)["f1"]
            return float(ratio(above, below, data.tuning_weights[None])[0])

        gamma = float(max(GAMMAS, key=tuning_f1))
        known = ~np.isnan(similarities)
        rows = self.merges(data, similarities > gamma, known)
        return [*rows, Metric(self.system, "clustering", data.name, "gamma", gamma, known.mean())]

    def merges(self, data: SensePairs, merged: np.ndarray, known: np.ndarray) -> list[Metric]:
        measures = _merging(merged, data.gold)
        return list(self.rows("clustering", data, measures, known, data.tuning_weights))

    def senses(
        self,
        task: str,
        data: Dataset,
        right: np.ndarray,
        answered: np.ndarray,
        covered: np.ndarray | None = None,
    ) -> list[Metric]:
        """The all-words F1: precision is over the answers, recall over all instances."""
        measures: Measures = {"f1": (ratio, 2.0 * right, answered + 1.0)}
        return list(self.rows(task, data, measures, answered if covered is None else covered))

    def rows(
        self,
        task: str,
        data: Dataset,
        measures: Measures,
        covered: np.ndarray,
        tuning_weights: np.ndarray | None = None,
    ) -> Iterator[Metric]:
        """`tuning_weights` scale the ratios of the development part when it is scored alone."""
        for part, items in data.parts(self.settings.development_only).items():
            weights = 1.0
            if tuning_weights is not None and data.development[items].all():
                weights = tuning_weights[items]
            for metric, (statistic, x, y) in measures.items():
                value, low, high = estimate(
                    statistic, x[items] * weights, y[items] * weights, self.settings.resamples
                )
                coverage = float(covered[items].mean())
                yield Metric(self.system, task, part, metric, value, coverage, low, high)


def filled(similarities: np.ndarray) -> np.ndarray:
    """A pair without an answer gets the median of the others, which says nothing about it."""
    known = ~np.isnan(similarities)
    middle = np.median(similarities[known]) if known.any() else 0
    # Rounding keeps float32 noise from ranking the pairs that share a synset.
    return np.where(known, similarities, middle).astype(float).round(6)


def _merging(merged: np.ndarray, gold: np.ndarray) -> Measures:
    return {
        "accuracy": (ratio, merged == gold, np.ones(len(gold))),
        "f1": (ratio, 2.0 * (merged & gold), merged.astype(float) + gold),
    }


def _most_accurate(similarities: np.ndarray, gold: np.ndarray) -> float:
    """The threshold at or below which saying "different" gets the most right."""
    values, groups = np.unique(similarities, return_inverse=True)
    gains = np.bincount(groups, np.where(gold, -1, 1)).cumsum()
    return float(values[gains.argmax()]) if gains.max() > 0 else -np.inf
