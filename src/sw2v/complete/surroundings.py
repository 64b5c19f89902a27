"""What stands around a word or phrase, over its mentions in the corpus."""

from typing import NamedTuple

import numpy as np

from sw2v.arrays import owners, read_only
from sw2v.complete.census import sample
from sw2v.complete.matrices import table
from sw2v.complete.words import Words
from sw2v.corpus.shard import Shard
from sw2v.model.context_kernels import context_vectors

_AT_ONCE = 1 << 14


class Spans(NamedTuple):
    """Runs of a shard's tokens, each with the number of the word or phrase that it is."""

    starts: np.ndarray
    ends: np.ndarray
    numbers: np.ndarray

    def where(self, mask: np.ndarray) -> "Spans":
        return Spans(*(column[mask] for column in self))

    def renumbered(self, numbers: np.ndarray) -> "Spans":
        """Without those whose new number is -1."""
        found = numbers[self.numbers]
        return self._replace(numbers=found).where(found >= 0)


def summed_surroundings(
    words: Words, shard: Shard, rows: np.ndarray, spans: Spans, most: float, centred: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """The numbers among a sample of `most` spans, and for each the sum of its context vectors.

    `rows` are those of the shard's tokens. `centred` takes off the shard's usual context.
    """
    sentences, paragraphs = owners(shard.sentence_starts), shard.paragraph_starts

    def around(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        following = np.searchsorted(paragraphs, starts, "right")
        edges = np.stack([paragraphs[following - 1], starts, ends, paragraphs[following]], axis=1)
        return context_vectors(rows, sentences, edges, *map(read_only, words.contexts))

    anywhere = np.linspace(0, len(rows) - 1, min(len(rows), _AT_ONCE)).astype(np.int64)
    usual = around(anywhere, anywhere + 1).mean(axis=0) if centred else 0
    chosen = sample(spans.numbers, np.bincount(spans.numbers), most)
    chosen = chosen[np.argsort(spans.numbers[chosen], kind="stable")]
    numbers, places = np.unique(spans.numbers[chosen], return_inverse=True)
    sums = np.zeros((len(numbers), words.vectors.shape[1]), np.float32)
    for first in range(0, len(chosen), _AT_ONCE):
        batch, into = chosen[first : first + _AT_ONCE], places[first : first + _AT_ONCE]
        adding = table(
            into - into[0], np.arange(len(batch)), 1, (int(np.ptp(into)) + 1, len(batch))
        )
        vectors = around(spans.starts[batch], spans.ends[batch]) - usual
        sums[into[0] : into[-1] + 1] += adding @ vectors
    return numbers, sums
