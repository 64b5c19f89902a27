"""Where a corpus uses each term, and how it writes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from sw2v.arrays import owners, starts_from_lengths
from sw2v.corpus.shard import Shard
from sw2v.text.tokeniser import tokenise

_EXAMPLES = 12
_SENTENCE_BITS = 40
_HYPHENS = re.compile(r"[-\u2010\u2011\u2013]")


class TermMentions:
    """They take no notice of case or hyphens."""

    def __init__(self, shards: Sequence[Shard], terms: Iterable[str]) -> None:
        self._shards = shards
        spellings = list(dict.fromkeys(terms))
        trie = _Trie(spellings)
        self._nodes = dict(zip(spellings, trie.ends.tolist(), strict=True))
        self._firsts = starts_from_lengths([shard.sentence_count for shard in shards])
        found = [np.empty(0, np.int64)]
        for shard, first in zip(shards, self._firsts, strict=False):
            sentences = first + owners(shard.sentence_starts)
            found += [nodes << _SENTENCE_BITS | sentences[at] for nodes, at in trie.find(shard)]
        self._sentences = np.concatenate(found)
        self._sentences.sort()
        self._starts = np.searchsorted(
            self._sentences, np.arange(trie.size + 1) << _SENTENCE_BITS
        ).tolist()
        self._sentences &= (1 << _SENTENCE_BITS) - 1
        self.sentence_count = int(self._firsts[-1])
        self.token_count = sum(len(shard.ids) for shard in shards)

    def count(self, *terms: str) -> int:
        """The mentions of any of these spellings."""
        return sum(map(len, self._parts(terms)))

    def sentences(self, *terms: str) -> np.ndarray:
        """The number in the corpus of each such mention's sentence, ascending."""
        parts = self._parts(terms)
        return parts[0] if len(parts) == 1 else np.sort(np.concatenate(parts))

    def spellings(self, term: str) -> Counter[str]:
        """How a sample of mentions are written, apart from those that open a sentence."""
        found: Counter[str] = Counter()
        wanted, sentences = _folded(term), self.sentences(term)
        sentences = sentences[:: len(sentences) // _EXAMPLES + 1]
        shards = np.searchsorted(self._firsts, sentences, "right") - 1
        for shard, sentence in zip(shards, sentences - self._firsts[shards], strict=True):
            text = " ".join(self._shards[shard].sentence_text(sentence).split())
            start = _folded(text).rfind(wanted)
            spelling = text[start : start + len(wanted)]
            if start > 1 and not text[start - 1].isalnum() and _folded(spelling) == wanted:
                found[spelling] += 1
        return found

    def _parts(self, terms: Iterable[str]) -> list[np.ndarray]:
        nodes = {self._nodes[term] for term in terms}
        return [self._sentences[self._starts[node] : self._starts[node + 1]] for node in nodes]


def _folded(text: str) -> str:
    return _HYPHENS.sub(" ", text.lower())


class _Trie:
    """The terms' tokens, a level for each position. Node 0 is the root."""

    def __init__(self, terms: Sequence[str]) -> None:
        tokens = tokenise(terms)
        self._words = tokens.types.positions()
        self._levels: list[tuple[int, np.ndarray]] = []
        self.ends = np.zeros(len(terms), np.int64)
        self.size = 1
        lengths = np.diff(tokens.text_starts)
        for depth in range(lengths.max(initial=0)):
            going = np.flatnonzero(lengths > depth)
            steps = self._steps(self.ends[going], tokens.ids[tokens.text_starts[going] + depth])
            edges, positions = np.unique(steps, return_inverse=True)
            self._levels.append((self.size, edges))
            self.ends[going] = self.size + positions
            self.size += len(edges)

    def _steps(self, nodes: np.ndarray, words: np.ndarray) -> np.ndarray:
        return nodes * (len(self._words) + 1) + words

    def find(self, shard: Shard) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The node and first token of each mention, the shortest terms first."""
        unknown = len(self._words)
        ids = np.array([self._words.get(word.lower(), unknown) for word in shard.types], np.int32)
        words = ids[shard.ids]
        continuing = np.append(np.where(shard.joined, words, unknown), unknown)
        is_term = np.bincount(self.ends, minlength=self.size) > 0
        starts = np.flatnonzero(words != unknown)
        nodes = np.zeros(len(starts), np.int64)
        yield nodes[:0], starts[:0]
        for depth, (first, edges) in enumerate(self._levels):
            steps = self._steps(nodes, (continuing if depth else words)[starts + depth])
            positions = np.searchsorted(edges, steps).clip(max=len(edges) - 1)
            found = edges[positions] == steps
            nodes, starts = first + positions[found], starts[found]
            yield nodes[is_term[nodes]], starts[is_term[nodes]]
