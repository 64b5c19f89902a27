"""The space that training learned, and the lexicon's words within it."""

import numpy as np
from scipy.sparse import csr_array

from sw2v.complete.matrices import quantise, table
from sw2v.model.arrays import owners, unit
from sw2v.model.word_index import WordIndex
from sw2v.strings import Strings
from sw2v.text.tokeniser import tokenise
from sw2v.train.trained import Trained

CONTEXT_RARITY = 2e-4
_COMMON_WORDS = 50_000
"""Rarer words have barely left their starting points, and would skew a mean."""


def bags(index: WordIndex, texts: Strings, lowercase: bool) -> csr_array:
    """How often each text holds each word."""
    tokens = tokenise(list(texts), lowercase)
    rows = index.rows(tokens.types)[tokens.ids]
    return table(owners(tokens.text_starts), rows, 1, (len(texts), len(index.order)))


def rarities(counts: np.ndarray, half_at: float) -> np.ndarray:
    """Smooth inverse frequency: near 1 for a rare word, a half at this share of the corpus."""
    return (half_at / (half_at + counts / counts.sum())).astype(np.float32)


def centred_vectors(trained: Trained, output_weight: float) -> tuple[np.ndarray, np.ndarray]:
    """The words' and the units' vectors: input plus output, centred, of length 1.

    Input vectors alone say which words can replace each other; the sum adds which occur together.
    """
    words, units = unit(trained.word_vectors), unit(trained.unit_vectors)
    if output_weight and len(trained.word_outputs):
        # Negative sampling pushes all output vectors one way.
        drift = _mean(unit(trained.word_outputs[:_COMMON_WORDS]))
        for vectors, outputs in ((words, trained.word_outputs), (units, trained.unit_outputs)):
            if len(outputs):
                vectors += output_weight * unit(unit(outputs) - drift)
    words -= _mean(words[:_COMMON_WORDS])
    units -= _mean(units)
    return unit(words), unit(units)


def _mean(vectors: np.ndarray) -> np.ndarray:
    # Shrunk, so that a handful of vectors are not made opposites.
    return vectors.sum(axis=0) / (len(vectors) + 10)


def context_table(
    words: np.ndarray, counts: np.ndarray, threads: int
) -> tuple[np.ndarray, np.ndarray]:
    """The tagger's `contexts` and their scales. An average stretch of the corpus sums to zero."""
    weights = rarities(counts, CONTEXT_RARITY)
    mass = (weights * counts).astype(np.float32)
    codes, scales = quantise(words - mass @ words / mass.sum(), threads)
    return codes, scales * weights
