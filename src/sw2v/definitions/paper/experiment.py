"""The paper's experiment: learning curves, the sentences picked and information gain."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sw2v.arrays import starts_from_lengths
from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.definitions.bootstrap import bootstrap
from sw2v.definitions.labelled import Example, brown_corpus, parse_examples, read_tests
from sw2v.definitions.paper.gloss_seeds import gloss_seeds
from sw2v.definitions.paper.progress import SavedPicks
from sw2v.definitions.paper.system import PaperLearner
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.scoring import Scores, score, word_counts, word_tokens
from sw2v.definitions.seeds import Seeds, read_seeds, require_both_labels
from sw2v.definitions.weights import LABELS
from sw2v.io.fingerprint import run_fingerprint
from sw2v.io.tables import write_table

logger = logging.getLogger(__name__)

TOP_FEATURES = 30


class Labelling(NamedTuple):
    """How one model labelled one test set."""

    dataset: str
    examples: Sequence[Example]
    switched: bool
    def_words: np.ndarray
    """The number of words labelled `def` in each sentence."""


class Tests:
    def __init__(self, sources: Sequence[str]) -> None:
        self.examples = read_tests(sources)
        self.parsed = [parse_examples(examples) for examples in self.examples.values()]
        self._tokens = list(map(word_tokens, self.examples.values(), self.parsed))

    def labellings(self, learner: PaperLearner) -> Iterator[Labelling]:
        for number, (dataset, examples) in enumerate(self.examples.items()):
            firsts = starts_from_lengths(word_counts(examples))[:-1]
            for switched, labels in zip((False, True), learner.test_labels(number), strict=True):
                def_words = np.add.reduceat(labels[self._tokens[number]], firsts, dtype=np.int64)
                yield Labelling(dataset, examples, switched, def_words)


def brown_counts() -> Counter[str]:
    return Counter(map(str.lower, brown_corpus().words()))


def load_seeds(sources: Sequence[str], seed: int) -> Seeds:
    examples = [
        example
        for source in dict.fromkeys(sources)
        for example in (gloss_seeds(seed) if source == "wordnet" else read_seeds([source]))
    ]
    require_both_labels(examples, sources, 1)
    return Seeds.of(examples)


def run_experiment(
    pool: Sequence[Parsed], settings: DefinitionSettings, seed: int, folder: Path, checkpoint: Path
) -> list[Labelling]:
    """Write the tables to `folder`, and return the last model's labellings. A run with the same
    data and settings goes on from `checkpoint`, even if `iterations` has changed."""
    seeds, labels, _ = load_seeds(settings.bootstrap_seeds, seed)
    tests = Tests(settings.tests)
    learner = PaperLearner(
        pool, seeds, labels, tests.parsed, brown_counts(), settings.batch, settings.updates
    )
    gains_before = learner.information_gains()
    text = learner.text
    run = run_fingerprint(
        __name__,
        (settings.batch, settings.updates, tests.examples),
        (text.texts.data, text.starts, labels),
    )
    progress = SavedPicks.resume(checkpoint, run)
    if done := progress.history[: settings.iterations]:
        logger.info("Resuming at iteration %d.", len(done))
    for history in bootstrap(learner, settings.iterations, done):
        labellings = list(tests.labellings(learner))
        rows = [_curve_row(len(history), labelling) for labelling in labellings]
        progress = SavedPicks(run, history, [*progress.curves[: len(history)], rows])
        progress.save(checkpoint)
        shown = "".join(f", F on {row[1]} {row[5]:.3f}" for row in rows[::2])
        logger.info("Iteration %d of %d%s", len(history), settings.iterations, shown)
    _write_tables(folder, progress, text, gains_before, learner.information_gains())
    return labellings


def _curve_row(iteration: int, labelling: Labelling) -> list[Any]:
    dataset, examples, switched, def_words = labelling
    gold, words = np.array([e.is_definition for e in examples]), word_counts(examples)
    values = (*score(gold, def_words, words), score(gold, words, words).f1)
    return [iteration, dataset, "yes" if switched else "no", *(round(v, 4) for v in values)]


def _write_tables(
    folder: Path,
    progress: SavedPicks,
    text: Parsed,
    before: Mapping[str, float],
    after: Mapping[str, float],
) -> None:
    write_table(
        folder / "curves.tsv",
        ("iteration", "dataset", "switch", *Scores._fields, "baseline_f1"),
        (row for rows in progress.curves for row in rows),
    )
    write_table(
        folder / "picked.tsv",
        ("iteration", "label", "confidence", "sentence"),
        (
            (iteration, LABELS[label], round(confidence, 6), text.texts[sentence])
            for iteration, picks in enumerate(progress.history, 1)
            for sentence, label, confidence in picks
        ),
    )
    top = sorted(after, key=after.__getitem__, reverse=True)[:TOP_FEATURES]
    write_table(
        folder / "information_gain.tsv",
        ("feature", "before", "after"),
        ((name, round(before.get(name, 0.0), 6), round(after[name], 6)) for name in top),
    )
