"""Kernels that compare senses with their context."""

import numpy as np
from numba import njit

WINDOW = 20
NEARNESS = np.array([1.5, *np.arange(2, WINDOW + 1) ** -0.8], np.float32)
OTHER_SENTENCE = np.float32(0.3)
_OVERLAP_NEARNESS = np.array([1, 1, 0.7, 0.5, 0.3], np.float32)


@njit(cache=True, nogil=True, fastmath=True)
def context_vectors(
    rows: np.ndarray,
    sentences: np.ndarray,
    spans: np.ndarray,
    contexts: np.ndarray,
    scales: np.ndarray,
) -> np.ndarray:
    """The weighted sum of the words around each span, of length 1 or 0.

    A span is four tokens: its text's first, its own first, its own end and its text's end.
    """
    vectors = np.zeros((len(spans), contexts.shape[1]), np.float32)
    for span in range(len(spans)):
        first, start, end, last = spans[span]
        total = vectors[span]
        for token in range(max(first, start - WINDOW), min(last, end + WINDOW)):
            row = rows[token]
            if row < 0 or start <= token < end:
                continue
            weight = scales[row] * NEARNESS[start - token - 1 if token < start else token - end]
            if sentences[token] != sentences[start]:
                weight *= OTHER_SENTENCE
            context = contexts[row]
            for i in range(len(total)):
                total[i] += weight * np.float32(context[i])
        squares = np.float32(1e-30)
        for i in range(len(total)):
            squares += total[i] * total[i]
        scale = np.float32(1) / np.sqrt(squares)
        for i in range(len(total)):
            total[i] *= scale
    return vectors


@njit(cache=True, nogil=True, fastmath=True)
def signature_fits(
    vectors: np.ndarray,
    owners: np.ndarray,
    rows: np.ndarray,
    signatures: np.ndarray,
    scales: np.ndarray,
) -> np.ndarray:
    """The dot product of each row of `signatures` with its owner's vector; 0 for row -1."""
    fits = np.zeros(len(rows), np.float32)
    for candidate, row in enumerate(rows):
        if row >= 0:
            vector, signature = vectors[owners[candidate]], signatures[row]
            dot = np.float32(0)
            for i in range(len(vector)):
                dot += vector[i] * np.float32(signature[i])
            fits[candidate] = dot * scales[row]
    return fits


@njit(cache=True, nogil=True)
def gloss_overlaps(
    rows: np.ndarray,
    stems: np.ndarray,
    weights: np.ndarray,
    spans: np.ndarray,
    owners: np.ndarray,
    glosses: np.ndarray,
    gloss_starts: np.ndarray,
    gloss_stems: np.ndarray,
) -> np.ndarray:
    """The weight of the words beside each candidate's span whose stems its gloss holds."""
    overlaps, nearby = np.zeros(len(glosses), np.float32), np.zeros(len(stems), np.float32)
    reach, candidate = len(_OVERLAP_NEARNESS), 0
    for span in range(len(spans)):
        start, end = spans[span, 1], spans[span, 2]
        first, last = max(spans[span, 0], start - reach), min(spans[span, 3], end + reach)
        for token in range(first, last):
            row, distance = rows[token], max(start - token - 1, token - end)
            if row >= 0 and distance >= 0:
                nearby[stems[row]] += weights[row] * _OVERLAP_NEARNESS[distance]
        if rows[start] >= 0:
            nearby[stems[rows[start]]] = 0  # Examples hold the word itself.
        while candidate < len(owners) and owners[candidate] == span:
            gloss = glosses[candidate]
            if gloss >= 0:
                for i in range(gloss_starts[gloss], gloss_starts[gloss + 1]):
                    overlaps[candidate] += nearby[gloss_stems[i]]
            candidate += 1
        for token in range(first, last):
            if rows[token] >= 0:
                nearby[stems[rows[token]]] = 0
    return overlaps


@njit(cache=True, nogil=True)
def first_alike(owners: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """For each item, the position of the first one with the same owner and key."""
    firsts, start = np.empty(len(owners), np.int64), 0
    for item in range(len(owners)):
        if owners[item] != owners[start]:
            start = item
        if item > start and keys[item] == keys[item - 1]:
            firsts[item] = firsts[item - 1]
            continue
        first = start
        while keys[first] != keys[item]:
            first += 1
        firsts[item] = first
    return firsts


@njit(cache=True, nogil=True, fastmath=True)
def log_sums(scores: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each item, the logarithm of the summed exponentials of its group's scores.

    A group's number is below the number of items.
    """
    best, sums = np.full(len(scores), -1e30, np.float32), np.zeros(len(scores), np.float32)
    for item, group in enumerate(groups):
        best[group] = max(best[group], scores[item])
    for item, group in enumerate(groups):
        sums[group] += np.exp(scores[item] - best[group])
    for group, total in enumerate(sums):
        if total > 1:
            best[group] += np.log(total)
    return best[groups]


@njit(cache=True, nogil=True)
def sums_elsewhere(
    texts: np.ndarray, senses: np.ndarray, fits: np.ndarray, weights: np.ndarray, sense_count: int
) -> np.ndarray:
    """For each candidate, the weight and the weighted fit of its sense's others in its text.

    Candidates stand in the order of their texts.
    """
    sums, totals = np.empty((2, len(senses)), np.float32), np.zeros((sense_count, 2), np.float32)
    first = 0
    while first < len(senses):
        last = first
        while last < len(senses) and texts[last] == texts[first]:
            totals[senses[last], 0] += weights[last]
            totals[senses[last], 1] += weights[last] * fits[last]
            last += 1
        for item in range(first, last):
            sums[0, item] = totals[senses[item], 0] - weights[item]
            sums[1, item] = totals[senses[item], 1] - weights[item] * fits[item]
        for item in range(first, last):
            totals[senses[item], 0] = totals[senses[item], 1] = 0
        first = last
    return sums
