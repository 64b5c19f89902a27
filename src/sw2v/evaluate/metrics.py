"""The rows of `metrics.tsv`."""

from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from sw2v.io.tables import Column, read_table, write_table

_DIGITS = 4


class Metric(NamedTuple):
    """One score. All numbers are fractions."""

    system: str
    task: str
    dataset: str
    metric: str
    value: float
    coverage: float = 1.0
    """The share of the items for which the system had an answer of its own. All are scored."""
    low: float | None = None
    """With `high`, the 95% bootstrap interval."""
    high: float | None = None

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.system, self.task, self.dataset, self.metric


def write_metrics(path: str | PathLike[str], metrics: Iterable[Metric]) -> None:
    """Write the rows. Of those with the same key, such as a baseline's, the first is kept."""
    rows: dict[tuple[str, ...], list[object]] = {}
    for metric in metrics:
        numbers = [None if n is None else round(float(n), _DIGITS) for n in metric[4:]]
        rows.setdefault(metric.key, [*metric.key, *numbers])
    write_table(path, Metric._fields, rows.values())


def read_metrics(*paths: str | PathLike[str]) -> list[Metric]:
    """The rows of these files, in order."""
    columns = [Column(name, optional=name in ("low", "high")) for name in Metric._fields]
    return [
        Metric._make([*cells[:4], *(float(cell) if cell else None for cell in cells[4:])])
        for path in paths
        for _, cells in read_table(path, columns)
    ]
