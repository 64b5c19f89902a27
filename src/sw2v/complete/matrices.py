"""Sparse weights, and their products with tables of vectors."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array

_BLOCK = 1024


def table(
    rows: np.ndarray, columns: np.ndarray, values: np.ndarray | float, shape: tuple[int, int]
) -> csr_array:
    """A sparse float32 matrix. Repeats add up, and entries at -1 are left out."""
    kept = (rows >= 0) & (columns >= 0)
    values = np.broadcast_to(np.asarray(values, np.float32), kept.shape)[kept]
    return csr_array((values, (rows[kept].astype(np.int32), columns[kept].astype(np.int32))), shape)


def scale_columns(matrix: csr_array, scales: np.ndarray) -> csr_array:
    data = matrix.data * scales.astype(np.float32)[matrix.indices]
    return csr_array((data, matrix.indices, matrix.indptr), matrix.shape)


def share_rows(matrix: csr_array, power: float = 1) -> csr_array:
    """Each row divided by this power of its sum."""
    sums = np.maximum(matrix.sum(axis=1), 1e-9) ** power
    data = matrix.data / np.repeat(sums, np.diff(matrix.indptr))
    return csr_array((data.astype(np.float32), matrix.indices, matrix.indptr), matrix.shape)


def in_blocks(work: Callable[[slice], None], rows: int, threads: int) -> None:
    """Do `work` on all rows, in blocks whose intermediate results stay in the processor's cache."""
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, (slice(start, start + _BLOCK) for start in range(0, rows, _BLOCK))))


def spread(weights: csr_array, vectors: np.ndarray, base: np.ndarray, threads: int) -> np.ndarray:
    """`base + weights @ vectors`."""
    # Wider weights would have scipy convert all the vectors for every block.
    result, weights = np.empty_like(base), weights.astype(base.dtype)

    def fill(rows: slice) -> None:
        np.add(base[rows], weights[rows] @ vectors, out=result[rows])

    in_blocks(fill, len(base), threads)
    return result


def paired_dots(
    first: np.ndarray,
    first_rows: np.ndarray,
    second: np.ndarray,
    second_rows: np.ndarray,
    threads: int,
) -> np.ndarray:
    """The dot product of each pair of rows; 0 where either is -1."""
    known = np.flatnonzero((first_rows >= 0) & (second_rows >= 0))
    dots = np.zeros(len(first_rows), np.float32)

    def fill(block: slice) -> None:
        pairs = known[block]
        dots[pairs] = np.vecdot(first[first_rows[pairs]], second[second_rows[pairs]])

    in_blocks(fill, len(known), threads)
    return dots


def quantise(vectors: np.ndarray, threads: int) -> tuple[np.ndarray, np.ndarray]:
    """Rows as int8, and what each must be multiplied by."""
    codes, scales = np.empty(vectors.shape, np.int8), np.empty(len(vectors), np.float32)

    def fill(rows: slice) -> None:
        scales[rows] = np.maximum(np.abs(vectors[rows]).max(axis=1), 1e-30) / 127
        codes[rows] = np.rint(vectors[rows] / scales[rows, None])

    in_blocks(fill, len(vectors), threads)
    return codes, scales
