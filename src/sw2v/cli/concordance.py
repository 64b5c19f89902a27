"""`sw2v concordance`."""

import shutil
import sys
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer

from sw2v.cli.display import print_rows, wants_table
from sw2v.cli.options import Json, Key, Limit, Pos, RunFolder, Tsv, Where, conditions
from sw2v.io.terminal import plain
from sw2v.usage.run_folder import STARTER_RUN

_SCREEN = 30
_NARROWEST = 16


def concordance(
    key: Key,
    run: RunFolder = STARTER_RUN,
    hyponyms: Annotated[
        bool, typer.Option("--hyponyms", help="Add every kind of it: for bird, robin and hen.")
    ] = False,
    pos: Pos = None,
    where: Where = None,
    min_confidence: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out less sure tags.")
    ] = 0,
    sort: Annotated[
        Literal["confidence", "context", "left", "right", "source", "random"],
        typer.Option(help="context is by the words to the right."),
    ] = "confidence",
    limit: Limit = None,
    width: Annotated[int, typer.Option(min=0, help="Characters on each side.")] = 80,
    json: Json = False,
    tsv: Tsv = None,
) -> None:
    """List every use of a word, sense or synset in a run's corpus."""
    from sw2v.usage.concordance import hit_rows, select_hits
    from sw2v.usage.fields import OWN_COLUMNS, column_name, record_fields
    from sw2v.usage.tagged_corpus import TaggedCorpus

    corpus = TaggedCorpus.open(run)
    is_table = wants_table(json, tsv)
    limit = _SCREEN if is_table and limit is None else limit or None
    hits, total = select_hits(
        corpus, key, hyponyms, pos, conditions(where), min_confidence, sort, limit
    )
    rows = hit_rows(corpus, hits, width)
    if is_table:
        sys.stdout.writelines(_aligned(list(rows)))
    else:
        print_rows(rows, json, [*OWN_COLUMNS, *map(column_name, record_fields(corpus))])
    if not total:
        print(f"The corpus has no such use of {plain(key)}.", file=sys.stderr)
    elif is_table and len(hits) < total:
        print(f"{len(hits):,} of {total:,} uses. --limit 0 shows all.", file=sys.stderr)


def _aligned(rows: list[dict[str, Any]]) -> Iterator[str]:
    """The word in the middle of the screen, and then its sense, confidence and place."""
    synsets = max((len(row["synset"] or "") for row in rows), default=0)
    notes = [
        f"{row['synset'] or '':{synsets}} {_two_places(row['confidence'])} "
        f"{row['source'].rpartition('/')[2][-24:]}:{row['line']}"
        for row in rows
    ]
    room = shutil.get_terminal_size((120, 0)).columns - max(map(len, notes), default=0) - 2
    left = max(_NARROWEST, room * 9 // 20)
    right = max(_NARROWEST + max((len(row["text"]) for row in rows), default=0), room - left)
    for row, note in zip(rows, notes, strict=True):
        word = plain(row["text"])
        after = f"{plain(row['right']):{right}}"[: right - len(word)]
        bold = typer.style(word, bold=True) if sys.stdout.isatty() else word
        yield f"{plain(row['left'])[-left:]:>{left}}{bold}{after}  {plain(note)}\n"


def _two_places(confidence: float | None) -> str:
    return "" if confidence is None else f"{confidence:.2f}"
