"""The file that `glossary` names: the user's own entries, corrections, or a corrected copy."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sw2v.errors import InputError
from sw2v.glossary import editions
from sw2v.glossary.corrections import EXTRAS, Correction, apply_corrections, summary
from sw2v.glossary.edits import editions_in, find_edits, pair_rows
from sw2v.glossary.entries import HEADER, ROW_ID, Entry, GlossaryRows, read_glossary_table

log = logging.getLogger(__name__)


def with_own_file(
    extracted: Sequence[Entry], file: str | Path | None
) -> tuple[list[Entry], list[Entry]]:
    """The extracted entries as the file corrects them, and the entries that the user wrote."""
    borrowed, corrections, own = read_own_file(extracted, file)
    return apply_corrections([*extracted, *borrowed], corrections), own


def read_own_file(
    extracted: Sequence[Entry], file: str | Path | None
) -> tuple[list[Entry], list[Correction], list[Entry]]:
    """The file's entries from other texts, its corrections, and the entries that the user wrote."""
    if not file:
        return [], [], []
    table = read_glossary_table(Path(file), [ROW_ID, *EXTRAS])
    borrowed, own = [], []
    if ROW_ID in table.columns or any(map(_is_extracted, table.entries)):
        corrections = _corrections_in_copy(Path(file), table, extracted)
        borrowed = _from_other_texts(table, extracted)
    else:
        own = [entry for entry in table.entries if not entry.correction]
        rows = zip(table.entries, table.extras, strict=True)
        corrections = [Correction(entry, *extras[1:]) for entry, extras in rows if entry.correction]
    if corrections:
        log.info(f"{file} corrects the extracted glossary: {summary(corrections)}")
    return borrowed, corrections, own


def _is_extracted(entry: Entry) -> bool:
    return entry.score < 1 and bool(entry.source and entry.sentence) and not entry.correction


def _from_other_texts(copy: GlossaryRows, extracted: Sequence[Entry]) -> list[Entry]:
    """A copy also serves another corpus, where its rows count with their scores."""
    sources, terms = {entry.source for entry in extracted}, {entry.term for entry in extracted}
    return [
        entry
        for entry in copy.entries
        if _is_extracted(entry) and entry.source not in sources and entry.term not in terms
    ]


def _corrections_in_copy(
    path: Path, copy: GlossaryRows, extracted: Sequence[Entry]
) -> list[Correction]:
    readings = [find_edits(base, copy) for base in _originals(path, copy)]
    if any(set(reading) != set(readings[0]) for reading in readings):
        raise _unknowable(path, "it could be a copy of several glossaries under results/")
    edits = readings[0] if readings else find_edits(_stand_in(path, copy, extracted), copy)
    # What was corrected before the copy was made holds in other runs too.
    earlier = [Correction(e, e.term, e.definition) for e in copy.entries if e.correction]
    return earlier + edits


def _originals(path: Path, copy: GlossaryRows) -> list[GlossaryRows]:
    """The kept glossaries that the copy may have been made from."""
    if named := editions_in(copy):
        found = [kept for name in named for kept in editions.in_any_run(name)[:1]]
        return [read_glossary_table(kept, [ROW_ID]) for kept in found]
    places = {(entry.source, entry.line) for entry in copy.entries if _is_extracted(entry)}
    for pattern in (f"{editions.UNMARKED}*", f"{editions.PUBLISHED}{'?' * 10}"):
        tables = [
            read_glossary_table(kept, [ROW_ID], quiet=True)
            for kept in editions.in_any_run(pattern)
            if not kept.samefile(path)
        ]
        if fitting := [t for t in tables if places <= {(e.source, e.line) for e in t.entries}]:
            return fitting
    return []


def _stand_in(path: Path, copy: GlossaryRows, extracted: Sequence[Entry]) -> GlossaryRows:
    """This run's entries can stand for the copy's original if the copy lacks none of them."""
    sources = {entry.source for entry in copy.entries}
    entries = [entry for entry in extracted if entry.source in sources or not copy.entries]
    pairs = pair_rows(GlossaryRows(entries, [[""]] * len(entries), set(HEADER)), copy)
    if lacking := sorted(set(range(len(entries))) - set(pairs.values())):
        raise _unknowable(
            path,
            f"it lacks {len(lacking):,} extracted entries, such as {entries[lacking[0]].term!r}, "
            f"and its original is in no results/*/{editions.FOLDER}/",
        )
    for row, entry in enumerate(copy.entries):
        if _is_extracted(entry) and row in pairs:
            # Scores move with the corpus, so another score is no edit.
            entries[pairs[row]] = replace(entries[pairs[row]], score=entry.score)
        elif _is_extracted(entry):
            entries.append(entry)
    return GlossaryRows(entries, [[""]] * len(entries), set(HEADER))


def _unknowable(path: Path, cause: str) -> InputError:
    return InputError.at(
        path,
        None,
        f"this is a copy of an extracted glossary, but {cause}, so rows that you deleted cannot be "
        "told from terms found since. Run without `glossary` and make your edits in glossary.tsv. "
        f"Or, to make every row your own entry, remove the columns score and {ROW_ID}.",
    )
