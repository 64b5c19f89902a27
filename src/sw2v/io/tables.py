"""Users' CSV and TSV files, read as people save them, and TSV that is safe in a spreadsheet."""

import logging
import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import IO
from unicodedata import normalize

from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path
from sw2v.io.table_layout import Column, TableLayout, find_header, find_layout, too_wide
from sw2v.io.table_rows import Row, is_blank, split_rows

__all__ = [
    "Column",
    "Row",
    "columns_of",
    "format_cell",
    "format_row",
    "has_columns",
    "open_text",
    "read_number",
    "read_table",
    "write_table",
]

log = logging.getLogger(__name__)

_SAMPLE_LINES = 100
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_table(
    path: str | PathLike[str],
    columns: Sequence[Column],
    header_optional: bool = False,
    quiet: bool = False,
) -> Iterator[Row]:
    """Stream the rows, each with stripped cells in the order of `columns`.

    With `header_optional`, a file without one has the required columns in their order. A file that
    can be read in two ways is refused. Unless `quiet`, the log names titles and other columns.
    """
    with open_text(path) as file:
        sample = list(islice(file, _SAMPLE_LINES))
        layout = find_layout(path, sample, columns, header_optional)
        for note in () if quiet else layout.notes:
            log.warning(f"{path}, {note}")
        filled = [i for i, c in enumerate(columns) if not (c.optional or c.may_be_blank)]
        firsts = [places[0] if places else -1 for places in layout.places]
        merged = [(i, places) for i, places in enumerate(layout.places) if len(places) > 1]
        padding = [""] * layout.width
        lines = map(partial(normalize, "NFC"), chain(sample[layout.start :], file))
        for line, cells in split_rows(path, lines, layout.separator, layout.start):
            if is_blank(cells) or layout.repeats_header(cells):
                continue
            if any(cells[layout.width :]):
                raise InputError.at(path, line, _too_wide(len(cells), layout, columns))
            cells = [_unguard(cell) if cell[:1] == "'" else cell for cell in cells] + padding
            chosen = [cells[place] for place in firsts]
            for i, places in merged:
                chosen[i] = "|".join(cells[place] for place in places if cells[place])
            for i in filled:
                if not chosen[i]:
                    raise InputError.at(
                        path, line, f"no {columns[i].name}. Fill it in or remove the row."
                    )
            yield line, chosen


def has_columns(path: str | PathLike[str], columns: Sequence[Column]) -> bool:
    """Whether a header names each of the required `columns`."""
    with open_text(path) as file:
        return find_header(list(islice(file, _SAMPLE_LINES)), columns) is not None


def columns_of(
    path: str | PathLike[str], columns: Sequence[Column], header_optional: bool = False
) -> set[str]:
    """The names of those `columns` that `read_table` finds in the file."""
    with open_text(path) as file:
        layout = find_layout(path, list(islice(file, _SAMPLE_LINES)), columns, header_optional)
    return {column.name for column, places in zip(columns, layout.places, strict=True) if places}


def _too_wide(count: int, layout: TableLayout, columns: Sequence[Column]) -> str:
    if layout.header:
        return too_wide(count, layout.width, layout.separator)
    names = ", ".join(column.name for column in columns if not column.optional)
    return (
        f"{count} cells, but without a header row only {names} are expected. "
        f"Add one, or put double quotes around text that holds {layout.separator!r}."
    )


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
            file.write(format_row(row))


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


def format_row(row: Sequence[object]) -> str:
    return "\t".join(map(format_cell, row)) + "\n"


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
