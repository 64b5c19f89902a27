"""Kernels for weights on a synset together with a word beside it, held in a hashed table."""

from typing import Any

import numpy as np
from numba import njit

OFFSETS = (-2, -1, 1, 2, -3, -2, -1, 1, 2, 3)
PLACES = 5
"""The first four offsets have a place each. The rest share one, so that order plays no part."""
UNKNOWN, EDGE = -1, -2
"""In place of a stem: a word that training did not see, and the edge of the sentence."""
TABLE_SIZE = 1 << 22
STEP = 0.01
"""The weight of 1 in the table."""


@njit(cache=True, nogil=True, inline="always")
def code(stem: np.ndarray | int, place: np.ndarray | int) -> Any:
    return (stem - EDGE) * PLACES + place


@njit(cache=True, nogil=True, inline="always")
def slot(synset: np.ndarray | int, word_code: np.ndarray | int) -> Any:
    return ((synset * 1_000_003 + word_code) * 40_503_001 >> 12) & (TABLE_SIZE - 1)


@njit(cache=True, nogil=True)
def neighbour_codes(
    rows: np.ndarray, stems: np.ndarray, sentences: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """For each span and offset, the `code` of the word that stands there."""
    codes = np.empty((len(starts), len(OFFSETS)), np.int64)
    for span in range(len(starts)):
        start = starts[span]
        for column, offset in enumerate(OFFSETS):
            token, stem = (start if offset < 0 else ends[span] - 1) + offset, EDGE
            if 0 <= token < len(rows) and sentences[token] == sentences[start]:
                stem = stems[rows[token]] if rows[token] >= 0 else UNKNOWN
            codes[span, column] = code(stem, min(column, PLACES - 1))
    return codes


@njit(cache=True, nogil=True)
def collocation_scores(
    codes: np.ndarray, owners: np.ndarray, synsets: np.ndarray, table: np.ndarray
) -> np.ndarray:
    """Each candidate's summed weights; 0 for the synset -1."""
    scores = np.zeros(len(owners), np.float32)
    for candidate, synset in enumerate(synsets):
        if synset >= 0:
            total = 0
            for word_code in codes[owners[candidate]]:
                total += table[slot(synset, word_code)]
            scores[candidate] = STEP * total
    return scores
