"""Synsets as weighted bags of words, for comparing meanings without vectors."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from sw2v.lexicon.lexicon import Lexicon
from sw2v.network import gloss_kernels
from sw2v.network.gloss_words import GlossWords
from sw2v.network.graph import Network

_NEIGHBOUR_GLOSSES = 0.5


class Signatures:
    """Unit tf-idf rows over the lemmas and gloss words of each synset and of its neighbours."""

    def __init__(self, lexicon: Lexicon, words: GlossWords, network: Network) -> None:
        # Of the lemmas that a form can inflect, the first in the alphabet is the nearest to a stem.
        self._stems = np.minimum.reduceat(
            lexicon.sense_forms[lexicon.form_senses], lexicon.form_starts[:-1]
        )
        shape = (words.synsets, len(lexicon.forms))
        senses = np.flatnonzero(lexicon.sense_forms[: lexicon.synset_starts[words.synsets]] >= 0)
        lemmas = self._bags(lexicon.sense_synsets[senses], lexicon.sense_forms[senses], shape)
        glosses = self._bags(words.owners, words.mentions.forms, shape)
        degrees = np.diff(network.starts)
        shares = np.repeat(np.maximum(degrees, 1) ** -0.5, degrees).astype(np.float32)
        adjacency = csr_array((shares, network.neighbours, network.starts), (words.synsets,) * 2)
        own = lemmas + glosses
        rarity = np.log((words.synsets + 1) / (1 + own.sum(axis=0))).clip(0).astype(np.float32)
        rows = (own + adjacency @ (lemmas + _NEIGHBOUR_GLOSSES * glosses)) @ diags_array(rarity)
        norms = np.sqrt((rows * rows).sum(axis=1)).clip(1e-6)
        self._rows = csr_array(diags_array(1 / norms) @ rows, dtype=np.float32)

    def overlaps(self, firsts: np.ndarray, seconds: np.ndarray, forms: np.ndarray) -> np.ndarray:
        """The cosine of each pair of synsets, apart from a form that both are known to hold."""
        rows = self._rows
        arrays = (rows.indptr, rows.indices, firsts, seconds, self._stems[forms])
        starts, features, *pairs = (array.astype(np.int64, copy=False) for array in arrays)
        return gloss_kernels.overlaps(starts, features, rows.data, rows.shape[1], *pairs)

    def _bags(self, synsets: np.ndarray, forms: np.ndarray, shape: tuple[int, int]) -> csr_array:
        present = np.ones(len(synsets), bool)
        return csr_array((present, (synsets, self._stems[forms])), shape).astype(np.float32)
