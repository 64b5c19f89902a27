"""Users' CSV and TSV files, read as people save them, and TSV that is safe in a spreadsheet."""

import csv
import logging
import lzma
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import IO

from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path

log = logging.getLogger(__name__)

Row = tuple[int, list[str]]
"""A row's 1-based line and its cells."""

_SEPARATORS = ("\t", ";", ",", "|", " ")
_SAMPLE_LINES = 100
_NOT_DATA = ("#", "```")
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class Column:
    """A column to read. Headers match whatever their case, spacing and punctuation."""

    name: str
    aliases: tuple[str, ...] = ()
    optional: bool = False
    """Whether the file may lack the column. Its cells are then empty."""
    may_be_blank: bool = False
    """Whether a required column's cell may be empty."""
    numeric: bool = False
    """Tells a header with unknown names from data. `read_number` converts the cells."""


def read_table(
    path: str | PathLike[str], columns: Sequence[Column], header_optional: bool = False
) -> Iterator[Row]:
    """Stream the rows, each with stripped cells in the order of `columns`.

    Tabs, semicolons, commas, bars or spaces separate cells. Titles above the header, comments and
    empty rows are skipped. With `header_optional`, a file without one has the required columns
    in their order.
    """
    required = [column for column in columns if not column.optional]
    names = ", ".join(column.name for column in required)
    with open_text(path) as file:
        sample = list(islice(file, _SAMPLE_LINES))
        layout = _find_header(sample, columns)
        if layout is None and header_optional:
            layout = _find_first_row(path, sample, columns)
        if layout is None:
            found = next((line.strip()[:80] for line in sample if line.strip()), None)
            raise InputError.at(
                path,
                None,
                f"expected a table with the columns {names}, but "
                + (
                    f"it starts with {found!r}. Name them in a header row."
                    if found
                    else "it is empty."
                ),
            )
        separator, first_line, header, positions = layout
        filled = [i for i, c in enumerate(columns) if not (c.optional or c.may_be_blank)]
        padding = [""] * (max(positions) + 1)
        for line, cells in _split(path, chain(sample[first_line:], file), separator, first_line):
            if cells == header or _is_blank(cells):
                continue
            if header and any(cells[len(header) :]):
                raise InputError.at(
                    path,
                    line,
                    f"{len(cells)} cells under {len(header)} headings. "
                    f"Put double quotes around text that holds {separator!r}.",
                )
            if not header and len(required) < len(columns) and any(cells[len(required) :]):
                raise InputError.at(
                    path,
                    line,
                    f"{len(cells)} cells, but without a header row only {names} are expected. "
                    f"Add one, or put double quotes around text that holds {separator!r}.",
                )
            cells = [_unguard(cell) if cell[:1] == "'" else cell for cell in cells] + padding
            chosen = [cells[i] for i in positions]
            for i in filled:
                if not chosen[i]:
                    raise InputError.at(
                        path, line, f"no {columns[i].name}. Fill it in or remove the row."
                    )
            yield line, chosen


def read_number(path: str | PathLike[str], line: int, cell: str) -> float:
    """A finite number with a decimal point or comma."""
    cell = cell.replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(cell) or _GROUPED.fullmatch(cell):
        raise InputError.at(path, line, f"{cell!r} is not clearly a number. Write it like 1234.5.")
    return float(cell.replace(",", "."))


def write_table(
    path: str | PathLike[str], header: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Write TSV atomically. Text that a spreadsheet would run as a formula gets a leading `'`,
    which `read_table` takes off. None is an empty cell."""
    with atomic_path(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        for row in chain([header], rows):
            file.write("\t".join(map(format_cell, row)) + "\n")


@contextmanager
def open_text(path: str | PathLike[str]) -> Iterator[IO[str]]:
    """A user's UTF-8 file, compressed or not. A failure to read it becomes an `InputError`."""
    import smart_open

    try:
        with smart_open.open(Path(path), encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError.at(path, None, "this is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise InputError.at(path, None, f"cannot be read ({error}).") from error


def format_cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        value = "'" + value
    if value[:1] == '"' or re.search(r"[\t\r\n]", value):
        return '"' + value.replace('"', '""') + '"'
    return value


def _unguard(cell: str) -> str:
    return cell[1:] if _FORMULA.match(cell) else cell


def _is_blank(cells: list[str]) -> bool:
    """An empty row, a comment or a Markdown fence."""
    return not any(cells) or (cells[0].startswith(_NOT_DATA) and not any(cells[1:]))


def _split(
    path: str | PathLike[str], lines: Iterator[str], separator: str, line: int = 0
) -> Iterator[Row]:
    """Rows of stripped cells. Only lines with a quote need the csv module."""
    unread: deque[str] = deque()
    taken: list[str] = []

    def take() -> str:
        taken.append(unread.popleft() if unread else next(lines, ""))
        return taken[-1]

    while text := (unread.popleft() if unread else next(lines, "")):
        line += 1
        first = line
        cells = text.split(None if separator == " " else separator)
        if '"' in text:
            taken.clear()
            # Spaces after a closing quote would be an error to the strict reader.
            is_closed = text.count('"') % 2 == 0
            source = chain([text.rstrip(" \n") + "\n" if is_closed else text], iter(take, ""))
            try:
                cells = next(
                    csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
                )
                line += len(taken)
            except csv.Error as error:
                # Programs that write TSV seldom quote, so there the quote is text.
                if separator != "\t":
                    raise InputError.at(
                        path, line, 'a quote is not closed. Write one inside a cell as "".'
                    ) from error
                unread.extendleft(reversed(taken))
        yield first, [cell.strip() for cell in cells]


_Layout = tuple[str, int, list[str], list[int]]
"""The separator, the lines before the data, the header and each column's position or -1."""


def _split_line(text: str, separator: str) -> list[str]:
    try:
        return next(_split("", iter([text]), separator))[1]
    except InputError:
        return [cell.strip() for cell in text.split(separator)]


def _heading(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _headings(column: Column) -> list[str]:
    return [_heading(name) for name in (column.name, *column.aliases)]


def _find_header(sample: list[str], columns: Sequence[Column]) -> _Layout | None:
    """The first line that names every required column.

    A title such as "Term and definition" would pass if split at spaces, so those come last.
    """
    names = list(map(_headings, columns))
    for separators in (_SEPARATORS[:-1], _SEPARATORS[-1:]):
        for line, text in enumerate(sample, 1):
            for separator in separators:
                header = _split_line(text, separator)
                headings = list(map(_heading, header))
                positions = [
                    next((headings.index(name) for name in known if name in headings), -1)
                    for known in names
                ]
                named = all(c.optional or i >= 0 for c, i in zip(columns, positions, strict=True))
                if named and _suits(separator, sample[line:], max(positions) + 1):
                    return separator, line, header, positions
    return None


def _suits(separator: str, lines: list[str], width: int) -> bool:
    """Whether no likelier separator splits the rows below a would-be header."""
    likeliest = _likeliest_separator(lines, width)
    return separator != " " or likeliest in (None, " ")


def _likeliest_separator(sample: list[str], width: int) -> str | None:
    """The first separator that gives most rows `width` cells or more."""
    lines = [text for text in sample if text.strip(" \t\n,;|") and not text.startswith(_NOT_DATA)]
    for separator in _SEPARATORS:
        wide = sum(len(_split_line(text, separator)) >= width for text in lines)
        if wide and 2 * wide >= len(lines):
            return separator
    return None


def _find_first_row(
    path: str | PathLike[str], sample: list[str], columns: Sequence[Column]
) -> _Layout | None:
    required = [i for i, column in enumerate(columns) if not column.optional]
    separator = _likeliest_separator(sample, len(required))
    if separator is None:
        return None
    skipped: list[int] = []
    for line, text in enumerate(sample):
        cells = _split_line(text, separator)
        if text.startswith("#") or _is_blank(cells):
            continue
        numbers = [cells[at : at + 1] for at, i in enumerate(required) if columns[i].numeric]
        # Text after a gap, or a cell that runs on to the next line, shows a row and not a title.
        is_title = cells[0] and sum(map(bool, cells)) < min(2, len(required))
        runs_on = text.startswith('"') and text.count('"') % 2 == 1
        if not (numbers or is_title) and _heading(columns[0].name) in map(_heading, cells):
            return None  # A header that lacks a column must not pass for data.
        if runs_on or (not is_title and all(re.search(r"\d", "".join(cell)) for cell in numbers)):
            for number in skipped:
                log.warning("%s, line %d: no whole row, so skipped as a title.", path, number)
            positions = [required.index(i) if i in required else -1 for i in range(len(columns))]
            return separator, line, [], positions
        skipped.append(line + 1)
    return None
