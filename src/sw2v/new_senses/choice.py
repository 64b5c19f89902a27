"""Which glossary entries may become senses. The user's glossary wins over the extracted one."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sw2v.glossary.entries import CONFIDENT, Entry
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import NOUN, Lexicon
from sw2v.text.tokeniser import normalise

log = logging.getLogger(__name__)

_SHORTEST_WORD = 3
"""Shorter lemmas in small letters are mostly abbreviations themselves, such as `ml`."""


def choose_entries(
    extracted: Sequence[Entry], own: Sequence[Entry], least_score: float = CONFIDENT
) -> tuple[list[Entry], list[Entry]]:
    """The entries that the user wrote, and the confident extracted ones for other terms.

    A row that the user copied and left as it was still counts as extracted.
    """
    written, copied = _tell_apart(extracted, own)
    sources = {entry.source for entry in copied}
    covered = [entry for entry in extracted if entry.source in sources]
    if covered and 2 * sum(entry.source in sources for entry in own) > len(covered):
        # Most rows are still there, so the missing ones were deleted on purpose.
        extracted = [entry for entry in extracted if entry.source not in sources]
        log.info("Your glossary is a corrected copy, so the rows that it lacks stay out.")
    others = copied + _unclaimed(extracted, own)
    return _distinct(written), _distinct(entry for entry in others if entry.score >= least_score)


def without_common_words(entry: Entry, lexicon: Lexicon) -> Entry:
    """Drop variants such as TAG and MAP, which the corpus would mostly use as the plain word."""

    def is_common(variant: str) -> bool:
        spellings = (lexicon.sense_spellings[sense] for sense in lexicon.senses_of_word(variant))
        return any(len(text) >= _SHORTEST_WORD and text.islower() for text in spellings)

    term = normalise(entry.term, lexicon.lowercase)
    variants = [
        variant
        for variant in entry.variants
        if normalise(variant, lexicon.lowercase) == term or not is_common(variant)
    ]
    return replace(entry, variants=tuple(variants))


def _tell_apart(
    extracted: Sequence[Entry], own: Sequence[Entry]
) -> tuple[list[Entry], list[Entry]]:
    """The rows that the user wrote or changed, and those copied from this or an earlier run."""
    scores = {_content(entry): round(entry.score, 3) for entry in extracted}
    sentences = {_squeezed(entry.sentence) for entry in extracted}

    def is_copied(entry: Entry) -> bool:
        if _content(entry) in scores:
            return entry.score < 1 or (bool(entry.source) and scores[_content(entry)] == 1)
        if entry.score >= 1 or not entry.source or not entry.definition:
            return False
        sentence = _squeezed(entry.sentence)
        return sentence not in sentences and _squeezed(entry.definition) in sentence

    groups: tuple[list[Entry], list[Entry]] = ([], [])
    for entry in own:
        groups[is_copied(entry)].append(entry)
    return groups


def _content(entry: Entry) -> tuple[str, str]:
    return entry.term, _squeezed(entry.definition)


def _squeezed(text: str) -> str:
    return "".join(text.split())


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
    """Those with a definition, once each, in an order that scores and ranking do not affect."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        if entry.definition:
            firsts.setdefault((normalise(entry.term), entry.pos, entry.definition.lower()), entry)
    return sorted(firsts.values(), key=lambda entry: (entry.source, entry.line or 0))
