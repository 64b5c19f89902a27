"""The words and units that training gives a row, merged over all shards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sw2v.arrays import read_only
from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.training.planner import Text

COUNTING_BLOCK = 1 << 22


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
    """The shards, ready for the planner."""

    @property
    def rows(self) -> int:
        return len(self.words) + len(self.unit_ids)


def build_vocabulary(
    shards: Sequence[Links], sense_synsets: np.ndarray, settings: TrainingSettings
) -> Vocabulary:
    numbers: dict[str, int] = {}
    shard_words = [
        np.array([numbers.setdefault(word, len(numbers)) for word in shard.words], np.int32)
        for shard in shards
    ]
    counts, sense_counts = np.zeros(len(numbers), np.int64), np.zeros(len(sense_synsets), np.int64)
    for shard, words in zip(shards, shard_words, strict=True):
        np.add.at(counts, words, _count(shard.tokens, len(words)))
        sense_counts += _count(shard.link_senses, len(sense_counts))

    sense_units = sense_synsets if settings.units == "synsets" else np.arange(len(sense_synsets))
    unit_counts = np.bincount(sense_units, sense_counts).astype(np.int64)
    word_ids, word_rows = _rank(counts, settings.min_count, first_row=0)
    unit_ids, unit_rows = _rank(unit_counts, settings.min_count, first_row=len(word_ids))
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
            for shard, words in zip(shards, shard_words, strict=True)
        ],
    )


def _count(values: np.ndarray, size: int) -> np.ndarray:
    # In blocks, since bincount copies its input to 64 bits.
    counts = np.zeros(size, np.int64)
    for start in range(0, len(values), COUNTING_BLOCK):
        counts += np.bincount(values[start : start + COUNTING_BLOCK], minlength=size)
    return counts


def _rank(counts: np.ndarray, min_count: int, first_row: int) -> tuple[np.ndarray, np.ndarray]:
    """The ids that pass the cut-off, most frequent first, and each id's row or -1."""
    ids = np.flatnonzero(counts >= min_count)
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
