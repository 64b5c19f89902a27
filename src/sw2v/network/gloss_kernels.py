"""Kernels that compare definitions."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def overlaps(
    starts: np.ndarray,
    features: np.ndarray,
    weights: np.ndarray,
    width: int,
    firsts: np.ndarray,
    seconds: np.ndarray,
    left_out: np.ndarray,
) -> np.ndarray:
    """Dot products of pairs of sparse rows, each without one feature. Equal `firsts` in a run
    share one dense copy of their row."""
    dense = np.zeros(width, np.float32)
    products = np.zeros(len(firsts), np.float32)
    for pair in range(len(firsts)):
        first = firsts[pair]
        if pair == 0 or first != firsts[pair - 1]:
            for i in range(starts[first], starts[first + 1]):
                dense[features[i]] = weights[i]
        kept = dense[left_out[pair]]
        dense[left_out[pair]] = 0
        product = np.float32(0)
        for i in range(starts[seconds[pair]], starts[seconds[pair] + 1]):
            product += dense[features[i]] * weights[i]
        products[pair] = product
        dense[left_out[pair]] = kept
        if pair + 1 == len(firsts) or first != firsts[pair + 1]:
            for i in range(starts[first], starts[first + 1]):
                dense[features[i]] = 0
    return products


@njit(cache=True, nogil=True)
def are_joined(
    starts: np.ndarray, neighbours: np.ndarray, firsts: np.ndarray, seconds: np.ndarray
) -> np.ndarray:
    """Whether each pair of synsets is one synset or an edge."""
    joined = np.zeros(len(firsts), np.bool_)
    marks = np.full(len(starts), -1, np.int32)
    for pair in range(len(firsts)):
        first = firsts[pair]
        if pair == 0 or first != firsts[pair - 1]:
            marks[first] = first
            for i in range(starts[first], starts[first + 1]):
                marks[neighbours[i]] = first
        joined[pair] = marks[seconds[pair]] == first
    return joined
