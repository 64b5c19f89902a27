"""The glossary as a page."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from sw2v.glossary.corrections import HEADER_LINE, Correction, apply_corrections
from sw2v.glossary.entries import EDIT, Entry, read_glossary
from sw2v.glossary.own_file import read_own_file
from sw2v.new_senses.choice import choose_entries
from sw2v.report.page import clip, columns, write_page

MAX_ENTRIES = 25_000
MAX_EARLIER_CHARACTERS = 10_000_000
_KINDS_OFFERED = 20
_LONGEST = {"definition": 600, "variants": 200} | dict.fromkeys(
    ("term", "genus", "sense", "kind"), 100
)


@dataclass(frozen=True)
class Glossaries:
    """The glossary extracted from the text, if one was, and the user's own."""

    extracted: Sequence[Entry] | None = None
    own: Sequence[Entry] = ()
    corrections: Sequence[Correction] = ()
    """Those of the user's file, which `extracted` has had."""

    @classmethod
    def read(cls, extracted: str | None, own: str | None) -> Self:
        entries = read_glossary(extracted) if extracted else []
        borrowed, corrections, written = read_own_file(entries, own)
        entries = apply_corrections([*entries, *borrowed], corrections)
        added = [Correction(replace(e, correction=EDIT), e.term, e.definition) for e in borrowed]
        return cls(entries if extracted or entries else None, written, added + corrections)

    @cached_property
    def ranked(self) -> list[tuple[Entry, bool]]:
        """Each entry that stands, best first, and whether the user wrote or approved it."""
        written, others = choose_entries(self.extracted or (), self.own, least_score=0)
        others.sort(key=lambda entry: -entry.score)
        return [(entry, True) for entry in written] + [(entry, False) for entry in others]

    @property
    def shown(self) -> list[Entry]:
        return [entry for entry, _ in self.ranked[:MAX_ENTRIES]]

    @property
    def kinds(self) -> list[str]:
        """The commonest kinds of entry."""
        counts = Counter(clip(entry.kind, _LONGEST["kind"]) for entry in self.shown if entry.kind)
        return [kind for kind, _ in counts.most_common(_KINDS_OFFERED)]

    def listing(self) -> dict[str, list[Any]]:
        """The columns of `shown`, for `entries.js`."""
        entries = self.shown
        cells = {name: [_cell(entry, name) for entry in entries] for name in _LONGEST}
        cut = {name: [clip(text, _LONGEST[name]) for text in cells[name]] for name in cells}
        return columns(
            **cut,
            # A correction names its entry by these cells, so it needs them whole.
            isWhole=[int(all(cut[n][i] == cells[n][i] for n in cut)) for i in range(len(entries))],
            score=[None if is_own else entry.score for entry, is_own in self.ranked[:MAX_ENTRIES]],
            correction=[entry.correction for entry in entries],
            pos=[entry.pos for entry in entries],
            source=[clip(entry.source) for entry in entries],
            line=[entry.line for entry in entries],
            sentence=[clip(entry.sentence) for entry in entries],
        )

    def earlier_rows(self) -> str | None:
        """How a saved file of corrections begins, so that it can replace the user's present file.

        None if that is too long for a page.
        """
        rows = [*map(Correction, self.own), *self.corrections]
        text = HEADER_LINE + "".join(row.line() for row in rows)
        return text if len(text) <= MAX_EARLIER_CHARACTERS else None


def _cell(entry: Entry, name: str) -> str:
    return " | ".join(entry.variants) if name == "variants" else getattr(entry, name)


def write_glossary_page(target: str | os.PathLike[str], name: str, glossaries: Glossaries) -> None:
    write_page(target, "glossary.html", name=name, glossaries=glossaries)
