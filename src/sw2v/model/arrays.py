"""Array helpers that querying and completion share."""

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    """Vectors scaled to length 1 along the last axis. Zero vectors stay zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return vectors / np.maximum(lengths, 1e-30)


def take_rows(table: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """`table[rows]`, with zeros where a row is -1."""
    taken = np.zeros((len(rows), *table.shape[1:]), table.dtype)
    taken[rows >= 0] = table[rows[rows >= 0]]
    return taken


def owners(starts: np.ndarray) -> np.ndarray:
    """For runs that begin at `starts` (with the total last), the run of each item."""
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def log_softmax(scores: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Log probabilities that add up to 1 within each group."""
    best = np.full(groups.max(initial=-1) + 1, -np.inf)
    np.maximum.at(best, groups, scores.astype(best.dtype))
    shifted = scores - best[groups]
    return shifted - np.log(np.bincount(groups, np.exp(shifted))[groups])
