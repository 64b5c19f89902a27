"""A table's lines as rows of cells."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain
from os import PathLike

from sw2v.errors import InputError

Row = tuple[int, list[str]]
"""A row's 1-based line and its cells."""

_RULE = re.compile(r"(:?[-=]{3,}:?\+?)+")


def is_blank(cells: list[str]) -> bool:
    """An empty row, a comment, or Markdown's fence or rule."""
    first = next(filter(None, cells), "")
    if first[:1] in "-=:":
        return all(_RULE.fullmatch(cell) for cell in cells if cell)
    return cells[0].startswith(("#", "```")) and not any(cells[1:])


def split_rows(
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
            if line > first and any(_holds_rows(cell, separator) for cell in cells):
                raise InputError.at(
                    path,
                    first,
                    f"a quote opens here and closes on line {line}, which would make one cell of "
                    'several rows. Remove it, or put the cell in quotes and write it as "".',
                )
        yield first, [cell.strip() for cell in cells]


def split_line(text: str, separator: str) -> list[str]:
    """The cells of one line, even if its quotes do not close."""
    try:
        return next(split_rows("", iter([text]), separator))[1]
    except InputError:
        return [cell.strip() for cell in text.split(separator)]


def _holds_rows(cell: str, separator: str) -> bool:
    """Whether a cell's later lines look like rows. In prose, a space follows a comma."""
    later = [text for text in cell.split("\n")[1:] if text]
    if separator == "\t":
        return any(separator in text for text in later)
    between_cells = re.compile(re.escape(separator) + r"(?!\s|$|\d{3})")
    return bool(later) and all(map(between_cells.search, later))
