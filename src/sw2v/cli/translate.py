"""The command that translates a word, sense by sense."""

from pathlib import Path
from typing import Annotated

import typer

from sw2v.cli.display import print_records
from sw2v.cli.options import Json, Key
from sw2v.model.model import Model
from sw2v.model.translation import Translation
from sw2v.model.translation import translate as translations_of


def translate(
    word: Key,
    source: Annotated[Path, typer.Option("--from", help="The model of the word's language.")],
    target: Annotated[Path, typer.Option("--to", help="The model of the other language.")],
    pos: Annotated[str | None, typer.Option(help="Only n, v, a or r.")] = None,
    json: Json = False,
) -> None:
    """List a word's senses, each with the other model's words for it, the most used first."""
    found = translations_of(word, Model.load(source), Model.load(target), pos)
    if not found:
        typer.echo(
            f"sw2v: {word!r} has no sense in the lexicon, so it has no translation.", err=True
        )
        raise typer.Exit(1)
    records = (one._asdict() | ({} if json else {"words": _in_words(one)}) for one in found)
    print_records(records, json, ("synset", "probability", "words", "gloss"))


def _in_words(translation: Translation) -> str:
    if translation.words:
        return ", ".join(translation.words)
    return f"(broader: {translation.broader[0]})" if translation.broader else "(none)"
