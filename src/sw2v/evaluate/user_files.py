"""Users' own data sets."""

from os import PathLike
from pathlib import Path

import numpy as np

from sw2v.config.sections.evaluation import SensePairFiles
from sw2v.errors import InputError
from sw2v.evaluate.datasets import SensePairs, WordPairs
from sw2v.io.tables import Column, read_number, read_table

_MIN_PAIRS = 3
_WORD_COLUMNS = [
    Column("word1", ("w1", "word a", "term1", "term a", "first", "first word")),
    Column("word2", ("w2", "word b", "term2", "term b", "second", "second word")),
    Column(
        "score",
        ("similarity", "sim", "rating", "gold", "relatedness", "human (mean)", "simlex999", "mean"),
        numeric=True,
    ),
]
_SENSE_COLUMNS = [
    Column("synset1", ("sense1", "id1", "first")),
    Column("synset2", ("sense2", "id2", "second")),
    Column("merge", ("label", "gold", "same", "cluster"), numeric=True),
]
_LABELS = dict.fromkeys(("1", "1.0", "true", "t", "yes"), True)
_LABELS |= dict.fromkeys(("0", "0.0", "-1", "-1.0", "false", "f", "no"), False)


def read_word_pairs(path: str | PathLike[str], name: str | None = None) -> WordPairs:
    """Two words and a score a row, with or without a header. Named after the file by default."""
    rows = list(read_table(path, _WORD_COLUMNS, header_optional=True))
    gold = np.array([read_number(path, line, score) for line, (_, _, score) in rows])
    if len(rows) < _MIN_PAIRS or np.ptp(gold) == 0:
        raise InputError.at(
            path, None, f"a correlation needs {_MIN_PAIRS} or more pairs, with different scores."
        )
    pairs = [(first, second) for _, (first, second, _) in rows]
    return WordPairs(name or Path(path).stem, np.zeros(len(rows), bool), pairs, gold)


def read_sense_pairs(name: str, files: SensePairFiles) -> SensePairs:
    """Two synset ids and a label a row. Only the test file is reported under `name`."""
    tuning, test = _labelled_pairs(files.tuning), _labelled_pairs(files.test)
    development = np.arange(len(tuning) + len(test)) < len(tuning)
    pairs, labels = zip(*tuning, *test, strict=True)
    return SensePairs(
        name, development, list(pairs), np.array(labels), development * 1.0, held_out=True
    )


def _labelled_pairs(path: str) -> list[tuple[tuple[str, str], bool]]:
    pairs = []
    for line, (first, second, label) in read_table(path, _SENSE_COLUMNS, header_optional=True):
        if label.lower() not in _LABELS:
            raise InputError.at(path, line, f"write 1 (merge) or 0 (keep apart), not {label!r}.")
        pairs.append(((first, second), _LABELS[label.lower()]))
    if not any(merge for _, merge in pairs):
        raise InputError.at(path, None, "no pair is labelled 1 (merge), so F1 is undefined.")
    return pairs
