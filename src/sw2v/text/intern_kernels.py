"""The kernel that numbers distinct spellings."""

import numpy as np
from numba import njit

_FNV_OFFSET, _FNV_PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_NEWLINE = ord("\n")


@njit(inline="always")
def _slot(data: np.ndarray, start: int, end: int, fold: np.ndarray, mask: int) -> int:
    value = _FNV_OFFSET
    for at in range(start, end):
        value = (value ^ np.uint64(fold[data[at]])) * _FNV_PRIME
    return np.int64((value * _GOLDEN) >> np.uint64(32)) & mask


@njit
def _rehash(pool: np.ndarray, starts: np.ndarray, fold: np.ndarray, size: int) -> np.ndarray:
    table = np.full(size, -1, np.int32)
    for spelling in range(len(starts) - 1):
        slot = _slot(pool, starts[spelling], starts[spelling + 1] - 1, fold, size - 1)
        while table[slot] >= 0:
            slot = (slot + 1) & (size - 1)
        table[slot] = spelling
    return table


@njit
def _fill(
    data: np.ndarray,
    spans: np.ndarray,
    fold: np.ndarray,
    table: np.ndarray,
    pool: np.ndarray,
    starts: np.ndarray,
    ids: np.ndarray,
    count: int,
) -> tuple[int, int]:
    """Number spans until the table is half full; return how many, and the spellings so far."""
    mask = len(table) - 1
    for row in range(len(spans)):
        if 2 * count > mask:
            return row, count
        start, length = spans[row, 0], spans[row, 1] - spans[row, 0]
        slot = _slot(data, start, start + length, fold, mask)
        while table[slot] >= 0:
            known, same = starts[table[slot]], 0
            # A spelling's closing newline matches no byte of a token.
            while same < length and pool[known + same] == fold[data[start + same]]:
                same += 1
            if same == length and pool[known + same] == _NEWLINE:
                break
            slot = (slot + 1) & mask
        if table[slot] < 0:
            table[slot] = count
            for step in range(length):
                pool[starts[count] + step] = fold[data[start + step]]
            pool[starts[count] + length] = _NEWLINE
            starts[count + 1] = starts[count] + length + 1
            count += 1
        ids[row] = table[slot]
    return len(spans), count


@njit(cache=True, nogil=True)
def intern(data: np.ndarray, spans: np.ndarray, fold: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each span's id, and the distinct spellings a line each, with bytes mapped through `fold`."""
    ids = np.empty(len(spans), np.int32)
    pool = np.empty(len(data) + len(spans), np.uint8)
    starts = np.empty(len(spans) + 1, np.int64)
    starts[0] = done = count = 0
    size = 256
    while done < len(spans):
        table = _rehash(pool, starts[: count + 1], fold, size)
        filled, count = _fill(data, spans[done:], fold, table, pool, starts, ids[done:], count)
        done += filled
        size *= 4
    return ids, pool[: starts[count]]
