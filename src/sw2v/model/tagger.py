"""What a model knows about choosing senses."""

from dataclasses import dataclass

import numpy as np

from sw2v.storage import Stored
from sw2v.strings import Strings


@dataclass(frozen=True, eq=False)
class Tagger(Stored):
    """A sense's score is its prior plus the fit of its signature to the words around it."""

    KIND = "tagger"

    words: Strings
    """Sorted: the tokens that count as context."""
    contexts: np.ndarray
    """int8: each one's vector, to be multiplied by its `context_scales`."""
    context_scales: np.ndarray
    signatures: np.ndarray
    """int8: the contexts that each unit of the model expects."""
    signature_scales: np.ndarray
    sense_signatures: np.ndarray
    """Each sense's row of `signatures`, or -1."""
    sense_priors: np.ndarray
    """The log probability of each sense, given its lemma and part of speech."""
    form_priors: np.ndarray
    """The log probability of each of the lexicon's `form_senses`, given the form."""
    weights: dict[str, float]
