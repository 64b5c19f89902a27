"""Which glossary entries may become senses. The user's glossary wins over the extracted one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sw2v.glossary.entries import CONFIDENT, Entry
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import NOUN, Lexicon
from sw2v.text.tokeniser import normalise

_SHORTEST_WORD = 3
"""Shorter lemmas in small letters are mostly abbreviations themselves, such as `ml`."""


def choose_entries(
    extracted: Sequence[Entry], own: Sequence[Entry], least_score: float = CONFIDENT
) -> tuple[list[Entry], list[Entry]]:
    """The entries that the user wrote or approved, and the other confident extracted ones.

    `extracted` has its corrections applied already.
    """
    unclaimed = _unclaimed(extracted, own)
    written = [*own, *(entry for entry in unclaimed if entry.is_approved)]
    others = [entry for entry in unclaimed if not entry.is_approved]
    return _distinct(written), _distinct(entry for entry in others if entry.score >= least_score)


def without_common_words(entry: Entry, lexicon: Lexicon) -> Entry:
    """Drop variants such as TAG and MAP, which the corpus would mostly use as the plain word."""

    def is_common(variant: str) -> bool:
        spellings = (lexicon.sense_spellings[sense] for sense in lexicon.senses_of_word(variant))
        return any(len(text) >= _SHORTEST_WORD and text.islower() for text in spellings)

    term = lexicon.normalise(entry.term)
    variants = [
        variant
        for variant in entry.variants
        if lexicon.normalise(variant) == term or not is_common(variant)
    ]
    return replace(entry, variants=tuple(variants))


def _unclaimed(entries: Iterable[Entry], claims: Iterable[Entry]) -> list[Entry]:
    """The entries for terms that `claims` lacks, without the variants that it has."""
    keys = {normalise(name) for entry in claims for name in (entry.term, *entry.variants)}
    keys |= {plural for key in keys for plural in inflect(key, NOUN)}
    return [
        replace(entry, variants=tuple(v for v in entry.variants if normalise(v) not in keys))
        for entry in entries
        if normalise(entry.term) not in keys
    ]


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    """Those with a definition or sense, once each, in an order that scores do not affect."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        if entry.definition or entry.sense:
            firsts.setdefault(
                (normalise(entry.term), entry.pos, entry.sense or entry.definition.lower()), entry
            )
    return sorted(firsts.values(), key=lambda entry: (entry.source, entry.line or 0))
