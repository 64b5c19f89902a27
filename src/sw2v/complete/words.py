"""The space that training learned, and the lexicon's words within it."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import owners, unit
from sw2v.complete.matrices import in_blocks, quantise, table
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.word_index import WordIndex
from sw2v.training.trained import Trained

CONTEXT_RARITY = 2e-4
_COMMON_WORDS = 50_000
"""Rarer words have barely left their starting points, and would skew a mean."""


@dataclass(frozen=True, eq=False)
class Words:
    """The words that training saw, in its order."""

    spellings: list[str]
    index: WordIndex
    counts: np.ndarray
    """As training met them, in the corpus and the background."""
    vectors: np.ndarray
    units: np.ndarray
    """The vectors of the trained units, in the same space."""
    contexts: tuple[np.ndarray, np.ndarray]
    """See `context_table`."""

    @classmethod
    def of(cls, trained: Trained, output_weight: float, threads: int) -> "Words":
        vectors, units = centred_vectors(trained, output_weight, threads)
        contexts = context_table(vectors, trained.word_counts, threads)
        index = WordIndex.of(trained.words)
        return cls(list(trained.words), index, trained.word_counts, vectors, units, contexts)


def bags(index: WordIndex, texts: Strings, lexicon: Lexicon) -> csr_array:
    """How often each text holds each word."""
    tokens = lexicon.tokenise(list(texts))
    rows = index.rows(tokens.types)[tokens.ids]
    return table(owners(tokens.text_starts), rows, 1, (len(texts), len(index.order)))


def rarities(counts: np.ndarray, half_at: float) -> np.ndarray:
    """Smooth inverse frequency: near 1 for a rare word, a half at this share of the corpus."""
    return (half_at / (half_at + counts / counts.sum())).astype(np.float32)


def centred_vectors(
    trained: Trained, output_weight: float, threads: int
) -> tuple[np.ndarray, np.ndarray]:
    """The words' and the units' vectors: input plus output, centred, of length 1.

    Input vectors alone say which words can replace each other; the sum adds which occur together.
    """
    # Negative sampling pushes all output vectors one way.
    drift = _mean(unit(trained.word_outputs[:_COMMON_WORDS]))

    def centred(inputs: np.ndarray, outputs: np.ndarray, common: int | None) -> np.ndarray:
        vectors = np.empty(inputs.shape, np.float32)

        def add(rows: slice) -> None:
            vectors[rows] = unit(inputs[rows])
            if len(outputs) and len(trained.word_outputs):
                vectors[rows] += output_weight * unit(unit(outputs[rows]) - drift)

        def shift(rows: slice) -> None:
            vectors[rows] = unit(vectors[rows] - centre)

        in_blocks(add, len(vectors), threads)
        centre = _mean(vectors[:common])
        in_blocks(shift, len(vectors), threads)
        return vectors

    return (
        centred(trained.word_vectors, trained.word_outputs, _COMMON_WORDS),
        centred(trained.unit_vectors, trained.unit_outputs, None),
    )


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
