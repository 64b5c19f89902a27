"""A two-label chain CRF applied from its weights. Label 1 is `def`.

With two labels only the difference between an item's two scores matters, so a score is one number.
"""

import numpy as np
from numba import njit

_LARGEST_SCORE = 500.0  # exp() of it still fits a float64


@njit(cache=True, nogil=True)
def add_window_scores(
    scores: np.ndarray, values: np.ndarray, table: np.ndarray, starts: np.ndarray
) -> None:
    """Add `table[value, k]` to the token that sees `value` at place `k` of its window."""
    width = table.shape[1]
    reach = width // 2
    for sentence in range(len(starts) - 1):
        first, end = starts[sentence], starts[sentence + 1]
        for token in range(first, end):
            total = 0.0
            for place in range(max(0, first + reach - token), min(width, end + reach - token)):
                total += table[values[token + place - reach], place]
            scores[token] += total


@njit(cache=True, nogil=True)
def _odds(score: float) -> float:
    return np.exp(min(max(score, -_LARGEST_SCORE), _LARGEST_SCORE))


@njit(cache=True, nogil=True)
def viterbi(scores: np.ndarray, starts: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """Each item's label on its sequence's best path."""
    labels = np.empty(len(scores), np.uint8)
    for sequence in range(len(starts) - 1):
        first, last = starts[sequence], starts[sequence + 1] - 1
        best0, best1 = 0.0, scores[first]
        for item in range(first + 1, last + 1):
            stay0, fall = best0 + transitions[0, 0], best1 + transitions[1, 0]
            rise, stay1 = best0 + transitions[0, 1], best1 + transitions[1, 1]
            # Until the way back, bit k holds the best label here if the next label is k.
            labels[item - 1] = (fall > stay0) + 2 * (stay1 > rise)
            best0, best1 = max(stay0, fall), max(rise, stay1) + scores[item]
        labels[last] = best1 > best0
        for item in range(last - 1, first - 1, -1):
            labels[item] = (labels[item] >> labels[item + 1]) & 1
    return labels


@njit(cache=True, nogil=True)
def path_probabilities(
    scores: np.ndarray, starts: np.ndarray, transitions: np.ndarray, labels: np.ndarray
) -> np.ndarray:
    """The probability of each sequence's `labels`."""
    moves = np.exp(transitions)
    result = np.empty(len(starts) - 1)
    for sequence in range(len(starts) - 1):
        first = starts[sequence]
        into0 = into1 = path = 1.0
        for item in range(first, starts[sequence + 1]):
            odds = _odds(scores[item])
            scale = 1.0 / (into0 + into1 * odds)
            at0, at1 = into0 * scale, into1 * odds * scale
            path *= scale * odds if labels[item] else scale
            if item > first:
                path *= moves[labels[item - 1], labels[item]]
            into0 = at0 * moves[0, 0] + at1 * moves[1, 0]
            into1 = at0 * moves[0, 1] + at1 * moves[1, 1]
        result[sequence] = path
    return result


@njit(cache=True, nogil=True)
def marginals(scores: np.ndarray, starts: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """Each item's P(def), by forward-backward on the odds of def to nodef."""
    moves = np.exp(transitions)
    result = np.empty(len(scores))
    for sequence in range(len(starts) - 1):
        first, end = starts[sequence], starts[sequence + 1]
        before = 1.0
        for item in range(first, end):
            odds = result[item] = before * _odds(scores[item])
            before = (moves[0, 1] + odds * moves[1, 1]) / (moves[0, 0] + odds * moves[1, 0])
        after = 1.0
        for item in range(end - 1, first - 1, -1):
            odds = result[item] * after
            result[item] = odds / (1.0 + odds)
            odds = after * _odds(scores[item])
            after = (moves[1, 0] + moves[1, 1] * odds) / (moves[0, 0] + moves[0, 1] * odds)
    return result
