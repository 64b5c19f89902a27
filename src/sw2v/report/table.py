"""A table of the study, ready for a page to show."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from sw2v.io.atomic import write_text

_LEGEND = (
    "A cell holds the score, its [95% interval] and any *published figure*. Coverage is 100% until "
    "a (percentage) says otherwise, and that holds for the rest of the row or until the next."
)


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
    lines = [_LEGEND, ""]
    for table in tables:
        rows = [table.columns, ["---"] * len(table.columns)]
        rows += [list(_describe(row)) for row in table.rows]
        lines += [f"## {table.title}", "", table.note, ""]
        lines += [
            "| " + " | ".join(text.replace("|", r"\|") for text in row) + " |" for row in rows
        ]
        lines.append("")
    return "\n".join(lines)


def _describe(row: Sequence[Cell]) -> Iterator[str]:
    """Coverage is given where it changes along the row."""
    covered = "100%"
    for cell in row:
        text = cell.text
        if cell.low is not None and cell.high is not None:
            text += f" [{cell.low:.2f}, {cell.high:.2f}]"
        if cell.published is not None:
            text += f" *{cell.published:.2f}*"
        if cell.coverage is not None and f"{cell.coverage:.0%}" != covered:
            covered = f"{cell.coverage:.0%}"
            text += f" ({covered})"
        yield text
