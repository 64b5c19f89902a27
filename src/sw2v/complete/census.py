"""One reading of the corpus: its mentions, and all that their contexts say."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from sw2v.connect.annotated import annotated_links
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Mentions
from sw2v.model.clues import Clues
from sw2v.model.context import Reading
from sw2v.model.tagger import Tagger
from sw2v.model.targets import Targets

MOST_MENTIONS = 1_500_000
"""So many ambiguous mentions are read: all of 3M words. A larger corpus gives a sample of each
common word's mentions, and still all of a rare one's."""
_ANNOTATED = 30
"""The log odds of a sense that the corpus's own annotation gives."""


@dataclass(frozen=True, eq=False)
class Census:
    form_counts: np.ndarray
    """How often each of the lexicon's forms is meant, in the whole corpus."""
    clues: list[Clues]
    """For each shard, those of the ambiguous mentions that were read."""
    multiwords: list[Mentions]
    """For each shard, those that are meant."""

    @classmethod
    def take(
        cls, lexicon: Lexicon, tagger: Tagger, shards: Sequence[Shard], threads: int
    ) -> "Census":
        is_ambiguous = np.diff(lexicon.form_starts) > 1
        total = sum(len(shard.ids) for shard in shards)

        def read(shard: Shard) -> tuple[np.ndarray, Clues, Mentions]:
            reading = Reading.of_shard(lexicon, tagger, shard)
            found = reading.meant.mentions
            counts = np.bincount(found.forms, minlength=len(is_ambiguous))
            most = MOST_MENTIONS * len(shard.ids) / total
            chosen = sample(found.forms, counts * is_ambiguous, most)
            targets = reading.targets_of(found.select(chosen))
            clues = reading.clues(targets)
            if len(shard.annotated_tokens):
                is_given = _are_annotated(lexicon, shard, targets)
                clues.of_sense[is_given] += _ANNOTATED
                clues.of_part[is_given] += _ANNOTATED
            return counts, clues, found.select(found.lengths > 1)

        census = cls(np.zeros(len(is_ambiguous), np.int64), [], [])
        with ThreadPoolExecutor(threads) as pool:
            for counts, clues, multiwords in pool.map(read, shards):
                census.form_counts[:] += counts
                census.clues.append(clues)
                census.multiwords.append(multiwords)
        return census


def _are_annotated(lexicon: Lexicon, shard: Shard, targets: Targets) -> np.ndarray:
    """Whether the shard labels each candidate's mention with its synset."""
    starts, _, senses = annotated_links(shard, lexicon)
    given = starts * lexicon.synset_count + lexicon.sense_synsets[senses]
    firsts = targets.starts[targets.owners] * lexicon.synset_count
    return np.isin(firsts + lexicon.sense_synsets[targets.senses], given)


def sample(keys: np.ndarray, counts: np.ndarray, most: float) -> np.ndarray:
    """The positions of about `most` items, shared evenly among their keys as far as these last.

    `counts` says how often each key occurs, or 0 to leave it out.
    """
    ascending = np.sort(counts[counts > 0])
    larger = np.arange(len(ascending), 0, -1)
    # If the keys from each position on were capped, they would share what the others leave.
    caps = (most - np.cumsum(ascending) + ascending) / larger
    cap = next(iter(caps[caps < ascending]), np.inf)
    chances = np.where(counts > 0, cap / counts.clip(1), 0).astype(np.float32)
    return np.flatnonzero(np.random.default_rng(0).random(len(keys), np.float32) < chances[keys])
