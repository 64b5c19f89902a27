"""Telling whether an existing sense already means what an entry defines."""

import numpy as np

from sw2v.arrays import best_of_each, expand
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.gloss_words import GlossWords
from sw2v.network.glosses import Glosses

_SAME_GENUS = 0.1
_REPEATED = 0.75


def find_known(glosses: Glosses, genera: np.ndarray) -> np.ndarray:
    """For each of the glossary's synsets, the source's synset with that meaning, or -1.

    An extracted phrase seldom has a second meaning, however differently two people define it. It
    goes to the sense most like it, by the words in and around the two glosses and by the genus. For
    an extracted word, use decides later. A user who defines a known term most likely means
    something new by it, unless the definition repeats an older gloss.
    """
    lexicon = glosses.lexicon
    first = lexicon.source_synsets
    synsets, rivals = _rivals(lexicon)
    forms = lexicon.sense_forms[lexicon.synset_starts[synsets]]
    likeness = glosses.signatures.overlaps(synsets, rivals, forms.clip(0))
    is_same = (forms < 0) | (lexicon.form_words[1, forms] >= 0)
    for pair, (synset, rival) in enumerate(zip(synsets, rivals, strict=True)):
        genus = genera[synset - first]
        if genus == rival or genus in glosses.network.neighbours_of(rival):
            likeness[pair] += _SAME_GENUS
        if lexicon.is_users(synset):
            is_same[pair] = _repeats(glosses.words, synset, rival)
    is_same &= lexicon.synset_pos[rivals] == lexicon.synset_pos[synsets]
    synsets, rivals = synsets[is_same], rivals[is_same]
    best = best_of_each(synsets, likeness[is_same])
    known = np.full(len(genera), -1)
    known[synsets[best] - first] = rivals[best]
    return known


def _rivals(lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Each of the glossary's synsets beside each older sense of its term."""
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
        owners = first + np.flatnonzero(chosen)[owners]
        pairs.append([owners, lexicon.sense_synsets[senses[positions]]])
    synsets, rivals = np.concatenate(pairs, axis=1)
    return synsets[rivals < first], rivals[rivals < first]


def _repeats(words: GlossWords, synset: int, rival: int) -> bool:
    """Whether the rival's gloss has most words of the synset's definition."""
    own, older = (
        set(words.mentions.forms[slice(*words.owners.searchsorted([owner, owner + 1]))])
        for owner in (synset, rival)
    )
    return bool(own) and len(own & older) >= _REPEATED * len(own)
