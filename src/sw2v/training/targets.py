"""The two output layers, one for words and one for units.

Each builder also says how often an epoch visits each of its output rows.
"""

import numpy as np

from sw2v.training.huffman import huffman_paths
from sw2v.training.planner import SPARE, OutputLayers
from sw2v.training.vocabulary import Vocabulary

NOISE_POWER = 0.75
NOISE_ENTRIES = 32
"""Entries of a noise table for each word or unit, on average."""


def tree_targets(vocabulary: Vocabulary) -> tuple[OutputLayers, np.ndarray]:
    """A Huffman tree a layer. Nodes of both are numbered together, the most visited first."""
    words, rows = len(vocabulary.words), vocabulary.rows
    (word_depths, word_paths, word_nodes), (unit_depths, unit_paths, unit_nodes) = (
        huffman_paths(visits, np.argsort(visits, kind="stable"))
        for visits in np.split(vocabulary.visits, [words])
    )
    paths = np.concatenate([word_paths, unit_paths + 2 * len(word_nodes)])
    visits = np.concatenate([word_nodes, unit_nodes])
    order = np.argsort(-visits, kind="stable")
    node_rows = rows + np.argsort(order)
    targets = OutputLayers(
        words=words,
        rows=rows,
        path_starts=np.concatenate([[0], word_depths, unit_depths]).cumsum(),
        paths=np.pad(2 * node_rows[paths // 2] + paths % 2, (0, SPARE)).astype(np.uint32),
        noise=np.zeros(0, np.int32),
        noise_starts=np.zeros(3, np.int64),
    )
    return targets, np.pad(visits[order], (0, rows - len(visits)))


def noise_targets(vocabulary: Vocabulary, negative: int) -> tuple[OutputLayers, np.ndarray]:
    """A noise table a layer. Output rows are in the order of the input rows."""
    words, rows = len(vocabulary.words), vocabulary.rows
    layers = [counts**NOISE_POWER for counts in (vocabulary.word_counts, vocabulary.unit_counts)]
    shares = [layer / layer.sum() for layer in layers]
    entries = [
        np.diff(np.rint(share.cumsum() * NOISE_ENTRIES * len(share)), prepend=0).astype(int)
        for share in shares
    ]
    targets = OutputLayers(
        words=words,
        rows=rows,
        path_starts=np.zeros(0, np.int64),
        paths=np.zeros(0, np.uint32),
        noise=np.repeat(np.arange(rows, 2 * rows, dtype=np.int32), np.concatenate(entries)),
        noise_starts=np.cumsum([0, *map(np.sum, entries)]),
    )
    visits = [
        layer + negative * layer.sum() * share
        for layer, share in zip(np.split(vocabulary.visits, [words]), shares, strict=True)
    ]
    return targets, np.concatenate(visits)
