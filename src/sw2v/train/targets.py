"""The two output layers, one for words and one for units."""

import numpy as np

from sw2v.train.huffman import huffman_paths
from sw2v.train.planner import Targets

NOISE_POWER = 0.75
NOISE_ENTRIES = 32
"""Entries of a noise table for each word or unit, on average."""


def tree_targets(word_counts: np.ndarray, unit_counts: np.ndarray) -> Targets:
    """A Huffman tree a layer. Nodes of both are numbered together, the most visited first."""
    (word_depths, word_paths, word_nodes), (unit_depths, unit_paths, unit_nodes) = (
        huffman_paths(counts.astype(np.float64), np.argsort(counts, kind="stable"))
        for counts in (word_counts, unit_counts)
    )
    paths = np.concatenate([word_paths, unit_paths + 2 * len(word_nodes)])
    rows = np.argsort(np.argsort(-np.concatenate([word_nodes, unit_nodes]), kind="stable"))
    return Targets(
        words=len(word_counts),
        rows=len(word_counts) + len(unit_counts),
        path_starts=np.concatenate([[0], word_depths, unit_depths]).cumsum(),
        paths=(2 * rows[paths // 2] + paths % 2).astype(np.uint32),
        noise=np.zeros(0, np.int32),
        noise_starts=np.zeros(3, np.int64),
    )


def noise_targets(word_counts: np.ndarray, unit_counts: np.ndarray) -> Targets:
    """A noise table a layer. A word's or unit's output row has the number of its input row."""
    words, units = _noise_table(word_counts), len(word_counts) + _noise_table(unit_counts)
    return Targets(
        words=len(word_counts),
        rows=len(word_counts) + len(unit_counts),
        path_starts=np.zeros(0, np.int64),
        paths=np.zeros(0, np.uint32),
        noise=np.concatenate([words, units]),
        noise_starts=np.cumsum([0, len(words), len(units)]),
    )


def _noise_table(counts: np.ndarray) -> np.ndarray:
    weights = counts**NOISE_POWER
    ends = np.rint(weights.cumsum() / (weights.sum() or 1) * NOISE_ENTRIES * len(counts))
    return np.repeat(np.arange(len(counts), dtype=np.int32), np.diff(ends, prepend=0).astype(int))
