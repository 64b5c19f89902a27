"""The sentences that the explorer quotes, with their tags. A book fits whole."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from sw2v.arrays import expand, owners, starts_from_lengths
from sw2v.corpus.shard import Shard
from sw2v.report.page import columns
from sw2v.report.word_senses import ranks_in_runs
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.usage.tags import CONFIDENCE_STEPS, Tags

MAX_BYTES = 8_000_000
MAX_SENTENCES = 150_000
MAX_MENTIONS = 700_000
_TRIED_IN_A_SHARD = 20
_QUOTABLE_BYTES = 40, 280


@dataclass(frozen=True)
class Quotes:
    corpus: TaggedCorpus
    sentences: list[np.ndarray]
    """Those of each shard, ascending."""

    @classmethod
    def of(cls, corpus: TaggedCorpus) -> Self:
        """Each sense's surest sentence has room first, then each one's second, and so on."""
        sizes = [np.diff(shard.sentence_spans).ravel() for shard in corpus.shards]
        firsts, all_sizes = starts_from_lengths(list(map(len, sizes))), np.concatenate(sizes)
        tried = []
        for first, shard, tags in zip(firsts, corpus.shards, corpus.tags, strict=False):
            senses, mentions = _spread(tags)
            sentences = first + _sentences_of(shard, tags.tokens[mentions])
            tried.append((senses, sentences, tags.confidences[mentions]))
        senses, sentences, confidences = map(np.concatenate, zip(*tried, strict=True))
        is_awkward = all_sizes[sentences] != all_sizes[sentences].clip(*_QUOTABLE_BYTES)
        best = np.argsort((2 * senses + is_awkward << 16) - confidences, kind="stable")
        turns = ranks_in_runs(senses[best]) + 1 / (1 + corpus.counts[senses[best]])
        waits = np.full(len(all_sizes), np.inf)
        np.minimum.at(waits, sentences[best], turns)
        queue = np.argsort(waits, kind="stable")
        queue = queue[all_sizes[queue] <= MAX_BYTES][:MAX_SENTENCES]
        chosen = np.sort(queue[all_sizes[queue].cumsum() <= MAX_BYTES])
        parts = np.split(chosen, np.searchsorted(chosen, firsts[1:-1]))
        return cls(corpus, [part - first for part, first in zip(parts, firsts, strict=False)])

    @property
    def is_whole(self) -> bool:
        return sum(map(len, self.sentences)) == sum(s.sentence_count for s in self.corpus.shards)

    def of_paragraphs(self, values: list[np.ndarray]) -> np.ndarray:
        """For each sentence, its paragraph's entry in one array a shard."""
        parts = zip(values, self.corpus.shards, self.sentences, strict=True)
        return np.concatenate([own[_paragraphs_of(shard, chosen)] for own, shard, chosen in parts])

    def tables(self, senses: np.ndarray) -> dict[str, Any]:
        """What `quotes.js` reads, for these ascending senses."""
        files: dict[str, int] = {}
        texts: list[str] = []
        sources, lines, found = [], [], []
        for shard, tags, chosen in zip(
            self.corpus.shards, self.corpus.tags, self.sentences, strict=True
        ):
            offsets, file, line, _ = shard.paragraph_places[_paragraphs_of(shard, chosen)].T
            spans, text = shard.sentence_spans[chosen], shard.text.data
            found.append(_mentions(shard, tags, chosen, spans[:, 0] - offsets, len(texts)))
            texts += [str(text[start:end], "utf-8") for start, end in spans.tolist()]
            sources += [files.setdefault(shard.files[one], len(files)) for one in file.tolist()]
            breaks = np.flatnonzero(shard.text == ord("\n"))
            lines += (
                line + breaks.searchsorted(spans[:, 0]) - breaks.searchsorted(offsets)
            ).tolist()
        mentions = np.concatenate(found, axis=1)
        mentions = mentions[:, np.isin(mentions[0], senses)]
        mentions = mentions[:, np.argsort(mentions[0], kind="stable")]
        sense, sentence, start, length, percent = _thinned(mentions)
        return {
            "files": list(files),
            "hasWholeText": self.is_whole,
            "sentences": columns(text=texts, file=sources, line=lines),
            # Small steps compress better than the sentences' numbers.
            "mentions": columns(
                step=np.diff(sentence, prepend=0), start=start, length=length, percent=percent
            ),
            "quoted": np.bincount(np.searchsorted(senses, sense), minlength=len(senses)).tolist(),
        }


def _spread(tags: Tags) -> tuple[np.ndarray, np.ndarray]:
    """A few mentions of each sense from all over the shard: their senses and positions."""
    counts = np.diff(tags.sense_starts)
    taken = np.minimum(counts, _TRIED_IN_A_SHARD)
    senses = owners(starts_from_lengths(taken))
    steps = ranks_in_runs(senses) * counts[senses] // taken[senses]
    return senses, tags.sense_starts[senses] + steps


def _sentences_of(shard: Shard, tokens: np.ndarray) -> np.ndarray:
    return np.searchsorted(shard.sentence_starts, tokens, "right") - 1


def _paragraphs_of(shard: Shard, sentences: np.ndarray) -> np.ndarray:
    return np.searchsorted(shard.paragraph_starts, shard.sentence_starts[sentences], "right") - 1


def _mentions(
    shard: Shard, tags: Tags, chosen: np.ndarray, offsets: np.ndarray, first: int
) -> np.ndarray:
    """A column for each tag in the chosen sentences: sense, sentence, first byte, bytes, percent.

    `offsets` are the sentences' in their paragraphs, and they are numbered from `first`.
    """
    of_token = np.full(len(shard.ids), -1, np.int32)
    positions, tokens = expand(shard.sentence_starts, chosen)
    of_token[tokens] = positions
    kept = np.flatnonzero(of_token[tags.tokens] >= 0)
    tokens = tags.tokens[kept]
    starts, ends = tags.token_spans[tokens, 0], tags.token_spans[tokens + tags.lengths[kept] - 1, 1]
    return np.array(
        [
            np.searchsorted(tags.sense_starts, kept, "right") - 1,
            first + of_token[tokens],
            starts - offsets[of_token[tokens]],
            ends - starts,
            np.rint(tags.confidences[kept] * (100 / CONFIDENCE_STEPS)),
        ],
        np.int32,
    )


def _thinned(mentions: np.ndarray) -> np.ndarray:
    """If there are too many, the commonest senses give up their least sure."""
    if mentions.shape[1] <= MAX_MENTIONS:
        return mentions
    surest = np.lexsort((-mentions[-1], mentions[0]))
    kept = surest[np.argsort(ranks_in_runs(mentions[0]), kind="stable")[:MAX_MENTIONS]]
    return mentions[:, np.sort(kept)]
