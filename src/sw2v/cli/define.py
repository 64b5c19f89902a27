"""`sw2v define`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sw2v.cli.display import print_records
from sw2v.cli.options import Json
from sw2v.errors import ConfigError


def define(
    files: Annotated[
        list[str], typer.Argument(help="Files in any corpus format, folders or globs.")
    ],
    extractor: Annotated[
        Path | None, typer.Option(help="A run's extractor folder, to use that run's seeds.")
    ] = None,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out definitions that score lower.")
    ] = 0.3,
    field: Annotated[
        str | None, typer.Option(help="The text's key or column in JSON, CSV or Parquet.")
    ] = None,
    encoding: Annotated[str, typer.Option(help="The encoding of text files.")] = "utf-8",
    json: Json = False,
) -> None:
    """Find the definitions in files."""
    from pydantic import ValidationError

    from sw2v.config.sections.text import TextSettings
    from sw2v.definitions.define import define_files

    chosen = {"long_tokens": "skip", "encoding": encoding} | ({"field": field} if field else {})
    try:
        settings = TextSettings.model_validate(chosen)
    except ValidationError as error:
        raise ConfigError(f"--encoding {encoding} is unknown. Try cp1252 or utf-16.") from error
    records = map(asdict, define_files(files, extractor, min_score, settings))
    print_records(records, json, ("source", "line", "score", "term", "definition"))
