"""Telling a table's separator, header and columns from its first lines, or refusing to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from os import PathLike

from sw2v.errors import InputError
from sw2v.io.table_rows import is_blank, split_line

_SEPARATORS = "\t;,|"
_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r"#+\s|```")
_HEADING = re.compile(r"[^\W\d][^\s.]*( [^\s.]+)?")
"""What could be the name of a column: a word or two."""


@dataclass(frozen=True)
class Column:
    """A column to read. Headers match whatever their case, spacing, punctuation and number."""

    name: str
    aliases: tuple[str, ...] = ()
    optional: bool = False
    """Whether the file may lack the column. Its cells are then empty."""
    may_be_blank: bool = False
    """Whether a required column's cell may be empty."""
    numeric: bool = False
    """Tells a header with unknown names from data. `read_number` converts the cells."""
    is_list: bool = False
    """Whether cells hold items between bars, so that several such columns add up."""

    def places(self, header: list[str]) -> list[int]:
        """The cells that could name this column. Its own name goes before its aliases."""
        own, aliases = (
            [place for place, cell in enumerate(header) if _key(cell) in keys]
            for keys in ({_key(self.name)}, set(map(_key, self.aliases)) - {_key(self.name)})
        )
        return own + aliases if self.is_list else own or aliases


@dataclass(frozen=True)
class TableLayout:
    separator: str
    start: int
    """How many lines stand before the data."""
    header: list[str]
    width: int
    places: list[list[int]]
    """The cells that each column takes."""
    notes: list[str]
    """What is left unread, each note starting with its line."""

    def repeats_header(self, cells: list[str]) -> bool:
        return bool(self.header) and cells[: self.width] == self.header


def find_layout(
    path: str | PathLike[str], sample: list[str], columns: Sequence[Column], header_optional: bool
) -> TableLayout:
    if found := find_header(sample, columns):
        return _with_header(path, sample, columns, *found)
    if header_optional and (layout := _without_header(path, sample, columns)):
        return layout
    first = next((line.strip()[:80] for line in sample if line.strip()), None)
    raise InputError.at(
        path,
        None,
        f"expected a table with the columns {_names(columns)}, but "
        + (f"it starts with {first!r}. Name them in a header row." if first else "it is empty."),
    )


def find_header(sample: list[str], columns: Sequence[Column]) -> tuple[str, int] | None:
    """The separator and number of the first line that names every required column.

    A title such as "Term and definition" would pass if split at spaces, so those come last.
    """
    required = _required(columns)
    for separators in (_SEPARATORS, " "):
        for line, text in enumerate(sample, 1):
            for separator in separators:
                header = split_line(text, separator)
                if all(column.places(header) for column in required) and (
                    separator != " " or not _separators(sample[line:], len(required))
                ):
                    return separator, line
    return None


def too_wide(cells: int, headings: int, separator: str) -> str:
    return (
        f"{cells} cells under {headings} headings. "
        f"Put double quotes around text that holds {separator!r}."
    )


def _with_header(
    path: str | PathLike[str], sample: list[str], columns: Sequence[Column], separator: str, at: int
) -> TableLayout:
    notes = []
    for line, text in enumerate(sample[: at - 1], 1):
        cells = split_line(text, separator)
        if is_blank(cells) or _COMMENT.match(text):
            continue
        if sum(map(bool, cells)) >= max(2, len(_required(columns))):
            raise InputError.at(
                path,
                at,
                f"{sample[at - 1].strip()[:80]!r} looks like the header, but line {line} above it "
                "looks like a row. Put a header in the first line, or start a title with '# '.",
            )
        notes.append(f"line {line}: skipped as a title.")

    header = split_line(sample[at - 1], separator)
    for line, text in enumerate(takewhile(lambda t: t.count('"') % 2 == 0, sample[at:]), at + 1):
        # A comma in a sentence moves its end into the next column, and the last cell is empty.
        is_prose = separator in ",;" and separator + " " in text and '"' not in text
        if is_prose and text.count(separator) >= len(header) and not _COMMENT.match(text):
            raise InputError.at(
                path, line, too_wide(text.count(separator) + 1, len(header), separator)
            )
    while not header[-1]:
        header.pop()
    places = [column.places(header) for column in columns]
    for column, found in zip(columns, places, strict=True):
        if len(found) > 1 and not column.is_list:
            rivals = " and ".join(repr(header[place]) for place in found)
            raise InputError.at(
                path, at, f"{rivals} could each be the {column.name}. Rename all but one."
            )
    rows = [split_line(text, separator) for text in sample[at:]]
    ignored = [
        repr(heading) if heading else f"column {place + 1}"
        for place, heading in enumerate(header)
        if not any(place in found for found in places)
        and (heading or any(any(cells[place : place + 1]) for cells in rows))
    ]
    if ignored:
        known = ", ".join(column.name for column in columns)
        notes.append(f"line {at}: ignored {', '.join(ignored)}. The columns read are {known}.")
    return TableLayout(separator, at, header, len(header), places, notes)


def _without_header(
    path: str | PathLike[str], sample: list[str], columns: Sequence[Column]
) -> TableLayout | None:
    required = _required(columns)
    separator, *rivals = _separators(sample, len(required)) or [" "]
    if rivals:
        raise InputError.at(
            path,
            None,
            f"{separator!r} and {rivals[0]!r} could each separate the cells. "
            f"Add a header row with {_names(columns)}.",
        )
    rows = [
        (line, cells)
        for line, text in enumerate(sample, 1)
        if not (is_blank(cells := split_line(text, separator)) or _COMMENT.match(text))
    ]
    numeric = [place for place, column in enumerate(required) if column.numeric]
    notes: list[str] = []
    header: list[str] = []
    for number, (line, cells) in enumerate(rows):
        # Text after a gap, or a cell that runs on to the next line, shows a row and not a title.
        runs_on = sample[line - 1].count('"') % 2 == 1
        if cells[0] and sum(map(bool, cells)) < min(2, len(required)) and not runs_on:
            notes.append(f"line {line}: skipped as a title.")
            continue
        below = [cells for _, cells in rows[number + 1 :]]
        if not header and numeric and _heads_numbers(cells, columns, numeric):
            header = cells
            notes.append(f"line {line}: taken for headings of {_names(columns)}, in this order.")
            continue
        if not numeric and _could_be_header(cells, below, columns):
            raise InputError.at(
                path,
                line,
                f"{sample[line - 1].strip()[:80]!r} could be a header or a row. "
                f"Start the file with a header that names {_names(columns)}.",
            )
        places = [[required.index(column)] if column in required else [] for column in columns]
        return TableLayout(separator, line - 1, [], len(required), places, notes)
    return None


def _separators(lines: list[str], width: int) -> list[str]:
    """Those that could split the rows. Text holds commas and semicolons, but seldom tabs."""
    rows = [text if "\t" in text else _QUOTED.sub("_", text) for text in lines]
    rows = [text for text in rows if not _COMMENT.match(text)]
    rows = [text for text in rows if text.strip(_SEPARATORS + " \n") and {*text} & {*_SEPARATORS}]
    wide = {s: sum(text.count(s) >= width - 1 for text in rows) for s in _SEPARATORS}
    likely = [s for s, count in wide.items() if count and 2 * count >= len(rows)]
    return ["\t"] if "\t" in likely else [s for s in likely if wide[s] == len(rows)] or likely


def _heads_numbers(cells: list[str], columns: Sequence[Column], numeric: list[int]) -> bool:
    """Words where numbers belong, in a row with a known heading or a pair such as Wort1, Wort2."""
    is_pair = len(cells) > 1 and cells[0][:-1] == cells[1][:-1]
    has_words = all(place < len(cells) and _HEADING.match(cells[place]) for place in numeric)
    return has_words and (is_pair or any(column.places(cells) for column in columns))


def _could_be_header(cells: list[str], below: list[list[str]], columns: Sequence[Column]) -> bool:
    """Short cells, of which one is a known heading or stands above nothing but longer text."""
    if not all(_HEADING.fullmatch(cell) for cell in cells if cell):
        return False
    if any(column.places(cells) for column in columns):
        return True
    return len(below) > 1 and any(
        all(len(cell.split()) > 2 for cell in column) for column in zip(*below, strict=False)
    )


def _required(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if not column.optional]


def _names(columns: Sequence[Column]) -> str:
    return ", ".join(column.name for column in _required(columns))


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.lower()).removesuffix("s")
