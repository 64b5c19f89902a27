"""Checks on arrays that are used as indexes. Each raises a ValueError that names the array."""

import numpy as np


def check_within(name: str, indexes: np.ndarray, least: int, end: int) -> None:
    """All are integers in `range(least, end)`."""
    if indexes.dtype.kind not in "iu" or not indexes.dtype.isnative:
        raise ValueError(f"{name} holds no integers")
    if indexes.size and not least <= int(indexes.min()) <= int(indexes.max()) < end:
        raise ValueError(f"{name} points outside its table")


def check_starts(name: str, starts: np.ndarray, runs: int, total: int) -> None:
    """They cut `total` things into so many runs."""
    check_within(name, starts, 0, total + 1)
    if starts.shape != (runs + 1,) or starts[-1] != total or (starts[1:] < starts[:-1]).any():
        raise ValueError(f"{name} is out of order or of the wrong length")
