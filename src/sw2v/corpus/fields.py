"""A record's other fields, such as its year or author, which its paragraphs carry into shards."""

import json
import math
import re
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

Value = str | int | float | bool
Fields = tuple[tuple[str, Value], ...]

MAX_VALUE = 1000
"""Characters. A longer value is another document, and no field to count by."""
MAX_FIELDS = 200

_MAX_DEPTH = 5
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{1,14})?", re.ASCII)


def other_fields(record: dict[str, Any], text_field: str) -> Fields:
    """Objects give `a.b`, and a list is kept as JSON. Empty values are left out."""
    return tuple(_flatten(record, text_field, "", _MAX_DEPTH))


def _flatten(
    record: dict[str, Any], text_field: str, prefix: str, depth: int
) -> Iterator[tuple[str, Value]]:
    for key, value in record.items():
        if (name := prefix + key) == text_field or not name:
            continue
        if isinstance(value, list):
            value = json.dumps(value[:MAX_VALUE], ensure_ascii=False) if value else None
        if isinstance(value, str):
            if 0 < len(value) <= MAX_VALUE:
                yield name, value
        elif isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            yield name, value
        elif isinstance(value, dict) and depth:
            yield from _flatten(value, text_field, f"{name}.", depth - 1)


def as_number(cell: Value) -> Value:
    """`1987` as a number. `007` stays text."""
    return json.loads(cell) if isinstance(cell, str) and _NUMBER.fullmatch(cell) else cell


class FieldTable:
    """The fields of a shard in the making. Each distinct name and value is held once."""

    def __init__(self) -> None:
        self.cells = array("i")
        self._names: dict[str, int] = {}
        # With its type, since True, 1 and 1.0 are equal.
        self._values: dict[tuple[type, Value], int] = {}
        self._paragraphs = 0

    def add(self, paragraphs: Sequence[Fields]) -> None:
        names, values = self._names, self._values
        for number, fields in enumerate(paragraphs, self._paragraphs):
            for name, value in fields:
                if name in names or len(names) < MAX_FIELDS:
                    column = names.setdefault(name, len(names))
                    position = values.setdefault((type(value), value), len(values))
                    self.cells.extend((number, column, position))
        self._paragraphs += len(paragraphs)

    def names(self) -> list[str]:
        return list(map(_whole, self._names))

    def values(self) -> Iterator[str]:
        """As JSON."""
        return (json.dumps(_whole(v) if isinstance(v, str) else v) for _, v in self._values)


def _whole(text: str) -> str:
    """JSON may hold half of a surrogate pair, which no file can."""
    return text.encode(errors="replace").decode()
