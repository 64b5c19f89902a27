"""`sw2v disambiguate`."""

import sys
from typing import Annotated

import typer

from sw2v.cli.display import tag_lines
from sw2v.cli.options import STARTER_MODEL, Json, ModelFolder
from sw2v.errors import ConfigError
from sw2v.model.model import Model


def disambiguate(
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Files in any corpus format, folders or globs; - is standard input."),
    ] = None,
    text: Annotated[str | None, typer.Option(help="Text to tag, in place of files.")] = None,
    field: Annotated[
        str | None,
        typer.Option(help="The text's key or column in JSON, CSV or Parquet, if not the model's."),
    ] = None,
    encoding: Annotated[str, typer.Option(help="The encoding of text files.")] = "utf-8",
    model: ModelFolder = STARTER_MODEL,
    json: Json = False,
) -> None:
    """Tag each content word with its sense. Prints TSV, or JSON Lines."""
    from pydantic import ValidationError

    from sw2v.config.sections.text import TextSettings
    from sw2v.corpus.faults import Faults
    from sw2v.corpus.files import find_files
    from sw2v.corpus.read import Paragraph, batch_paragraphs, read_files, read_stream

    if bool(files) == (text is not None):
        raise ConfigError('Give either a file (- for standard input) or --text "some text".')
    if files and "-" in files and len(files) > 1:
        raise ConfigError("Give standard input (-) alone, without other files.")
    loaded = Model.load(model)
    chosen = {"encoding": encoding} | ({"field": field} if field else {})
    try:
        settings = TextSettings(**loaded.info["text"] | chosen)
    except ValidationError as error:
        raise ConfigError(f"--encoding {encoding} is unknown. Try cp1252 or utf-16.") from error
    with Faults() as faults:
        if not files:
            paragraphs = iter([Paragraph(text or "", "", 1, 0)])
        elif files == ["-"]:
            paragraphs = read_stream(sys.stdin.buffer, "<stdin>", settings)
        else:
            paragraphs = read_files(find_files(files), settings, faults)
        tagged = (
            pair
            for batch in batch_paragraphs(paragraphs)
            for pair in zip(batch, loaded.disambiguate_batch([p.text for p in batch]), strict=True)
        )
        sys.stdout.writelines(tag_lines(tagged, json))
