"""Files of records, one field of which is text: JSON, CSV and Parquet."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice
from typing import Any

from sw2v.config.sections.text import Layout
from sw2v.corpus.fields import Fields, as_number, other_fields
from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.source import MAX_DOCUMENT, Source
from sw2v.corpus.layout import gather

Record = tuple[int, dict[str, Any]]
"""A record's fields, after the number that its paragraphs give as their line."""

_TABLES = (".csv", ".tsv")
_SEPARATORS = "\t,;|"
_LINES_ABOVE_HEADER = 100
_PARQUET_ROWS = 1024


def record_blocks(source: Source) -> Iterator[Block]:
    settings = source.settings
    for number, record in read_records(source):
        fields = (
            other_fields(record, settings.field) if len(record) > 1 or "." in settings.field else ()
        )
        if source.suffix in _TABLES:
            fields = tuple((name, as_number(cell)) for name, cell in fields)
        yield from text_blocks(_text(source, number, record), number, settings.layout, fields)


def text_blocks(text: str, number: int, layout: Layout, fields: Fields = ()) -> Iterator[Block]:
    """The paragraphs of one record. They keep its number, so their line breaks become spaces."""
    if "\n" not in text and "\r" not in text:
        yield Block(text, number, (), 0, fields)
        return
    starts = [0, *accumulate(map(len, io.StringIO(text, newline="")))]
    for paragraph, line, column in gather(io.StringIO(text, newline=None), layout):
        yield Block(paragraph.replace("\n", " "), number, (), starts[line - 1] + column, fields)


def read_records(source: Source) -> Iterator[Record]:
    """Each record, by the line on which it starts or, in a JSON array or Parquet, its position."""
    if source.suffix == ".parquet":
        return _parquet_records(source)
    if source.suffix in _TABLES:
        return _table_records(source)
    if source.suffix == ".json":
        return _json_records(source)
    return _json_lines(source, source.lines())


def _text(source: Source, number: int, record: dict[str, Any]) -> str:
    field = source.settings.field
    value: Any = record
    for key in [field] if field in record else field.split("."):
        if value is None:
            break
        if not isinstance(value, dict) or key not in value:
            raise source.fault(_lacking(field, record), number)
        value = value[key]
    if not isinstance(value, str | None):
        problem = f"{field!r} is not a string. Set text.field to the key of the text."
        raise source.fault(problem, number)
    return value or ""


def _lacking(field: str, names: Iterable[str]) -> str:
    listed = ", ".join(repr(name[:40]) for name in islice(names, 20))
    return f"has no {field!r}. Set text.field to the key or column of the text; it has {listed}."


def _json_lines(source: Source, lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            record = json.loads(line, strict=False)
        except (ValueError, RecursionError) as error:
            problem = (
                f"is not JSON Lines ({getattr(error, 'msg', error)}). Write one object a line."
            )
            raise source.fault(problem, number) from error
        if not isinstance(record, dict):
            raise source.fault("is not JSON Lines. Write one object a line.", number)
        yield number, record


def _json_records(source: Source) -> Iterator[Record]:
    """People give this suffix to an array, to one object and to JSON Lines."""
    parts, opening = source.parts(MAX_DOCUMENT + 1), []
    for part in parts:
        opening.append(part)
        if not part.isspace():
            break
    first = "".join(opening).strip()
    if not first or (first[0] == "{" and (first[-1] == "}" or len(first) >= MAX_DOCUMENT)):
        yield from _json_lines(source, source.whole_lines(chain(opening, parts)))
        return
    records = parse_json(source, source.joined(chain(opening, parts)))
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        yield number, record if isinstance(record, dict) else {source.settings.field: record}


def parse_json(source: Source, text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        problem = f"is not JSON ({getattr(error, 'msg', error)}). Correct it, or export it again."
        raise source.fault(problem, getattr(error, "lineno", None)) from error


def _table_records(source: Source) -> Iterator[Record]:
    lines = source.lines()
    sample = list(islice(lines, _LINES_ABOVE_HEADER))
    if not "".join(sample).strip():
        return
    above, separator, header = _find_header(source, sample)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT))
    lines, number = chain(sample[above:], lines), above + 1
    for line in lines:
        first = number
        cells = line.rstrip("\n").split(separator)
        number += 1
        # Programs that write TSV seldom quote, so there a row that is whole as it stands is text.
        is_whole = separator == "\t" and len(cells) >= len(header) and not any(map(_opens, cells))
        if '"' in line and not is_whole:
            reader = csv.reader(
                chain([line], lines), delimiter=separator, skipinitialspace=True, strict=True
            )
            try:
                cells = next(reader)
            except csv.Error as error:
                problem = 'a quote is out of place. Quote the whole cell, and write "" inside it.'
                raise source.fault(problem, first) from error
            number += reader.line_num - 1
        cells = [cell.strip() for cell in cells]
        if any(cells[len(header) :]):
            problem = (
                f"{len(cells)} cells under {len(header)} headings. "
                f"Put double quotes around text that holds {separator!r}."
            )
            raise source.fault(problem, first)
        if any(cells) and list(map(str.casefold, cells)) != list(map(str.casefold, header)):
            yield first, dict(zip(header, chain(cells, [""] * len(header)), strict=False))


def _opens(cell: str) -> bool:
    """Whether the cell is in CSV's quotes, closed or not, and does not just start with a quote."""
    return cell[:1] == '"' and '"' not in cell[1:].replace('""', "").removesuffix('"')


def _find_header(source: Source, sample: list[str]) -> tuple[int, str, list[str]]:
    """The number of the first line that names the text's column, its separator and its names."""
    field = source.settings.field
    widest: list[str] = []
    filled = dict.fromkeys(_SEPARATORS, 0)
    for number, line in enumerate(sample, 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
            header = [cell.strip() for cell in cells]
            folded = [name.casefold() for name in header]
            if field not in header and field.casefold() in folded:
                header[folded.index(field.casefold())] = field
            if header.count(field) > 1:
                raise source.fault(f"has two columns named {field!r}. Rename one.", number)
            # Under a row as full as itself, the name is a value, as in `1,text,Hello`.
            is_value = 1 < len(header) <= filled[separator]
            if line[0] != "#":
                filled[separator] = max(filled[separator], sum(map(bool, header)))
            is_title = len(header) == 1 and _is_title(sample[number:], field)
            if field in header and not (is_value or is_title):
                return number, separator, header
            if len(widest) < 2 and len(header) > len(widest):
                widest = header
    raise source.fault(_lacking(field, widest))


def _is_title(below: list[str], field: str) -> bool:
    """Whether a line that holds only the column's name has the real header under it."""
    line = next((line.casefold() for line in below if line.strip()), "")
    rows = ([cell.strip(' "\n') for cell in line.split(separator)] for separator in _SEPARATORS)
    return any(len(cells) > 1 and field.casefold() in cells for cells in rows)


def _parquet_records(source: Source) -> Iterator[Record]:
    import pyarrow
    import pyarrow.parquet

    try:
        table = pyarrow.parquet.ParquetFile(source.stream)
        batches = table.iter_batches(_PARQUET_ROWS, use_threads=False)
        plain = (_plain(pyarrow.table(batch), source.settings.field) for batch in batches)
        yield from enumerate((row for rows in plain for row in rows.to_pylist()), 1)
    except pyarrow.ArrowException as error:
        raise source.fault(f"cannot be read as Parquet ({error}). Export it again.") from error


def _plain(table: Any, text_field: str) -> Any:
    """Arrow's columns as JSON would hold them. Pictures, vectors and the like become null."""
    import pyarrow
    from pyarrow import types

    while any(map(types.is_struct, table.schema.types)):
        table = table.flatten()
    columns = {}
    for name, column in zip(table.column_names, table.columns, strict=True):
        kind = getattr(column.type, "value_type", column.type)  # of a list or dictionary
        if types.is_temporal(column.type):
            column = column.cast(pyarrow.string())
        elif types.is_decimal(column.type):
            column = column.cast(pyarrow.float64())
        elif not (
            name == text_field
            or "string" in str(kind).split("<")[0]
            or types.is_primitive(column.type)
            or types.is_dictionary(column.type)
        ):
            column = pyarrow.nulls(len(column))
        columns[name] = column
    return pyarrow.table(columns)
