"""The words and units that training gives a row, merged over all shards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sw2v.arrays import read_only
from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.training.planner import Text

COUNTING_BLOCK = 1 << 22
CORPUS_WEIGHT = 0.5
MOST_REPEATS = 8
"""Beside a background, an epoch repeats the corpus until it is `CORPUS_WEIGHT` times as long. The
corpus then leads for the words of its field. More repeats would learn a short text by heart."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Words and units at or above the cut-off, each most frequent first."""

    words: list[str]
    word_counts: np.ndarray
    unit_ids: np.ndarray
    unit_counts: np.ndarray
    sense_counts: np.ndarray
    visits: np.ndarray
    """How often an epoch meets each word, then each unit, after subsampling."""
    texts: list[Text]
    """The shards that make an epoch, ready for the planner."""

    @property
    def rows(self) -> int:
        return len(self.words) + len(self.unit_ids)


def build_vocabulary(
    corpus: Sequence[Links],
    sense_synsets: np.ndarray,
    settings: TrainingSettings,
    background: Sequence[Links] = (),
) -> Vocabulary:
    """Counts are those of an epoch, repeats included. The cut-off counts each token once."""
    shards = [*corpus, *background]
    repeats = len(corpus) * [corpus_repeats(corpus, background)] + len(background) * [1]
    numbers: dict[str, int] = {}
    shard_words = [
        np.array([numbers.setdefault(word, len(numbers)) for word in shard.words], np.int32)
        for shard in shards
    ]
    # The first row counts each token once, the second as often as an epoch meets it.
    word_tallies = np.zeros((2, len(numbers)), np.int64)
    sense_tallies = np.zeros((2, len(sense_synsets)), np.int64)
    for shard, words, times in zip(shards, shard_words, repeats, strict=True):
        word_tallies += np.outer(
            (1, times), _regroup(words, _count(shard.tokens, len(words)), len(numbers))
        )
        sense_tallies += np.outer((1, times), _count(shard.link_senses, len(sense_synsets)))

    sense_units = sense_synsets if settings.units == "synsets" else np.arange(len(sense_synsets))
    unit_tallies = np.array([_regroup(sense_units, tally) for tally in sense_tallies])
    counts, sense_counts, unit_counts = word_tallies[1], sense_tallies[1], unit_tallies[1]
    word_ids, word_rows = _rank(word_tallies, settings.min_count, first_row=0)
    unit_ids, unit_rows = _rank(unit_tallies, settings.min_count, first_row=len(word_ids))
    sense_rows = unit_rows[sense_units]
    chances = _keep_chances(counts, settings.sample * counts[word_ids].sum())

    spellings = list(numbers)
    return Vocabulary(
        words=[spellings[word] for word in word_ids],
        word_counts=counts[word_ids],
        unit_ids=unit_ids,
        unit_counts=unit_counts[unit_ids],
        sense_counts=sense_counts,
        visits=np.concatenate([(counts * chances)[word_ids], unit_counts[unit_ids]]),
        texts=[
            Text(
                tokens=read_only(shard.tokens),
                paragraph_starts=read_only(shard.paragraph_starts),
                link_tokens=read_only(shard.link_tokens),
                link_senses=read_only(shard.link_senses),
                word_rows=word_rows[words],
                keep_chances=chances[words],
                sense_rows=sense_rows,
            )
            for shard, words, times in zip(shards, shard_words, repeats, strict=True)
            for _ in range(times)
        ],
    )


def corpus_repeats(corpus: Sequence[Links], background: Sequence[Links]) -> int:
    """How often an epoch reads the corpus."""
    own, general = (sum(len(shard.tokens) for shard in part) for part in (corpus, background))
    return min(max(round(CORPUS_WEIGHT * general / max(own, 1)), 1), MOST_REPEATS)


def _regroup(groups: np.ndarray, counts: np.ndarray, size: int = 0) -> np.ndarray:
    return np.bincount(groups, counts, size).astype(np.int64)


def _count(values: np.ndarray, size: int) -> np.ndarray:
    # In blocks, since bincount copies its input to 64 bits.
    counts = np.zeros(size, np.int64)
    for start in range(0, len(values), COUNTING_BLOCK):
        counts += np.bincount(values[start : start + COUNTING_BLOCK], minlength=size)
    return counts


def _rank(tallies: np.ndarray, min_count: int, first_row: int) -> tuple[np.ndarray, np.ndarray]:
    """The ids that pass the cut-off, most frequent first, and each id's row or -1."""
    seen, counts = tallies
    ids = np.flatnonzero(seen >= min_count)
    ids = ids[np.argsort(-counts[ids], kind="stable")].astype(np.int32)
    rows = np.full(len(counts), -1, np.int32)
    rows[ids] = first_row + np.arange(len(ids))
    return ids, rows


def _keep_chances(counts: np.ndarray, threshold: float) -> np.ndarray:
    """word2vec's subsampling formula."""
    if not threshold:
        return np.ones(len(counts), np.float32)
    ratios = threshold / np.maximum(counts, 1)
    return np.minimum(np.sqrt(ratios) + ratios, 1).astype(np.float32)
