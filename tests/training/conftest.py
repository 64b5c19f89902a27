"""Linked text made up from ids, so that training is tested apart from the earlier stages."""

from types import SimpleNamespace

import numpy as np
import pytest

from sw2v.connect.links import Links
from sw2v.io.strings import Strings


def _links_of(tokens, paragraph_starts, link_tokens=(), link_senses=()):
    starts = np.array(paragraph_starts, np.int64)
    return Links(
        words=Strings.of(f"w{word}" for word in range(max(tokens) + 1)),
        tokens=np.array(tokens, np.int32),
        sentence_starts=starts,
        paragraph_starts=starts,
        link_tokens=np.array(link_tokens, np.int64),
        link_senses=np.array(link_senses, np.int32),
        statistics={"tokens": len(tokens)},
    )


@pytest.fixture(scope="session")
def links_of():
    return _links_of


@pytest.fixture(scope="session")
def topics():
    """Each paragraph keeps to one of four topics. Word `w` and its sense `w` are of topic `w % 4`.

    Synset `s` joins senses `s` and `s + 20`, and half of the tokens are linked.
    """
    random = np.random.default_rng(0)
    tokens = (4 * random.integers(10, size=(1000, 16)) + random.integers(4, size=(1000, 1))).ravel()
    linked = np.flatnonzero(random.random(len(tokens)) < 0.5)
    links = _links_of(tokens, np.arange(0, len(tokens) + 1, 16), linked, tokens[linked])
    return [links], SimpleNamespace(sense_synsets=np.arange(40, dtype=np.int32) % 20)
