"""What joint training produces."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from sw2v.io.storage import Stored
from sw2v.io.strings import Strings


@dataclass(frozen=True, eq=False)
class Trained(Stored):
    """Raw vectors of the words and units (senses or synsets) that training reached."""

    KIND = "training result"

    words: Strings
    """Searchable, most frequent first."""
    word_counts: np.ndarray
    word_vectors: np.ndarray
    word_outputs: np.ndarray
    """Each word's output vector. No rows unless words were predicted by negative sampling."""
    unit_ids: np.ndarray
    """The lexicon's sense or synset, by `settings["units"]`, of each row of `unit_vectors`."""
    unit_counts: np.ndarray
    unit_vectors: np.ndarray
    unit_outputs: np.ndarray
    """As `word_outputs`, for units."""
    sense_counts: np.ndarray
    """Links to each sense of the lexicon, before the frequency cut-off."""
    settings: dict[str, Any]
    losses: list[float]
    """The mean loss of a prediction in each epoch."""
    raw_tokens: int
    """The corpus's size before any cut-off or subsampling."""
    seconds: float
    """Time spent in the epochs."""
