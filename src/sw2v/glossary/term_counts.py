"""How often a corpus uses each term, and how it writes it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from sw2v.corpus.shard import Shard
from sw2v.text.tokeniser import tokenise

_EXAMPLES = 12
_HYPHENS = re.compile(r"[-\u2010\u2011\u2013]")


class Usage:
    """Counts take no notice of case or hyphens."""

    def __init__(self, shards: Sequence[Shard], terms: Iterable[str]) -> None:
        self._shards = shards
        spellings = list(dict.fromkeys(terms))
        trie = _Trie(spellings)
        self._nodes = dict(zip(spellings, trie.ends.tolist(), strict=True))
        self._counts = np.zeros(trie.size, np.int64)
        self._examples: list[tuple[np.ndarray, np.ndarray]] = []
        for shard in shards:
            nodes, starts = map(np.concatenate, zip(*trie.find(shard), strict=True))
            counts = np.bincount(nodes, minlength=trie.size)
            self._counts += counts
            # Every n-th mention, so that the examples come from all over the shard.
            order = np.argsort(nodes, kind="stable")
            nodes, starts = nodes[order], starts[order]
            ranks = np.arange(len(nodes)) - (np.cumsum(counts) - counts)[nodes]
            kept = ranks % (counts[nodes] // _EXAMPLES + 1) == 0
            sentences = np.searchsorted(shard.sentence_starts, starts[kept], "right") - 1
            self._examples.append((nodes[kept], sentences))

    def count(self, *terms: str) -> int:
        """The mentions of any of these spellings."""
        return int(sum(self._counts[node] for node in {self._nodes[term] for term in terms}))

    def spellings(self, term: str) -> Counter[str]:
        """How a sample of mentions are written, apart from those that open a sentence."""
        found: Counter[str] = Counter()
        wanted, node = _folded(term), self._nodes[term]
        for shard, (nodes, sentences) in zip(self._shards, self._examples, strict=True):
            for sentence in sentences[slice(*np.searchsorted(nodes, [node, node + 1]))]:
                text = " ".join(shard.sentence_text(sentence).split())
                start = _folded(text).rfind(wanted)
                spelling = text[start : start + len(wanted)]
                if start > 1 and not text[start - 1].isalnum() and _folded(spelling) == wanted:
                    found[spelling] += 1
            if found.total() >= _EXAMPLES:
                break
        return found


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
