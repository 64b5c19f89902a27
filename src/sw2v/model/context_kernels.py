"""Kernels that compare senses with their context."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True, fastmath=True)
def context_fits(
    token_rows: np.ndarray,
    contexts: np.ndarray,
    context_scales: np.ndarray,
    firsts: np.ndarray,
    lasts: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    candidate_starts: np.ndarray,
    candidate_rows: np.ndarray,
    signatures: np.ndarray,
    signature_scales: np.ndarray,
) -> np.ndarray:
    fits = np.zeros(len(candidate_rows), np.float32)
    size = contexts.shape[1]
    total = np.zeros(size, np.float32)
    for m in range(len(starts)):
        total[:] = 0
        for t in range(max(firsts[m], starts[m] - 12), min(lasts[m], ends[m] + 12)):
            row = token_rows[t]
            if row >= 0 and not starts[m] <= t < ends[m]:
                for d in range(size):
                    total[d] += context_scales[row] * contexts[row, d]
        length = np.sqrt((total * total).sum()) + 1e-9
        for c in range(candidate_starts[m], candidate_starts[m + 1]):
            row = candidate_rows[c]
            if row >= 0:
                dot = np.float32(0)
                for d in range(size):
                    dot += total[d] * signatures[row, d]
                fits[c] = dot * signature_scales[row] / length
    return fits
