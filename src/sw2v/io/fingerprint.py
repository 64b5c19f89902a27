"""What ties saved progress to the one run that may resume from it."""

import hashlib
from collections.abc import Iterable

import numpy as np

from sw2v.io.code_hash import code_hash


def run_fingerprint(module: str, settings: object, arrays: Iterable[np.ndarray]) -> str:
    """A digest that changes with the code that `module` uses, and with anything given."""
    digest = hashlib.sha256(repr((settings, code_hash(module))).encode())
    for array in arrays:
        digest.update(str(len(array)).encode())
        digest.update(np.ascontiguousarray(array))
    return digest.hexdigest()
