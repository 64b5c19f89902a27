"""Kernels of the network in `grammar.py`."""

import numpy as np
from numba import njit

from sw2v.text.shapes import CAPITAL, HYPHENATED

REACH = 3
WHOLE, FIRST, LAST = range(2 * REACH, 2 * REACH + 3)
PLACES = LAST + 1
"""The words on each side, the mention as a whole, and a multiword's first and last word."""
TOKEN_TRAITS = 5
"""Word, ending, parts of speech, class and shape."""
_EDGE, _FIRST_SHAPE = 1, 2
_AFTER_PUNCTUATION = 4
FIXED_TRAITS = _FIRST_SHAPE + 2 * _AFTER_PUNCTUATION
"""The first traits have no names: none, the edge of the sentence, and the shapes."""


@njit(cache=True, nogil=True)
def mention_traits(
    ids: np.ndarray,
    shapes: np.ndarray,
    joined: np.ndarray,
    sentences: np.ndarray,
    type_traits: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    form_traits: np.ndarray,
) -> np.ndarray:
    """Each mention's traits, by place."""
    traits = np.zeros((len(starts), PLACES, TOKEN_TRAITS), np.int16)
    for mention, start in enumerate(starts):
        end = ends[mention]
        for place in range(PLACES):
            if place < WHOLE:
                token = start - 1 - place if place < REACH else end + place - REACH
            elif (place == WHOLE) != (end - start == 1):
                continue
            else:
                token = end - 1 if place == LAST else start
            if not 0 <= token < len(ids) or sentences[token] != sentences[start]:
                traits[mention, place, 0] = _EDGE
                continue
            for trait in range(TOKEN_TRAITS - 1):
                traits[mention, place, trait] = type_traits[ids[token], trait]
            shape = (shapes[token] & (CAPITAL | HYPHENATED)) + _AFTER_PUNCTUATION * (
                not joined[token]
            )
            traits[mention, place, -1] = _FIRST_SHAPE + shape
        if end - start > 1:
            for trait in range(form_traits.shape[1]):
                traits[mention, WHOLE, trait] = form_traits[mention, trait]
    return traits


@njit(cache=True, nogil=True, fastmath=True)
def hidden_states(traits: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """The rectified sum of each mention's inputs, and then a 1 for the bias."""
    size = inputs.shape[2]
    states = np.zeros((len(traits), size + 1), np.float32)
    for mention in range(len(traits)):
        state = states[mention]
        for place in range(PLACES):
            for column in range(TOKEN_TRAITS):
                trait = traits[mention, place, column]
                if trait:
                    for i in range(size):
                        state[i] += inputs[place, trait, i]
        for i in range(size):
            state[i] = max(state[i], np.float32(0))
        state[size] = 1
    return states
