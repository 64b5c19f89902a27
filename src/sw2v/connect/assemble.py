"""From linked mentions, whoever linked them, to the text that training reads."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.io.strings import Strings
from sw2v.lexicon.matcher import Mentions


class Linked(NamedTuple):
    """One entry a link, ordered by start. Two entries are of one mention or do not overlap."""

    starts: np.ndarray
    lengths: np.ndarray
    senses: np.ndarray


def assemble_links(shard: Shard, mentions: Mentions, linked: Linked) -> Links:
    """Join each linked multiword into one token. `mentions` are all that could have been linked."""
    firsts = np.flatnonzero(np.diff(linked.starts, prepend=-1))
    starts, lengths = linked.starts[firsts], linked.lengths[firsts].astype(np.int64)

    tokens, stays = shard.ids.copy(), np.ones(len(shard.ids), bool)
    multiwords: dict[tuple[int, ...], int] = {}
    for length in np.unique(lengths[lengths > 1]):
        spans = starts[lengths == length, None] + np.arange(length)
        stays[spans[:, 1:]] = False
        tokens[spans[:, 0]] = [
            multiwords.setdefault(parts, len(shard.types) + len(multiwords))
            for parts in zip(*shard.ids[spans].T.tolist(), strict=True)
        ]
    dropped = np.flatnonzero(~stays)
    types = list(shard.types)

    def moved(positions: np.ndarray) -> np.ndarray:
        return positions - np.searchsorted(dropped, positions)

    return Links(
        words=Strings.of(chain(types, (" ".join(types[i] for i in parts) for parts in multiwords))),
        tokens=tokens[stays],
        sentence_starts=moved(shard.sentence_starts),
        paragraph_starts=moved(shard.paragraph_starts),
        link_tokens=moved(linked.starts),
        link_senses=linked.senses.astype(np.int32),
        statistics={
            "tokens": len(shard.ids),
            "candidate_tokens": _covered(len(shard.ids), mentions, linked),
            "linked_tokens": int(lengths.sum()),
            "linked_mentions": len(starts),
            "linked_multiwords": int((lengths > 1).sum()),
            "links": len(linked.senses),
        },
    )


def _covered(tokens: int, *groups: Mentions | Linked) -> int:
    covered = np.zeros(tokens, bool)
    for group in groups:
        for offset in range(group.lengths.max(initial=0)):
            covered[group.starts[group.lengths > offset] + offset] = True
    return int(np.count_nonzero(covered))
