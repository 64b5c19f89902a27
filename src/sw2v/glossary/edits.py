"""Turning an edited glossary into corrections, by comparing it with the one that it was."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import replace

from sw2v.glossary.corrections import Correction
from sw2v.glossary.editions import edition_of
from sw2v.glossary.entries import EDIT, HEADER, KEEP, REJECT, Entry, GlossaryRows

_IDENTITIES: tuple[Callable[[Entry, str], Hashable], ...] = (
    # A copied row has its original's id, so the one that is still alike goes first.
    lambda entry, row_id: row_id and (row_id, entry.term, entry.definition),
    lambda entry, row_id: row_id,
    lambda entry, _: (entry.term, entry.definition, entry.source, entry.line),
    lambda entry, _: (entry.term, entry.definition),
    lambda entry, _: entry.sentence and (entry.term, entry.sentence),
    lambda entry, _: entry.sentence and (entry.source, entry.line, entry.sentence),
)


def editions_in(table: GlossaryRows) -> set[str]:
    """Here and below, a table's first further column is the row's id."""
    return {edition for row_id, *_ in table.extras if (edition := edition_of(row_id))}


def pair_rows(base: GlossaryRows, edited: GlossaryRows) -> dict[int, int]:
    """For each edited row that has one, the row that it was."""
    pairs: dict[int, int] = {}
    for identity in _IDENTITIES:
        taken = set(pairs.values())
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for row, entry in enumerate(base.entries):
            if row not in taken and (key := identity(entry, base.extras[row][0])):
                free[key].append(row)
        for row, entry in enumerate(edited.entries):
            if row not in pairs and (rows := free.get(identity(entry, edited.extras[row][0]))):
                pairs[row] = rows.popleft()
    return pairs


def find_edits(base: GlossaryRows, edited: GlossaryRows, edition: str = "") -> list[Correction]:
    """A correction for each deleted, changed or added row. A deleted column changes nothing."""
    pairs = pair_rows(base, edited)
    remaining = set(pairs.values())
    corrections = [
        Correction(replace(old, correction=REJECT), edition=edition)
        for row, old in enumerate(base.entries)
        if row not in remaining
    ]
    absent = [name for name in HEADER if name not in edited.columns]
    for row, new in enumerate(edited.entries):
        if row not in pairs:
            action = REJECT if new.correction == REJECT else KEEP if new.definition else EDIT
            corrections.append(
                Correction(replace(new, score=1.0, correction=action), edition=edition)
            )
            continue
        old = base.entries[pairs[row]]
        new = replace(new, **{name: getattr(old, name) for name in absent})
        new = replace(new, correction=new.correction or old.correction)
        if base.synsets and edited.synsets and edited.synsets[row] != base.synsets[pairs[row]]:
            new = replace(new, sense=edited.synsets[row] or new.sense)
        if new != old:
            corrections.append(Correction(_corrected(old, new), old.term, old.definition, edition))
    return corrections


def _corrected(old: Entry, new: Entry) -> Entry:
    """Any change makes the entry the user's own, unless they set its score below 1."""
    if new.correction == REJECT:
        return replace(old, correction=REJECT)
    score = 1 if new.score == old.score else new.score
    is_kept = score >= 1 and replace(new, score=old.score, correction=old.correction) == old
    return replace(new, score=score, correction=KEEP if is_kept else EDIT)
