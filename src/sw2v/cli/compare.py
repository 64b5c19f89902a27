"""`sw2v compare`."""

import shutil
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from sw2v.cli.display import print_rows, wants_table
from sw2v.cli.options import Json, Limit, Pos, RunFolder, Tsv, Where, conditions
from sw2v.errors import ConfigError
from sw2v.io.terminal import plain
from sw2v.usage.run_folder import STARTER_RUN

_SCREEN = 8
_BAR = 40
_SHADES = "█▓▒░#"

Rows = list[dict[str, Any]]


def compare(
    word: Annotated[
        str | None, typer.Argument(help="One word, to list its senses by group.")
    ] = None,
    by: Annotated[
        str, typer.Option(help="A record's field, or file, folder, year or decade.")
    ] = "file",
    run: RunFolder = STARTER_RUN,
    step: Annotated[
        str | None,
        typer.Option(help="A range's width for numbers; day, month, year or decade for dates."),
    ] = None,
    pos: Pos = None,
    where: Where = None,
    limit: Limit = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw one word's shares in this .png, .svg or .pdf file.")
    ] = None,
    json: Json = False,
    tsv: Tsv = None,
) -> None:
    """List the words whose senses shift most between groups of texts."""
    from sw2v.usage.compare import SHARE_COLUMNS, SHIFT_COLUMNS, chosen_groups, shares, shifts
    from sw2v.usage.concordance import WIDTH
    from sw2v.usage.plot import plot_shares
    from sw2v.usage.tagged_corpus import TaggedCorpus

    if plot and word is None:
        raise ConfigError(
            "--plot draws one word. Name it: sw2v compare WORD --by FIELD --plot FILE."
        )
    corpus, is_table = TaggedCorpus.open(run), wants_table(json, tsv)
    columns = shutil.get_terminal_size((120, 0)).columns
    groups = chosen_groups(corpus, by, step, conditions(where))
    if word is None:
        limit = _SCREEN if is_table and limit is None else limit or None
        rows = shifts(
            corpus, groups, pos, limit, width=max(10, columns // 2 - 10) if is_table else WIDTH
        )
    else:
        rows = shares(corpus, groups, word, pos)
    if plot:
        plot_shares(rows, plot, groups.is_ordered)
    if not is_table:
        print_rows(rows, json, SHIFT_COLUMNS if word is None else SHARE_COLUMNS)
    elif rows:
        for line in _shifts(rows) if word is None else _bars(rows):
            print(plain(line)[:columns].rstrip())
    if not rows:
        none = (
            "No word's senses differ by more than chance"
            if word is None
            else f"No group uses {word}"
        )
        print(plain(f"{none}."), file=sys.stderr)


def _shifts(rows: Rows) -> Iterator[str]:
    for row in rows:
        yield f"{row['word']}  {row['score']:.3f} bits, {row['count']:,} uses"
        for side, other in ("ab", "ba"):
            yield (
                f"  {row[f'share_{side}']:.0%} in {row[f'group_{side}']}, "
                f"{row[f'share_{side}_in_{other}']:.0%} in {row[f'group_{other}']}: "
                f"{row[f'synset_{side}']}, {row[f'gloss_{side}']}"
            )
            yield f"      {row[f'example_{side}']}"


def _bars(rows: Rows) -> Iterator[str]:
    """A bar for each group, with a shade and a column for each of the commonest senses."""
    from sw2v.usage.plot import main_senses

    senses = main_senses(rows)
    shades = dict(zip(senses, _SHADES, strict=False))
    for synset, own in senses.items():
        yield f"{shades[synset]} {synset}: {own[0]['gloss']}"
    width = max(len(str(row["group"])) for row in rows)
    yield f"{'':{width}}    uses  {'':{_BAR}} {''.join(f'{shade:>5}' for shade in shades.values())}"
    for group, of_group in groupby(rows, lambda row: row["group"]):
        own, bar, reached = list(of_group), "", 0
        for row in own[: len(shades)]:
            reached += row["share"]
            bar = bar.ljust(round(reached * _BAR), shades[row["synset"]])
        figures = "".join(f"{row['share']:5.0%}" for row in own[: len(shades)])
        yield f"{group!s:{width}} {sum(row['count'] for row in own):7,}  {bar:{_BAR}} {figures}"
