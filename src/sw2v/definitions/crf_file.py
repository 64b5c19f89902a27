"""The weights in a CRFsuite model file.

python-crfsuite gets them by parsing a text dump, which takes longer than the fit and keeps six
decimals. The tests check this reader against that dump.
"""

import struct

import numpy as np

from sw2v.definitions.weights import LABELS, Weights

_HEADER = struct.Struct("<28x3I")
"""Where the features, the labels and the attributes start."""
_FEATURE = np.dtype([("is_move", "<u4"), ("source", "<u4"), ("label", "<u4"), ("weight", "<f8")])


def read_weights(model: bytes) -> Weights:
    """Attributes must be named by their keys in hexadecimal."""
    features_at, labels_at, attributes_at = _HEADER.unpack_from(model)
    (count,) = struct.unpack_from("<8xI", model, features_at)
    features = np.frombuffer(model, _FEATURE, count, features_at + 12)
    labels = np.array([LABELS.index(name.decode()) for name in _names(model, labels_at)])
    keys = np.array([int(name, 16) for name in _names(model, attributes_at)], np.int64)

    moves, states = features[features["is_move"] == 1], features[features["is_move"] == 0]
    transitions = np.zeros((len(LABELS), len(LABELS)))
    transitions[labels[moves["source"]], labels[moves["label"]]] = moves["weight"]
    signed = states["weight"] * (2 * labels[states["label"]] - 1)
    order = np.argsort(keys)
    return Weights(
        keys[order], np.bincount(states["source"], signed, len(keys))[order], transitions
    )


def _names(model: bytes, start: int) -> list[bytes]:
    """The strings of a CQDB chunk by number. A record is a number, a size and a C string."""
    count, index_at = struct.unpack_from("<16x2I", model, start)
    firsts = np.frombuffer(model, "<u4", count, start + index_at) + (start + 8)
    return [model[first : model.index(0, first)] for first in firsts.tolist()]
