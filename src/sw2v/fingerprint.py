"""What ties saved progress to the one run that may resume from it."""

import hashlib
from collections.abc import Iterable

import numpy as np

from sw2v.bundle import source_hash


def run_fingerprint(stage: str, settings: object, arrays: Iterable[np.ndarray]) -> str:
    """A digest that changes with the sub-package `stage`'s code and with anything given."""
    digest = hashlib.sha256(repr((settings, source_hash(stage))).encode())
    for array in arrays:
        digest.update(str(len(array)).encode())
        digest.update(np.ascontiguousarray(array))
    return digest.hexdigest()
