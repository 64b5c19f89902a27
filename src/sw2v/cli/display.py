"""What the command prints. Text from users' files never reaches the terminal as control codes."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from json.encoder import encode_basestring_ascii as quoted
from typing import TYPE_CHECKING, Any

from sw2v.io.terminal import plain
from sw2v.model.results import Tag

if TYPE_CHECKING:
    from sw2v.corpus.read import Paragraph

TAG_COLUMNS = ("line", *Tag._fields, "source")


def print_records(records: Iterable[dict[str, Any]], as_json: bool, columns: Sequence[str]) -> None:
    """One JSON object a line or, for reading, a table of the chosen columns."""
    if as_json:
        for record in records:
            print(json.dumps(record))
        return
    rows = [list(columns), *([_cell(record[column]) for column in columns] for record in records)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def wants_table(as_json: bool, as_tsv: bool | None) -> bool:
    """Whether the output is for reading. Unless told, it is on a terminal."""
    return not as_json and (sys.stdout.isatty() if as_tsv is None else not as_tsv)


def print_rows(rows: Iterable[dict[str, Any]], as_json: bool, columns: Sequence[str]) -> None:
    """JSON Lines or TSV, each row as soon as it is made."""
    if as_json:
        print_records(rows, as_json, columns)
        return
    from sw2v.io.tables import format_row

    sys.stdout.write(format_row(list(map(plain, columns))))
    for row in rows:
        cells = map(row.get, columns)
        sys.stdout.write(format_row([plain(c) if isinstance(c, str) else c for c in cells]))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}"
    return "" if value is None else plain(str(value))


def tag_lines(tagged: Iterable[tuple["Paragraph", list[Tag]]], as_json: bool) -> Iterator[str]:
    """Each paragraph's tags as JSON Lines or TSV, with offsets that count from the line's start."""
    from sw2v.corpus.shard import advance
    from sw2v.io.tables import format_cell

    # There are few senses and many tags, and formatting takes longer than disambiguating.
    @cache
    def described(sense: str, synset: str, gloss: str) -> str:
        if as_json:
            return json.dumps({"sense": sense, "synset": synset, "gloss": gloss})[1:-1]
        return "\t".join(format_cell(plain(text)) for text in (sense, synset, gloss))

    @cache
    def named(file: str) -> str:
        return (
            quoted(file) if as_json else format_cell(plain(file.encode(errors="replace").decode()))
        )

    if not as_json:
        yield "\t".join(TAG_COLUMNS) + "\n"
    for (paragraph, file, line, column, *_), tags in tagged:
        lines, read, shift, wrapped = [], 0, column, "\n" in paragraph
        source = named(file)
        for start, end, text, sense, synset, gloss, confidence in tags:
            if wrapped:
                line, column = advance(line, column, paragraph[read:start])
                read, shift = start, column - start
            meaning = described(sense, synset, gloss)
            lines.append(
                f'{{"line": {line}, "start": {start + shift}, "end": {end + shift}, '
                f'"text": {quoted(text)}, {meaning}, "confidence": {confidence}, '
                f'"source": {source}}}\n'
                if as_json
                else f"{line}\t{start + shift}\t{end + shift}\t{plain(text)}\t{meaning}\t"
                f"{confidence}\t{source}\n"
            )
        yield "".join(lines)
