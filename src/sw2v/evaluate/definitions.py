"""The `definitions` rows of `metrics.tsv`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from sw2v.definitions.extractor import Extractor
from sw2v.definitions.labelled import Example, detokenise, read_tests
from sw2v.definitions.scoring import score, word_counts
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.statistics import estimate, ratio

if TYPE_CHECKING:
    from sw2v.definitions.paper.experiment import Labelling

BY_SENTENCE = ("deft",)
"""Sets whose `f1` counts sentences, as is usual for them. The others count words."""
W00_DEVELOPMENT_STEP = 5
_RESAMPLES = 1000


def evaluate_extractor(
    extractor: Extractor, sources: Sequence[str], threads: int = 1
) -> Iterator[Metric]:
    for dataset, examples in read_tests(sources).items():
        texts = [detokenise(example.text) for example in examples]
        found = extractor.score_texts(texts, threads) > extractor.threshold
        yield from definition_metrics("default", dataset, examples, found * word_counts(examples))


def evaluate_bootstrap(labellings: Iterable["Labelling"]) -> Iterator[Metric]:
    for dataset, examples, switched, def_words in labellings:
        system = "paper-bootstrap" if switched else "paper-bootstrap-unswitched"
        yield from definition_metrics(system, dataset, examples, def_words)


def definition_metrics(
    system: str, dataset: str, examples: Sequence[Example], def_words: np.ndarray
) -> Iterator[Metric]:
    """The rows of a system that labels `def_words` of each sentence `def`, and the baseline's."""
    gold, words = np.array([e.is_definition for e in examples]), word_counts(examples)
    parts = {dataset: np.ones(len(gold), bool)}
    if dataset == "w00":
        tuning = np.arange(len(gold)) % W00_DEVELOPMENT_STEP == 0
        parts |= {"w00-dev": tuning, "w00-test": ~tuning}
    for name, found in ((system, def_words), ("all-def", words)):
        units = {"word": (found, words), "sentence": (2 * found > words, np.ones_like(words))}
        usual, other = ("sentence", "word") if dataset in BY_SENTENCE else ("word", "sentence")
        for part, kept in parts.items():
            labels, (hits, sizes) = gold[kept], (column[kept] for column in units[usual])
            f1 = estimate(ratio, 2.0 * hits * labels, hits + sizes * labels, _RESAMPLES)
            yield Metric(name, "definitions", part, "f1", f1.value, 1.0, f1.low, f1.high)
            values = score(labels, hits, sizes)._asdict()
            values[f"{other}_f1"] = score(labels, *(column[kept] for column in units[other])).f1
            del values["f1"]
            yield from (Metric(name, "definitions", part, *pair) for pair in values.items())
