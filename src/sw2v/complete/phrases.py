"""Phrases and identifiers that the corpus uses and no lexicon lists: `foreign key`, `work_mem`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sw2v.arrays import take_rows
from sw2v.complete.surroundings import Spans
from sw2v.corpus.shard import Shard
from sw2v.model.word_index import WordIndex
from sw2v.text.shapes import UNDERSCORED

LONGEST = 4
MOST_PHRASES = 30_000
_TOKENS_READ = 20_000_000
"""Phrases are looked for in so much of the corpus, and then counted in all of it."""
_LEAST_ODDS = 3
"""How many times more often than by chance a phrase's last word must follow the rest."""
_MOSTLY = 0.8
"""A phrase that stands within one longer phrase so often is a piece of that."""

_MAJOR_SHARE = 0.08
"""Major phrases for each word of the corpus. More would crowd the words out of neighbours."""


class Roles(NamedTuple):
    """For each trained word, where it may stand in a noun phrase."""

    opens: np.ndarray
    continues: np.ndarray
    ends: np.ndarray


class _Runs:
    """The runs of one shard that may yet grow into phrases, a word longer at each step."""

    def __init__(self, shard: Shard, index: WordIndex, roles: Roles) -> None:
        rows = index.rows(shard.types)
        opens, continues = (take_rows(role, rows)[shard.ids] for role in roles[:2])
        is_free = shard.shapes & UNDERSCORED == 0
        is_free[:-1] &= is_free[1:]
        self._rows, self._words = rows[shard.ids], len(roles.opens)
        self._continues = np.append(continues & shard.joined & is_free, False)
        self.starts, self.length = np.flatnonzero(opens & is_free), 1
        self.numbers = self._rows[self.starts].astype(np.int64)

    def grow(self) -> np.ndarray:
        """Add a word. Returns each run's key: its former number and that word."""
        kept = self._continues[self.starts + self.length]
        self.starts = self.starts[kept]
        self.numbers = self.numbers[kept] * self._words + self._rows[self.starts + self.length]
        self.length += 1
        return self.numbers

    def keep(self, keys: np.ndarray) -> None:
        """Keep the runs with these sorted keys, and number them by their positions."""
        places = np.searchsorted(keys, self.numbers)
        kept = np.append(keys, -1)[places] == self.numbers
        self.starts, self.numbers = self.starts[kept], places[kept]


class Phrases:
    """Runs of nouns and adjectives that recur far more often than by chance."""

    def __init__(
        self,
        shards: Sequence[Shard],
        index: WordIndex,
        counts: np.ndarray,
        roles: Roles,
        min_count: int,
    ) -> None:
        """`counts` are those of the trained words in the corpus."""
        self._index, self._roles = index, roles
        tokens = sum(len(shard.ids) for shard in shards)
        read = shards[:: -(-tokens // _TOKENS_READ)]
        scale = tokens / sum(len(shard.ids) for shard in read)
        runs = [_Runs(shard, index, roles) for shard in read]
        self._keys: list[np.ndarray] = []
        found: dict[tuple[int, ...], float] = {}
        strengths: dict[tuple[int, ...], float] = {}
        shorter: list[tuple[int, ...]] = [(row,) for row in range(len(counts))]
        by_length = []
        for _ in range(LONGEST - 1):
            keys, seen = np.unique(np.concatenate([run.grow() for run in runs]), return_counts=True)
            keys, seen = keys[seen >= min_count], seen[seen >= min_count]
            for run in runs:
                run.keep(keys)
            before, last = np.divmod(keys, len(counts))
            phrases = [
                (*shorter[i], row) for i, row in zip(before.tolist(), last.tolist(), strict=True)
            ]
            for phrase, count in zip(phrases, (scale * seen).tolist(), strict=True):
                found[phrase] = count
                lead = found[phrase[:-1]] if len(phrase) > 2 else counts[phrase[0]]
                odds = count * tokens / max(lead * counts[phrase[-1]], 1)
                if roles.ends[phrase[-1]] and odds >= _LEAST_ODDS:
                    strengths[phrase] = count * np.log(odds / _LEAST_ODDS)
            self._keys.append(keys)
            by_length.append(shorter := phrases)
        pieces = {
            piece
            for phrase in strengths
            for piece in (phrase[:-1], phrase[1:])
            if found[phrase] >= _MOSTLY * found.get(piece, np.inf)
        }
        self.phrases = sorted(strengths, key=strengths.__getitem__, reverse=True)[:MOST_PHRASES]
        """The rows of each one's words."""
        self.are_minor = np.array([phrase in pieces for phrase in self.phrases], bool)
        """Whether each is a piece of a longer one, or not among the strongest."""
        self.are_minor[int(_MAJOR_SHARE * np.count_nonzero(counts >= min_count)) :] = True
        numbers = {phrase: number for number, phrase in enumerate(self.phrases)}
        self._numbers = [
            np.array([numbers.get(phrase, -1) for phrase in phrases], np.int64)
            for phrases in by_length
        ]

    def spans(self, shard: Shard) -> Iterator[Spans]:
        """Where the phrases stand, for each length."""
        run = _Runs(shard, self._index, self._roles)
        for keys, numbers in zip(self._keys, self._numbers, strict=True):
            run.grow()
            run.keep(keys)
            yield Spans(run.starts, run.starts + run.length, run.numbers).renumbered(numbers)


class Identifiers:
    """Words that underscores join."""

    def __init__(self, shards: Sequence[Shard], min_count: int) -> None:
        counts = Counter(name for shard in shards for name in _identifiers(shard)[2])
        self.names = [name for name, count in counts.most_common() if count >= min_count]
        """With spaces, as the lexicon would write them."""
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def spans(self, shard: Shard) -> Spans:
        starts, ends, names = _identifiers(shard)
        numbers = np.array([self._numbers.get(name, -1) for name in names], np.int64)
        return Spans(starts, ends, numbers).where(numbers >= 0)


def _identifiers(shard: Shard) -> tuple[np.ndarray, np.ndarray, list[str]]:
    glued = np.flatnonzero(shard.shapes & UNDERSCORED)
    starts = glued[np.diff(glued, prepend=-2) > 1] - 1
    ends = glued[np.diff(glued, append=len(shard.ids) + 1) > 1] + 1
    types = list(shard.types) if len(glued) else []
    spans = zip(starts.tolist(), ends.tolist(), strict=True)
    return starts, ends, [" ".join([types[i] for i in shard.ids[a:b].tolist()]) for a, b in spans]
