"""What an author's markup says about stretches of text."""

from collections.abc import Iterable
from enum import IntEnum


class Mark(IntEnum):
    """The kinds of markup that a shard keeps."""

    TERM = 0
    """A term where it is defined: `<dfn>`, DocBook's `firstterm`, TEI's `<term>`."""
    BOLD = 1
    ITALIC = 2
    HEADING = 3
    LIST_TERM = 4
    """The term of an entry in a definition list: `<dt>`."""
    LIST_DESCRIPTION = 5
    """A paragraph of that entry's description: `<dd>`."""
    CODE = 6
    BIBLIOGRAPHY = 7
    """A paragraph in a list of references."""


Marked = tuple[int, int, Mark]
"""A start and an end, in characters of one paragraph, and the kind of mark between them."""


def clip(marks: Iterable[Marked], start: int, end: int) -> tuple[Marked, ...]:
    """The marks of the piece from `start` to `end` of a paragraph."""
    return tuple(
        (max(first, start) - start, min(last, end) - start, kind)
        for first, last, kind in marks
        if first < end and last > start
    )
