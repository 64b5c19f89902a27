"""A full graph disambiguator, standing in for Babelfy: each mention gets its best-ranked sense."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import best_of_each, expand
from sw2v.connect.assemble import Linked, assemble_links
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher
from sw2v.study.pagerank import PageRank

CONFIDENT = 0.5
"""A sense with more than this share of its word's rank needs no back-off."""
MAX_MENTIONS = 80
"""A paragraph with more is cut into even pieces, each with a walk of its own."""


class Choice(NamedTuple):
    """Senses for some words. The last two are the best-ranked sense where that is confident."""

    best: np.ndarray
    confident: np.ndarray
    """Else -1."""
    backed_off: np.ndarray
    """Else the word's most common sense, by the lexicon's counts and order."""


class GraphLinker:
    """The walks of one shard's paragraphs. Each restarts at the senses of its mentions."""

    def __init__(self, shard: Shard, lexicon: Lexicon, pagerank: PageRank) -> None:
        self._shard, self._lexicon, self._pagerank = shard, lexicon, pagerank
        matcher = Matcher(lexicon, shard.types)
        self._all_mentions = matcher.find(shard.ids, shard.joined, content_only=True)
        self._mentions = mentions = self._all_mentions.longest()
        self._text_starts = _texts(mentions.starts, shard.paragraph_starts)
        self._owners, entries = expand(lexicon.form_starts, mentions.forms)
        self._senses = lexicon.form_senses[entries]
        texts = self._text_of(mentions.starts)
        shares = 1 / (np.bincount(texts)[texts] * np.bincount(self._owners))
        self._restarts = csr_array(
            (shares[self._owners], (texts[self._owners], lexicon.sense_synsets[self._senses])),
            shape=(len(self._text_starts), lexicon.synset_count),
        )

    def link(self) -> tuple[Links, Links]:
        """The shard linked with back-off to the most common sense, and without."""
        mentions = self._mentions
        choice = self.choose(mentions.starts, self._owners, self._senses)

        def assemble(senses: np.ndarray) -> Links:
            kept = senses >= 0
            linked = Linked(mentions.starts[kept], mentions.lengths[kept], senses[kept])
            return assemble_links(self._shard, self._all_mentions, linked)

        return assemble(choice.backed_off), assemble(choice.confident)

    def choose(self, tokens: np.ndarray, owners: np.ndarray, senses: np.ndarray) -> Choice:
        """Choose for the words at `tokens`, ascending; `senses[i]` is one of word `owners[i]`'s."""
        lexicon = self._lexicon
        ranks = self._pagerank.received(
            self._restarts, self._text_of(tokens)[owners], lexicon.sense_synsets[senses]
        )
        top = best_of_each(owners, ranks)
        words = owners[top]
        sure = ranks[top] > CONFIDENT * np.bincount(owners, ranks)[words]
        sure |= np.bincount(owners)[words] == 1
        commonness = lexicon.sense_tag_counts[senses] + 1 / (2 + lexicon.sense_ranks[senses])
        choice = Choice(*np.full((3, len(tokens)), -1, np.int32))
        choice.best[words] = senses[top]
        choice.backed_off[words] = senses[np.where(sure, top, best_of_each(owners, commonness))]
        choice.confident[words[sure]] = senses[top[sure]]
        return choice

    def _text_of(self, tokens: np.ndarray) -> np.ndarray:
        return np.searchsorted(self._text_starts, tokens, "right") - 1


def _texts(mention_starts: np.ndarray, paragraph_starts: np.ndarray) -> np.ndarray:
    """The first token of each paragraph, or piece of one."""
    firsts = np.searchsorted(mention_starts, paragraph_starts)
    sizes = np.diff(firsts)
    cuts = [
        mention_starts[first + size * piece // pieces]
        for first, size in zip(firsts[:-1].tolist(), sizes.tolist(), strict=True)
        for pieces in [-(-size // MAX_MENTIONS)]
        for piece in range(1, pieces)
    ]
    return np.union1d(paragraph_starts[:-1], np.array(cuts, np.int64))
