"""The kernel that numbers distinct spellings, reading eight bytes at a time."""

import numpy as np
from numba import njit

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_ID = 0xFFFFFFFF
_NEWLINE = ord("\n")


@njit(forceinline=True)
def _word(data: np.ndarray, start: int, end: int) -> np.uint64:
    """The span's first eight bytes, or as many as it has, as one number."""
    word = np.uint64(0)
    if start + 8 <= len(data):
        for step in range(8):  # LLVM makes one load of this.
            word |= np.uint64(data[np.uint64(start + step)]) << np.uint64(8 * step)
    else:
        for step in range(len(data) - start):
            word |= np.uint64(data[start + step]) << np.uint64(8 * step)
    return word & ~np.uint64(0) >> np.uint64(8 * max(0, 8 - (end - start)))


@njit(cache=True, nogil=True)
def intern(
    data: np.ndarray,
    spans: np.ndarray,
    table: np.ndarray,
    pool: np.ndarray,
    starts: np.ndarray,
    count: int,
    ids: np.ndarray,
) -> tuple[int, int]:
    """Number spans until the table is half full; return how many, and the spellings so far.

    A slot of `table` holds a spelling's first word, then its length and id; a short token thus
    costs one cache miss. `pool` has the spellings a line each, from `starts`.
    """
    mask = len(table) - 1
    for row in range(len(spans)):
        if 2 * count > mask:
            return row, count
        start, end = spans[row, 0], spans[row, 1]
        length = end - start
        first = _word(data, start, end)
        value = first * _GOLDEN
        for at in range(start + 8, end, 8):
            value = (value ^ value >> np.uint64(29) ^ _word(data, at, end)) * _GOLDEN
        slot = np.int64((value ^ value >> np.uint64(29)) * _GOLDEN >> np.uint64(32)) & mask
        while True:
            entry = np.int64(table[slot, 1])
            alike = table[slot, 0] == first and entry >> 32 == length
            if alike and length > 8:
                known = starts[entry & _ID]
                for step in range(8, length, 8):
                    alike &= _word(data, start + step, end) == _word(
                        pool, known + step, known + length
                    )
            if alike or not entry:
                break
            slot = (slot + 1) & mask
        if not entry:
            entry = length << 32 | count
            table[slot, 0], table[slot, 1] = first, np.uint64(entry)
            for step in range(length):
                pool[starts[count] + step] = data[start + step]
            pool[starts[count] + length] = _NEWLINE
            starts[count + 1] = starts[count] + length + 1
            count += 1
        ids[row] = entry & _ID
    return len(spans), count
