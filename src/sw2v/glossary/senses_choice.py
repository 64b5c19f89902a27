"""Which glossary entries may become senses. The user's glossary wins over the extracted one."""

import logging
from collections.abc import Iterable, Sequence

from sw2v.glossary.entries import CONFIDENT, Entry
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import NOUN
from sw2v.text.tokeniser import normalise

log = logging.getLogger(__name__)


def choose_entries(
    extracted: Sequence[Entry], own: Sequence[Entry], least_score: float = CONFIDENT
) -> tuple[list[Entry], list[Entry]]:
    """The entries that the user wrote, and the confident extracted ones for other terms.

    A row that the user copied and left as it was still counts as extracted.
    """
    originals = {_content(entry) for entry in extracted}
    written = [entry for entry in own if _content(entry) not in originals]
    copied = [entry for entry in own if _content(entry) in originals]
    if 2 * sum(bool(entry.source) for entry in own) > len(extracted) and copied:
        # Most rows are still there, so the missing ones were deleted on purpose.
        sources = {entry.source for entry in own}
        extracted = [entry for entry in extracted if entry.source not in sources]
        log.info("Your glossary is a corrected copy, so the rows that it lacks stay out.")
    claimed = _spellings(name for entry in own for name in (entry.term, *entry.variants))
    others = copied + [entry for entry in extracted if normalise(entry.term) not in claimed]
    return _distinct(written), _distinct(entry for entry in others if entry.score >= least_score)


def _content(entry: Entry) -> tuple[str, str, float]:
    return entry.term, " ".join(entry.definition.split()), round(entry.score, 3)


def _spellings(terms: Iterable[str]) -> set[str]:
    keys = set(map(normalise, terms))
    return keys | {plural for key in keys for plural in inflect(key, NOUN)}


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    """Those with a definition, once each, in an order that scores and ranking do not affect."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        if entry.definition:
            firsts.setdefault((normalise(entry.term), entry.pos, entry.definition.lower()), entry)
    return sorted(firsts.values(), key=lambda entry: (entry.source, entry.line or 0))
