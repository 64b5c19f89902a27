"""The sense of every mention in a shard, indexed by sense."""

from dataclasses import dataclass

import numpy as np

from sw2v.io.storage import Stored

CONFIDENCE_STEPS = 10_000


@dataclass(frozen=True, eq=False)
class Tags(Stored):
    """Mentions stand in the order of senses and then of tokens, so a query reads only its own."""

    KIND = "shard's tags"

    made_from: list[str]
    """The checksums of the model and the shard."""
    sense_starts: np.ndarray
    """int64: each sense's first mention, then the number of mentions."""
    tokens: np.ndarray
    """int32: each mention's first token."""
    lengths: np.ndarray
    """Its number of tokens."""
    confidences: np.ndarray
    """uint16, out of `CONFIDENCE_STEPS`."""
    token_spans: np.ndarray
    """Every token's first byte and end, from the start of its paragraph."""
