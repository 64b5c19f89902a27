"""Writing a run's glossary.tsv without losing what the user did to the last one."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from sw2v.errors import InputError
from sw2v.glossary import editions
from sw2v.glossary.corrections import (
    HEADER_LINE,
    Correction,
    apply_corrections,
    read_corrections,
    summary,
)
from sw2v.glossary.edits import editions_in, find_edits
from sw2v.glossary.entries import HEADER, ROW_ID, SYNSET, Entry, cells_of, read_glossary_table
from sw2v.io.atomic import write_text
from sw2v.io.tables import format_row, open_text

log = logging.getLogger(__name__)

_FIRST_RELEASE = set(HEADER[: HEADER.index("sense")])
"""The columns of a glossary.tsv from before editions were kept."""


def publish(
    extracted: Sequence[Entry],
    glossary: Path,
    synsets_of: Callable[[list[Entry]], list[str]] = lambda entries: [""] * len(entries),
) -> list[Entry]:
    """Record the edits to `glossary`, then replace it with the corrected entries.

    Each write is atomic and the file itself is replaced late, so a failed run can be repeated.
    """
    recorded, new = corrections_of(glossary)
    if editions.was_changed(glossary):
        _keep_as_found(glossary)
    if new:
        _record(glossary, recorded, new)
    entries = apply_corrections(extracted, recorded + new)
    rows = [[*cells_of(one), name] for one, name in zip(entries, synsets_of(entries), strict=True)]
    # With the corrections in its name, no edition comes back after an edit that is later undone.
    content = "".join(map(format_row, rows)) + _lines(recorded + new)
    name = editions.name_of(content.encode(), editions.PUBLISHED)
    numbered = ([*row, f"{name}-{number}"] for number, row in enumerate(rows, 1))
    text = format_row([*HEADER, SYNSET, ROW_ID]) + "".join(map(format_row, numbered))
    editions.keep(glossary, name, text.encode())
    write_text(glossary, text)
    editions.set_latest(glossary, name)
    if recorded or new:
        log.info(f"{glossary} has your corrections: {summary(recorded + new)}")
    return entries


def corrections_of(glossary: Path) -> tuple[list[Correction], list[Correction]]:
    """The run's recorded corrections, and the edits that are not yet among them. Writes nothing."""
    # In this order, another job's publishing can hide no edit.
    edits = (_edits(glossary) or []) if editions.was_changed(glossary) else []
    path = glossary.with_name(editions.CORRECTIONS)
    recorded = read_corrections(path, quiet=True) if path.exists() and path.stat().st_size else []
    known = set({correction.subject: correction for correction in recorded}.values())
    return recorded, [edit for edit in edits if edit not in known]


def digest_of_corrections(glossary: Path) -> str:
    recorded, new = corrections_of(glossary)
    lines = _lines(recorded + new)
    return lines and hashlib.sha256(lines.encode()).hexdigest()[:16]


def _lines(corrections: list[Correction]) -> str:
    return "".join(correction.line() for correction in corrections)


def _edits(glossary: Path) -> list[Correction] | None:
    """None if there is nothing to compare the file with."""
    if not (glossary.parent / editions.FOLDER).exists():
        return None
    edited = read_glossary_table(glossary, [ROW_ID], quiet=True)
    named, name = editions_in(edited), editions.latest(glossary)
    if named and name not in named:
        # A spreadsheet that stayed open during a run saves an earlier edition.
        name, *others = sorted(named)
        if others:
            raise InputError.at(
                glossary,
                None,
                "its rows are from several earlier editions, so deleted ones cannot be told. "
                f"Empty the {ROW_ID} of the rows that you pasted in.",
            )
    if not name or edited.columns == _FIRST_RELEASE:
        return None
    path = editions.path_of(glossary, name)
    return find_edits(read_glossary_table(path, [ROW_ID]), edited, name) if path.exists() else None


def _keep_as_found(glossary: Path) -> None:
    """Notes, further columns and the order of rows are no corrections, but are the user's work."""
    content, is_compared = glossary.read_bytes(), _edits(glossary) is not None
    name = editions.name_of(content, editions.EDITED if is_compared else editions.UNMARKED)
    kept = editions.keep(glossary, name, content)
    if is_compared:
        log.info(f"{glossary}, as you saved it, is kept as {kept}")
    else:
        log.warning(
            f"The earlier {glossary} is kept as {kept}. There is no copy to compare it with, "
            "so if you had edited it, make those edits again in the new one."
        )


def _record(glossary: Path, recorded: list[Correction], new: list[Correction]) -> None:
    path, text = glossary.with_name(editions.CORRECTIONS), HEADER_LINE
    if path.exists():
        with open_text(path) as file:
            text = file.read()
    if HEADER_LINE not in text.splitlines(keepends=True):
        content = path.read_bytes()
        kept = editions.keep(glossary, editions.name_of(content, "corrections-"), content)
        log.info(f"{path} gets the columns that new rows need. As you saved it, it is {kept}")
        text = HEADER_LINE + _lines(recorded)
    write_text(path, text.removesuffix("\n") + "\n" + _lines(new))
    log.info(f"Your edits to {glossary} are added to {path}: {summary(new)}")
