"""What a user may have meant by an unknown term."""

from difflib import get_close_matches

import numpy as np

from sw2v.io.strings import Strings

_LONGEST = 60


def close_spellings(term: str, *vocabularies: Strings) -> list[str]:
    """Up to five entries spelt like `term`."""
    if not 0 < len(term) <= _LONGEST:
        return []
    wanted = term.encode(errors="replace")
    plausible: set[str] = set()
    for vocabulary in vocabularies:
        # difflib is slow, so it sees only entries of about this length that begin or end alike.
        starts, ends = vocabulary.starts[:-1], vocabulary.starts[1:]
        near = np.flatnonzero((np.abs(ends - starts - len(wanted)) <= 1) & (ends > starts))
        first, last = vocabulary.data[starts[near]], vocabulary.data[ends[near] - 1]
        plausible.update(vocabulary[i] for i in near[(first == wanted[0]) | (last == wanted[-1])])
    return get_close_matches(term, plausible, n=5, cutoff=0.75)
