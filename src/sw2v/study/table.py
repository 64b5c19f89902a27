"""A table of the study, ready for a page to show."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from sw2v.atomic import write_text


@dataclass(frozen=True)
class Cell:
    """A label, or a score with what is known about it. All numbers are fractions."""

    text: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    coverage: float | None = None
    published: float | None = None


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    columns: list[str]
    rows: list[list[Cell]]


def write_tables(path: str | Path, tables: Sequence[Table]) -> None:
    write_text(path, json.dumps([asdict(table) for table in tables], indent=1))


def read_tables(path: str | Path) -> list[Table]:
    return [
        Table(**table | {"rows": [[Cell(**cell) for cell in row] for row in table["rows"]]})
        for table in json.loads(Path(path).read_text(encoding="utf-8"))
    ]
