"""From each synset's own evidence to its vector."""

import logging

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from sw2v.arrays import unit
from sw2v.complete.graph import Graph
from sw2v.complete.matrices import in_blocks, spread
from sw2v.complete.recipe import Blend

log = logging.getLogger(__name__)

_FEW_SYNSETS = 1000
"""What a small network's synsets share is its field, which centring should leave them."""


def smooth(
    own: np.ndarray, graph: Graph, blend: Blend, doubt: np.ndarray, sources: int, threads: int
) -> np.ndarray:
    """Mix each row of `own`, which is overwritten, with its neighbours'. All end at length 1.

    A row's `doubt` lessens what it takes. Only the first `sources` rows count towards the centre.
    """
    transitions = graph.transitions(blend)
    _centre(own, sources, threads)
    # Scaled by 1 / own_share throughout, which the last centring undoes.
    weights = (1 - blend.own_share) * transitions - blend.antonyms / 4 * graph.opposites(False)
    weights.data *= np.repeat(1 - doubt, np.diff(weights.indptr))
    vectors = own
    for turn in range(blend.rounds):
        vectors = spread(weights if turn else weights / blend.own_share, vectors, own, threads)
    _centre(vectors, sources, threads)
    if blend.antonyms:
        vectors = unit(spread(-blend.antonyms * graph.opposites(True), vectors, vectors, threads))
    _fill_gaps(vectors, transitions)
    return vectors


def _centre(vectors: np.ndarray, sources: int, threads: int) -> None:
    """Take out what all synsets share, such as the style of definitions. Zero rows stay zero."""
    known = vectors.any(axis=1)
    centre = vectors[:sources].sum(axis=0) / np.float32(known[:sources].sum() + _FEW_SYNSETS)

    def shift(rows: slice) -> None:
        vectors[rows] = unit(vectors[rows] - centre) * known[rows, None]

    in_blocks(shift, len(vectors), threads)


def _fill_gaps(vectors: np.ndarray, transitions: csr_array) -> None:
    """Give each synset that is still without a vector that of the nearest one that has one.

    With none in reach it gets a random vector, which is like nothing else.
    """
    known = vectors.any(axis=1)
    if known.all():
        return
    *_, nearest = dijkstra(
        transitions.T > 0,
        indices=np.flatnonzero(known),
        return_predecessors=True,
        unweighted=True,
        min_only=True,
    )
    reached, lost = ~known & (nearest >= 0), nearest < 0
    vectors[reached] = vectors[nearest[reached]]
    noise = np.random.default_rng(0).standard_normal((lost.sum(), vectors.shape[1]), np.float32)
    vectors[lost] = unit(noise)
    if lost.any():
        log.info(f"The corpus says nothing about {lost.sum():,} synsets or any related to them.")
