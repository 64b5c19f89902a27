"""Ranking one term's definitions, and telling its meanings apart."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sw2v.definitions.spans.candidates import Candidate

_COMPARED = 100
"""The most definitions of a term that are compared with each other."""
_AGREEMENT = 2.0
_SHARED = 0.08


_ACTIVITIES = frozenset(["task", "process", "problem", "technique", "method", "approach", "act"])


class Meaning(NamedTuple):
    best: Candidate
    odds: float
    """The best definition's, raised as far as others agree with it."""


def _kind(candidate: Candidate) -> str:
    return "activity" if candidate.genus in _ACTIVITIES else candidate.genus


def word_weights(candidates: Sequence[Candidate]) -> dict[str, float]:
    """Inverse document frequency over the definitions."""
    counts = Counter(word for candidate in candidates for word in candidate.words)
    return {word: math.log(1 + len(candidates) / count) ** 2 for word, count in counts.items()}


def find_meanings(
    candidates: Sequence[Candidate], weights: dict[str, float], other_odds: float
) -> list[Meaning]:
    """The best definition, then the best of each unrelated group that reaches `other_odds`."""
    # What one sentence shows about the term holds for all, so it cannot rank their definitions.
    term_odds = max(candidates, key=lambda one: one.odds).term_odds
    levelled = [one._replace(odds=one.odds - one.term_odds + term_odds) for one in candidates]
    # A sentence that is quoted twice does not agree with itself.
    distinct: dict[frozenset[str], Candidate] = {}
    for one in sorted(levelled, key=lambda one: -one.odds):
        distinct.setdefault(one.words, one)
    ranked = list(distinct.values())[:_COMPARED]
    sizes = [math.sqrt(math.fsum(weights[word] for word in one.words)) or 1 for one in ranked]
    likeness = [
        [
            math.fsum(weights[word] for word in one.words & other.words) / (size * other_size)
            if other is not one
            else 0
            for other, other_size in zip(ranked, sizes, strict=True)
        ]
        for one, size in zip(ranked, sizes, strict=True)
    ]
    odds = [
        one.odds + _AGREEMENT * math.tanh(sum(sorted(row)[-3:]))
        for one, row in zip(ranked, likeness, strict=True)
    ]
    meanings: list[Meaning] = []
    covered: set[int] = set()
    for at in sorted(range(len(ranked)), key=lambda at: -odds[at]):
        is_apart = at not in covered and all(
            _kind(ranked[at]) != _kind(one.best) for one in meanings
        )
        if not meanings or (is_apart and ranked[at].odds >= other_odds):
            meanings.append(Meaning(ranked[at], odds[at]))
        elif is_apart:
            continue
        covered.update(other for other, value in enumerate(likeness[at]) if value >= _SHARED)
    return meanings
