"""Array idioms. In a list of lists, list `i` is `values[starts[i]:starts[i + 1]]`."""

from collections.abc import Sequence

import numpy as np


def starts_of(owners: np.ndarray, count: int) -> np.ndarray:
    """The starts of `count` lists, from each value's list."""
    starts = np.zeros(count + 1, np.int64)
    np.cumsum(np.bincount(owners, minlength=count), out=starts[1:])
    return starts


def starts_from_lengths(lengths: Sequence[int] | np.ndarray) -> np.ndarray:
    """Where runs of these lengths start when laid end to end, and then their total."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def expand(starts: np.ndarray, lists: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For every value of the chosen lists: its list's position in `lists`, and its own position."""
    first = starts[lists]
    sizes = starts[lists + 1] - first
    owners = np.repeat(np.arange(len(lists)), sizes)
    return owners, np.arange(len(owners)) + (first - np.cumsum(sizes) + sizes)[owners]


def run_starts(*columns: np.ndarray) -> np.ndarray:
    """A mask of the rows that differ from the row before."""
    differs = np.zeros(len(columns[0]), bool)
    differs[:1] = True
    for column in columns:
        differs[1:] |= column[1:] != column[:-1]
    return differs


def best_of_each(owners: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The position of the first top score in each run of equal owners."""
    is_first = run_starts(owners)
    if not len(owners):
        return np.flatnonzero(is_first)
    best = np.maximum.reduceat(scores, np.flatnonzero(is_first))
    top = np.flatnonzero(scores == best[np.cumsum(is_first) - 1])
    return top[run_starts(owners[top])]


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


def read_only(array: np.ndarray) -> np.ndarray:
    """A view like a loaded array. numba compiles anew for each mix of these and writable ones."""
    view = array.view()
    view.flags.writeable = False
    return view
