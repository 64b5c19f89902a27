"""A field's terms: its noun phrases and identifiers, ranked against general text."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sw2v.definitions.acronyms import is_acronym
from sw2v.definitions.tagger.words import vocabulary
from sw2v.definitions.wording import is_wellformed
from sw2v.glossary.mentions import TermMentions
from sw2v.glossary.variants import key_of, singular
from sw2v.io.tables import Column, read_table, write_table
from sw2v.lexicon.english import STOP_WORDS, inflect
from sw2v.lexicon.lexicon import NOUN

MOST_TERMS = 10_000
_LONGEST = 5
_UNLISTED = 0.5
"""Mentions in a million words of general text, for a word that its vocabulary lacks."""
_COHESION = 100
"""How much more often than by chance the words of an ordinary phrase stand together."""
_MOST_TELLING = 7.0
_VAGUE = STOP_WORDS | {
    "many",
    "several",
    "few",
    "various",
    "different",
    "following",
    "certain",
    "own",
}


class Term(NamedTuple):
    term: str
    count: int  # type: ignore[assignment]
    """Mentions, in the plural and within longer phrases too."""
    score: float


class NounPhrases:
    """The noun phrases that the tagger saw, with their spellings and plurals joined."""

    def __init__(self, counts: Mapping[str, int], share_read: float) -> None:
        self._share_read = share_read
        self._spellings: dict[str, Counter[str]] = defaultdict(Counter)
        known = {phrase.lower() for phrase in counts}
        for phrase, count in counts.items():
            first, _, rest = phrase.partition(" ")
            phrase = rest if first.lower() in _VAGUE else phrase
            if singular(phrase).lower() in known and "_" not in phrase:
                phrase = singular(phrase)
            self._spellings[phrase_key(phrase)][phrase] += count

    def count(self, term: str) -> float:
        """About how often the corpus has the term as a whole phrase."""
        spellings = self._spellings.get(phrase_key(term))
        return spellings.total() / self._share_read if spellings else 0

    def commonest(self) -> list[str]:
        """Those seen twice or more, each in its usual spelling."""
        ranked = sorted(self._spellings.values(), key=lambda spellings: -spellings.total())
        usual = (
            _usual(spellings) for spellings in ranked[: 3 * MOST_TERMS] if spellings.total() > 1
        )
        return [
            term
            for term in usual
            if is_wellformed(term) and term.count(" ") < _LONGEST and len(term) > 2 - term.isupper()
        ]


def phrase_key(phrase: str) -> str:
    return key_of(phrase.lower())


def _usual(spellings: Counter[str]) -> str:
    """Capitals may be owed to titles and to the starts of sentences."""
    common = [one for one, count in spellings.most_common() if 5 * count >= spellings.total()]
    return min(common or spellings, key=lambda one: not one.islower())


@lru_cache(2**17)
def forms_of(term: str) -> tuple[str, ...]:
    return (term, *inflect(term, NOUN))


def specificity(term: str, count: float, tokens: int) -> float:
    """The log of how much commoner a term is here than it would be in general text."""
    words = vocabulary()
    *modifiers, head = term.lower().replace("-", " ").split() or [term]

    def rate(*forms: str) -> float:
        listed = (float(words.per_million[words.ids[form]]) for form in forms if form in words.ids)
        return max(sum(listed), _UNLISTED) / 1e6

    expected = _UNLISTED / 1e6 if is_acronym(term) else rate(*forms_of(head))
    for word in modifiers:
        expected *= min(1, _COHESION * rate(word))
    return min(math.log((count + 0.5) / (expected * tokens + 0.05)), _MOST_TELLING)


def importance(term: str, count: int, phrases: NounPhrases, tokens: int) -> float:
    """High for a phrase that is frequent here, by itself, and rare elsewhere."""
    whole = min(phrases.count(term), count)
    return math.log1p(whole) * max(specificity(term, count, tokens), 0)


def rank_terms(
    spellings: Iterable[str], phrases: NounPhrases, mentions: TermMentions
) -> list[Term]:
    counts = {term: mentions.count(*forms_of(term)) for term in spellings}
    terms = (
        Term(term, count, round(importance(term, count, phrases, mentions.token_count), 2))
        for term, count in counts.items()
    )
    return sorted(
        (term for term in terms if term.score > 0), key=lambda one: (-one.score, one.term)
    )[:MOST_TERMS]


def write_terms(path: str | Path, terms: Iterable[Term]) -> None:
    write_table(path, Term._fields, terms)


def read_terms(path: str | Path) -> list[Term]:
    rows = read_table(Path(path), [Column(name) for name in Term._fields])
    return [Term(term, int(count), float(score)) for _, (term, count, score) in rows]
