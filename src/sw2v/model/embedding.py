"""Vectors for sentences and documents."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import owners, take_rows, unit
from sw2v.model.context import Reading

_SENSES = 0.3
"""The weight of a text's senses beside its words."""
_CHARACTERS_AT_ONCE = 1 << 20


def text_vectors(reading: Reading) -> np.ndarray:
    """Each text's words, with rare ones weighted up, plus the signatures of its senses."""
    tagger, count = reading.tagger, len(reading.texts)

    def total(
        texts: np.ndarray, rows: np.ndarray, weights: np.ndarray, table: np.ndarray
    ) -> np.ndarray:
        kept = rows >= 0
        used, columns = np.unique(rows[kept], return_inverse=True)
        bags = csr_array((weights[kept], (texts[kept], columns)), shape=(count, len(used)))
        return unit(bags @ table[used].astype(np.float32))

    rows, (targets, choices) = reading.rows, reading.tag()
    scales = take_rows(tagger.context_scales, rows)
    words = total(owners(reading.tokens.text_starts), rows, scales, tagger.contexts)
    signatures, first_words = tagger.sense_signatures[choices.senses], rows[targets.starts]
    rarities = np.where(first_words >= 0, tagger.stem_weights[first_words] ** 2, 1)
    weights = rarities * take_rows(tagger.signature_scales, signatures)
    senses = total(targets.texts, signatures, weights, tagger.signatures)
    return unit(words + _SENSES * senses).astype(np.float32)


def in_batches(texts: Iterable[str]) -> Iterator[list[str]]:
    """At least one, so that no texts give a table with no rows."""
    batch: list[str] = []
    size = 0
    for text in texts:
        if size >= _CHARACTERS_AT_ONCE:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text)
    yield batch
