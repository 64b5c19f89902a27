"""Telling whether an existing sense already means what an entry defines."""

import numpy as np

from sw2v.lexicon.arrays import best_of_each, expand
from sw2v.lexicon.glosses import Glosses

_SAME_GENUS = 0.1
_EXTRACTED_LIKENESS = 0.05
_USER_LIKENESS = 0.3
"""A user who defines a known word most likely means something new by it."""


def find_known(glosses: Glosses, genera: np.ndarray) -> np.ndarray:
    """For each of the glossary's synsets, the source's synset with that meaning, or -1."""
    lexicon = glosses.lexicon
    synsets, rivals, likeness = rival_likeness(glosses, genera)
    enough = likeness >= np.where(lexicon.is_users(synsets), _USER_LIKENESS, _EXTRACTED_LIKENESS)
    synsets, rivals = synsets[enough], rivals[enough]
    best = best_of_each(synsets, likeness[enough])
    known = np.full(len(genera), -1)
    known[synsets[best] - lexicon.source_synsets] = rivals[best]
    return known


def rival_likeness(
    glosses: Glosses, genera: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each new synset, each older sense of its term, and how alike the two are: the cosine of
    their glosses' words, and more if the genus is next to the older sense."""
    lexicon = glosses.lexicon
    first = lexicon.source_synsets
    terms = lexicon.synset_starts[first:-1]
    forms = lexicon.sense_forms[terms]
    # A term too long to be a form is looked up as a lemma.
    pairs = []
    for chosen, keys, starts, senses in (
        (forms >= 0, forms, lexicon.form_starts, lexicon.form_senses),
        (forms < 0, lexicon.sense_lemmas[terms], lexicon.lemma_starts, lexicon.lemma_senses),
    ):
        owners, positions = expand(starts, keys[chosen])
        pairs.append([np.flatnonzero(chosen)[owners], lexicon.sense_synsets[senses[positions]]])
    entries, rivals = np.concatenate(pairs, axis=1)
    same_pos = lexicon.synset_pos[rivals] == lexicon.synset_pos[first + entries]
    entries, rivals = entries[same_pos & (rivals < first)], rivals[same_pos & (rivals < first)]
    likeness = glosses.signatures.overlaps(first + entries, rivals, forms[entries].clip(0))
    for pair, (genus, rival) in enumerate(zip(genera[entries], rivals, strict=True)):
        if genus == rival or genus in glosses.network.neighbours_of(rival):
            likeness[pair] += _SAME_GENUS
    return first + entries, rivals, likeness
