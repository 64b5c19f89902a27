"""`sw2v disambiguate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sw2v.cli.display import tag_lines
from sw2v.cli.options import STARTER_MODEL, Json, ModelFolder
from sw2v.errors import ConfigError
from sw2v.model.model import Model


def disambiguate(
    file: Annotated[
        Path | None, typer.Argument(help="A file in any corpus format, or - for standard input.")
    ] = None,
    text: Annotated[str | None, typer.Option(help="Text to tag, in place of a file.")] = None,
    model: ModelFolder = STARTER_MODEL,
    json: Json = False,
) -> None:
    """Tag each content word with its sense. Prints TSV, or JSON Lines."""
    if (file is None) == (text is None):
        raise ConfigError('Give either a file (- for standard input) or --text "some text".')
    loaded = Model.load(model)
    if text is not None:
        from sw2v.corpus.read import Paragraph

        tagged = iter([(Paragraph(text, "", 1, 0), loaded.disambiguate(text))])
    else:
        tagged = loaded.disambiguate_file(sys.stdin.buffer if str(file) == "-" else str(file))
    sys.stdout.writelines(tag_lines(tagged, json))
