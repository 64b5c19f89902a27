"""Print entries that labels.tsv lacks, to be labelled and appended: sample_entries.py CORPUS SIZE

An entry is `sound` if its term is one that a glossary, an index or an encyclopaedia could list,
and its definition says what that is or does, in general and in whole phrases; else `unsound`.
"""

import sys
from collections.abc import Iterator
from zlib import crc32

from fit_scores import digest, merger_of, read, read_labels

from sw2v.definitions.candidates import Candidate
from sw2v.glossary.build import Merger

BANDS = (0.5, -0.7, -2.0)
"""Equal numbers come from above each of these log odds."""


def sample(corpus: str, merger: Merger, size: int) -> Iterator[Candidate]:
    """The order is fixed by the terms, so after a refit most are labelled already."""
    known, room = read_labels(), dict.fromkeys(BANDS, size // len(BANDS))
    for key in sorted(merger.groups, key=lambda key: crc32(f"{corpus}{key}".encode())):
        best = merger.groups[key][0]
        band = next((least for least in BANDS if best.odds > least), None)
        if band is None or not room[band] or "in a glossary" in best.traits:
            continue
        if corpus.endswith("bold") <= ("stressed" in best.traits):
            room[band] -= 1
            if (corpus, best.term, digest(best)) not in known:
                yield best


if __name__ == "__main__":
    corpus = sys.argv[1]
    for one in sample(corpus, merger_of(*read(corpus)), int(sys.argv[2])):
        print(corpus, one.term, digest(one), one.definition, sep="\t")
