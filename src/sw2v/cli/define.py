"""`sw2v define`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sw2v.cli.display import print_records
from sw2v.cli.options import STARTER_EXTRACTOR, Json


def define(
    file: Annotated[Path, typer.Argument(help="A file in any corpus format.")],
    extractor: Annotated[Path, typer.Option(help="An extractor folder.")] = STARTER_EXTRACTOR,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out definitions that score lower.")
    ] = 0.3,
    json: Json = False,
) -> None:
    """Find the definitions in a file."""
    from sw2v.definitions.define import define_file

    records = map(asdict, define_file(file, extractor, min_score))
    print_records(records, json, ("line", "score", "term", "definition"))
