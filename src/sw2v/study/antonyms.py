"""The paper's error analysis: how much of the error on SimLex-999 falls on antonyms."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.benchmarks import word_pairs
from sw2v.evaluate.datasets import Dataset, WordPairs
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.scoring import Measures, Scorer, filled
from sw2v.evaluate.statistics import ratio, spearman
from sw2v.evaluate.vectors import file_similarities
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model


def analyse_antonyms(
    products: Mapping[str, str], lexicon: Lexicon, settings: EvaluationSettings
) -> Iterator[Metric]:
    """`products` gives each system's model folder or file of vectors."""
    data = word_pairs("simlex")
    antonyms = are_antonyms(data.pairs, lexicon)
    for system, path in products.items():
        if Path(path).is_dir():
            similarities = Model.load(path).pair_similarities(data.pairs)
        else:
            similarities = file_similarities(path, data.pairs, lexicon)
        yield from score_antonyms(Scorer(system, settings), data, antonyms, similarities)


def are_antonyms(pairs: Sequence[tuple[str, str]], lexicon: Lexicon) -> np.ndarray:
    """Whether the lexicon lists any synset of one word as the antonym of one of the other's."""
    opposed = set(map(frozenset, np.transpose(lexicon.relations("antonym")).tolist()))

    def synsets(word: str) -> list[int]:
        return lexicon.sense_synsets[lexicon.senses_of_word(word)].tolist()

    return np.array(
        [any({a, b} in opposed for a in synsets(x) for b in synsets(y)) for x, y in pairs]
    )


def score_antonyms(
    scorer: Scorer, data: WordPairs, antonyms: np.ndarray, similarities: np.ndarray
) -> Iterator[Metric]:
    """Spearman without the antonyms, and their share of the pairs and of the squared rank error."""
    answers, known = filled(similarities), ~np.isnan(similarities)
    errors = (rankdata(answers) - rankdata(data.gold)) ** 2
    shares: Measures = {
        "pair_share": (ratio, antonyms, np.ones(len(antonyms))),
        "error_share": (ratio, errors * antonyms, errors),
    }
    yield from scorer.rows("antonyms", data, shares, known)
    rest = ~antonyms
    others = Dataset(data.name, data.development[rest])
    without: Measures = {"spearman_without": (spearman, answers[rest], data.gold[rest])}
    yield from scorer.rows("antonyms", others, without, known[rest])
