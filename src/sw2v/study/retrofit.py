"""Retrofitting (Faruqui et al. 2015): word vectors drawn towards their neighbours in a lexicon."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array, eye_array

from sw2v.arrays import unit
from sw2v.lexicon.lexicon import Lexicon, lemma_of

ITERATIONS = 10


def retrofit(words: Mapping[str, np.ndarray], lexicon: Lexicon) -> np.ndarray:
    """Each vector ends halfway between where it began and the mean of its neighbours'."""
    graph = word_graph(list(words), lexicon)
    degrees = graph.sum(axis=1)
    moving = np.flatnonzero(degrees)
    graph, degrees = graph[moving], degrees[moving, None]
    vectors = unit(np.array(list(words.values())))
    originals = vectors[moving]
    for _ in range(ITERATIONS):
        vectors[moving] = (originals + graph @ vectors / degrees) / 2
    return vectors


def word_graph(words: Sequence[str], lexicon: Lexicon) -> csr_array:
    """Ones between synonyms, hypernyms and hyponyms, as in their fullest WordNet lexicon."""
    rows = {lemma_of(word): row for row, word in reversed(list(enumerate(words)))}
    sense_rows = np.array([rows.get(lemma, -1) for lemma in lexicon.lemmas])[lexicon.sense_lemmas]
    known, size = sense_rows >= 0, lexicon.synset_count
    members = _marks(sense_rows[known], lexicon.sense_synsets[known], (len(words), size))
    taxonomy = _marks(*lexicon.relations("hypernym", "hyponym"), (size, size))
    related = members @ (taxonomy + taxonomy.T + eye_array(size, dtype=bool)) @ members.T
    return (related > eye_array(len(words), dtype=bool)).astype(np.float32)


def _marks(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    return csr_array((np.ones(len(rows), bool), (rows, columns)), shape=shape)
