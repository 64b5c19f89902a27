"""The glossary as a page."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from sw2v.glossary.entries import CONFIDENT, Entry, read_glossary
from sw2v.new_senses.choice import choose_entries
from sw2v.report.page import clip, write_page

MAX_ENTRIES = 25_000


@dataclass(frozen=True)
class Glossaries:
    """The glossary extracted from the text, if one was, and the user's own."""

    extracted: Sequence[Entry] | None = None
    own: Sequence[Entry] = ()

    @classmethod
    def read(cls, extracted: str | None, own: str | None) -> Self:
        return cls(
            read_glossary(extracted) if extracted else None, read_glossary(own) if own else ()
        )

    @cached_property
    def ranked(self) -> list[tuple[Entry, bool]]:
        """Each entry that stands, best first, and whether the user wrote it."""
        written, others = choose_entries(self.extracted or (), self.own, least_score=0)
        others.sort(key=lambda entry: -entry.score)
        return [(entry, True) for entry in written] + [(entry, False) for entry in others]

    def listing(self, most: int) -> dict[str, Any]:
        """What `entries.html` shows: the `most` best entries."""
        shown = self.ranked[:most]
        entries = [entry for entry, _ in shown]
        return {
            "columns": {
                "term": [clip(entry.term, 100) for entry in entries],
                "variants": [clip(", ".join(entry.variants), 150) for entry in entries],
                "definition": [clip(entry.definition) for entry in entries],
                "score": [None if is_own else entry.score for entry, is_own in shown],
                "source": [clip(entry.source) for entry in entries],
                "line": [entry.line for entry in entries],
                "sentence": [clip(entry.sentence) for entry in entries],
            },
            "total": len(self.ranked),
            "confident": CONFIDENT,
            "was_extracted": self.extracted is not None,
        }


def write_glossary_page(target: str | os.PathLike[str], name: str, glossaries: Glossaries) -> None:
    write_page(target, "glossary.html", name=name, glossary=glossaries.listing(MAX_ENTRIES))
