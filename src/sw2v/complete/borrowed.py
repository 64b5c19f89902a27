"""What stands in for definitions and general text where a lexicon's glosses are English."""

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import take_rows
from sw2v.complete.matrices import scale_columns, share_rows, table
from sw2v.complete.priors import Entries
from sw2v.complete.words import rarities

_GLOSS_RARITY = 1e-3
_SECOND_HAND = 0.5
"""The weight of a gloss's word that the language lacks, and that its own gloss stands for."""
_SEMCOR_TOKENS = 400_000
"""About the length of the text behind WordNet's counts."""


def translated_glosses(gloss_edges: csr_array, lemmas: csr_array) -> tuple[csr_array, csr_array]:
    """Each synset's definition in the corpus's words: those for the senses of its English ones.

    The first matrix holds these alone. The second holds what stands in for senses without words.
    """
    edges = scale_columns(gloss_edges, rarities(gloss_edges.sum(axis=0) + 1, _GLOSS_RARITY))
    direct = edges @ share_rows(lemmas)
    is_wordless = np.diff(lemmas.indptr) == 0
    wordless = scale_columns(edges, _SECOND_HAND * is_wordless)
    wordless.eliminate_zeros()
    return direct, wordless @ share_rows(direct, 0.5)


def forms_of_synsets(entries: Entries, priors: np.ndarray, counts: np.ndarray) -> csr_array:
    """Each synset's weights over the words that spell its lemmas, inflected ones too.

    `priors` holds each entry's log probability given its form, and `counts` each word's count.
    """
    lexicon, forms = entries.lexicon, entries.of_forms
    is_content = lexicon.form_is_content[entries.groups[forms]]
    rows = np.where(is_content, entries.rows[forms], -1)
    senses, shares = entries.senses[forms], np.exp(priors[forms])
    uses = np.sqrt(take_rows(counts, rows)) * shares
    of_sense = uses / np.bincount(senses, uses)[senses].clip(1e-9)
    shape = lexicon.synset_count, len(counts)
    return table(entries.synsets[forms], rows, of_sense * np.sqrt(shares), shape)


def general_rates(entries: Entries, counts: np.ndarray) -> np.ndarray:
    """Each word's share of general text, by the borrowed tag counts of its senses."""
    forms = entries.of_forms
    rows, senses = entries.rows[forms], entries.senses[forms]
    uses = take_rows(counts, rows)
    of_sense = uses / np.bincount(senses, uses)[senses].clip(1)
    tags = (entries.lexicon.sense_tag_counts[senses] + 0.5) * of_sense
    return np.bincount(rows[rows >= 0], tags[rows >= 0], len(counts)) / _SEMCOR_TOKENS
