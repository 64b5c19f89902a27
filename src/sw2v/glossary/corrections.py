"""Corrections to an extracted glossary: entries to keep, reject or edit."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sw2v.errors import InputError
from sw2v.glossary.entries import EDIT, HEADER, KEEP, REJECT, Entry, cells_of, read_glossary_table
from sw2v.io.tables import format_row

EXTRAS = ("old_term", "old_definition", "edition")
HEADER_LINE = format_row([HEADER[-1], *HEADER[:-1], *EXTRAS])

_PLACE = ("source", "line", "sentence")


@dataclass(frozen=True)
class Correction:
    entry: Entry
    """The entry as it should be, or the one to reject. Its `correction` says which."""
    old_term: str = ""
    old_definition: str = ""
    """The entry that it replaces, where that is known."""
    edition: str = ""
    """The edition in which the user made it, so that one edit is recorded once."""

    @property
    def subject(self) -> tuple[str, str, str]:
        """The row that it is about. Of two corrections with one subject, the later holds."""
        old = self.old_term, self.old_definition
        return self.edition, *(old if self.old_term else (self.entry.term, self.entry.definition))

    def line(self) -> str:
        *cells, action = cells_of(self.entry)
        return format_row([action, *cells, self.old_term, self.old_definition, self.edition])


def read_corrections(path: Path, quiet: bool = False) -> list[Correction]:
    table = read_glossary_table(path, EXTRAS, quiet)
    for entry in table.entries:
        if not entry.correction:
            raise InputError.at(
                path, None, f"{entry.term!r} needs keep, reject or edit in the column `correction`."
            )
    return [Correction(e, *extras) for e, extras in zip(table.entries, table.extras, strict=True)]


def summary(corrections: Iterable[Correction]) -> str:
    counts = Counter(correction.entry.correction for correction in corrections)
    return f"{counts[KEEP]:,} kept, {counts[REJECT]:,} rejected, {counts[EDIT]:,} edited"


def apply_corrections(entries: Sequence[Entry], corrections: Iterable[Correction]) -> list[Entry]:
    """The entries after each correction in turn, with the user's first."""
    rows = _Rows(entries)
    for correction in corrections:
        entry, found = correction.entry, rows.concerned(correction)
        if entry.correction == KEEP:
            entry = replace(entry, score=1.0)
        if entry.correction == KEEP and not entry.definition and found:
            for row in found:
                rows.put(row, _merged(entry, rows.entries[row]))
            continue
        rows.dropped.update(found)
        if entry.correction != REJECT and found:
            rows.put(found[0], _merged(entry, rows.entries[found[0]]))
        elif entry.correction != REJECT:
            rows.put(len(rows.entries), entry)
    kept = [entry for row, entry in rows.entries.items() if row not in rows.dropped]
    return sorted(kept, key=lambda entry: not entry.is_approved)


def _merged(new: Entry, old: Entry) -> Entry:
    """An empty cell in `keep` changes nothing. In `edit` it clears all but the entry's place."""
    names = HEADER if new.correction == KEEP else _PLACE
    return replace(new, **{name: getattr(old, name) for name in names if not getattr(new, name)})


class _Rows:
    """Entries by row, found under every term and definition that the row has had."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries: dict[int, Entry] = {}
        self.dropped: set[int] = set()
        self._versions: dict[str, list[tuple[int, Entry]]] = defaultdict(list)
        for row, entry in enumerate(entries):
            self.put(row, entry)

    def put(self, row: int, entry: Entry) -> None:
        self.entries[row] = entry
        self.dropped.discard(row)
        self._versions[entry.term.casefold()].append((row, entry))

    def concerned(self, correction: Correction) -> list[int]:
        entry = correction.entry
        versions = self._versions[(correction.old_term or entry.term).casefold()]
        current = [(row, old) for row, old in versions if old is self.entries[row]]
        definition = correction.old_definition if correction.old_term else entry.definition
        standing = [row for row, _ in current if row not in self.dropped]
        if not definition:
            return standing
        is_replacement = bool(correction.old_term) or entry.correction == REJECT
        for candidates in (current, versions) if is_replacement else (current,):
            if found := [row for row, old in candidates if old.definition == definition]:
                return found
        if is_replacement:
            # A later extraction may cut another definition from the same sentence.
            extracted = [(row, old) for row, old in versions if not old.correction]
            return [row for row, old in extracted if old.sentence == entry.sentence != ""]
        return standing if entry.correction == EDIT else []
