"""Array idioms for lists of lists: list `i` is `values[starts[i]:starts[i + 1]]`."""

import numpy as np


def starts_of(owners: np.ndarray, count: int) -> np.ndarray:
    """The starts of `count` lists, from each value's list."""
    starts = np.zeros(count + 1, np.int64)
    np.cumsum(np.bincount(owners, minlength=count), out=starts[1:])
    return starts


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
