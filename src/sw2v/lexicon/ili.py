"""Interlingual ids, by which wordnets share their synsets.

The index began with WordNet 3.0's adjectives, adverbs, verbs and nouns, each in the order of their
offsets, so these ids need no table.
"""

import re

import numpy as np

from sw2v.lexicon.lexicon import Inventory

ILI = re.compile(r"i[1-9]\d*")
_NOUNS, _VERBS, _ADJECTIVES, _ADVERBS = 82_115, 13_767, 18_156, 3_621
WORDNET_SYNSETS = _NOUNS + _VERBS + _ADJECTIVES + _ADVERBS
_LAST_OFFSET = "00516492-r"


def wordnet_positions() -> np.ndarray:
    """The synset of `i1`, `i2` and so on, among WordNet's nouns, verbs, adjectives and adverbs."""
    nouns, verbs, rest = np.split(np.arange(WORDNET_SYNSETS), [_NOUNS, _NOUNS + _VERBS])
    return np.concatenate([rest, verbs, nouns])


def has_wordnets_synsets(lexicon: Inventory) -> bool:
    """Whether the lexicon starts with WordNet 3.0's synsets: is it, or has borrowed them."""
    last = WORDNET_SYNSETS - 1
    return lexicon.source_synsets > last and lexicon.synset_aliases[last] == _LAST_OFFSET


def ili_of(lexicon: Inventory, synset: int) -> str:
    """A synset's interlingual id, or nothing."""
    if synset < WORDNET_SYNSETS and has_wordnets_synsets(lexicon):
        return f"i{_number(synset)}"
    alias = lexicon.synset_aliases[synset]
    return alias if ILI.fullmatch(alias) else ""


def find_ili(lexicon: Inventory, ili: str) -> int:
    """The synset with this interlingual id, or -1."""
    if int(ili[1:]) <= WORDNET_SYNSETS and has_wordnets_synsets(lexicon):
        return int(wordnet_positions()[int(ili[1:]) - 1])
    return lexicon.synset_aliases.find(ili)


def _number(synset: int) -> int:
    if synset < _NOUNS:
        return WORDNET_SYNSETS - _NOUNS + synset + 1
    if synset < _NOUNS + _VERBS:
        return _ADJECTIVES + _ADVERBS + synset - _NOUNS + 1
    return synset - _NOUNS - _VERBS + 1


def has_interlingual_ids(lexicon: Inventory) -> bool:
    return has_wordnets_synsets(lexicon) or any(map(ILI.fullmatch, lexicon.synset_aliases))
