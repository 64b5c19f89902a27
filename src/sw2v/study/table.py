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


def as_markdown(tables: Sequence[Table]) -> str:
    """Each score with its interval, then its coverage if not full and any published figure."""
    lines = []
    for table in tables:
        rows = [table.columns, ["---"] * len(table.columns)]
        rows += [[_describe(cell) for cell in row] for row in table.rows]
        lines += [f"## {table.title}", "", table.note, ""]
        lines += [
            "| " + " | ".join(text.replace("|", r"\|") for text in row) + " |" for row in rows
        ]
        lines.append("")
    return "\n".join(lines)


def _describe(cell: Cell) -> str:
    text = cell.text
    if cell.low is not None and cell.high is not None:
        text += f" [{cell.low:.2f}, {cell.high:.2f}]"
    if cell.coverage is not None and cell.coverage < 0.995:
        text += f", {cell.coverage:.0%} covered"
    if cell.published is not None:
        text += f", published {cell.published:.2f}"
    return text
