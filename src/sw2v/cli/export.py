"""`sw2v export`."""

import sys
from typing import Annotated, Literal

import typer

from sw2v.cli.options import STARTER_MODEL, ModelFolder
from sw2v.io.terminal import plain
from sw2v.model.model import Model


def export(
    output: Annotated[
        str, typer.Argument(help="The file (.gz is compressed, - is standard output) or folder.")
    ],
    model: ModelFolder = STARTER_MODEL,
    format: Annotated[
        Literal["word2vec", "word2vec-binary", "spacy", "projector", "lmf"] | None,
        typer.Option(help="lmf is the lexicon as WN-LMF. [default: by the suffix, else word2vec]"),
    ] = None,
    kinds: Annotated[
        str, typer.Option(help="Which keys to write, separated by commas.")
    ] = "words,synsets,senses",
    limit: Annotated[
        int | None, typer.Option(min=1, help="Only so many of each kind, the most frequent.")
    ] = None,
) -> None:
    """Write the vectors, or the lexicon, for other tools."""
    from sw2v.model.export_target import format_of

    chosen = format or format_of(output)
    count = Model.load(model).export(output, chosen, kinds.split(","), limit)
    written = f"{count:,} {'synsets' if chosen == 'lmf' else 'vectors'}"
    print(
        plain(f"Wrote {written} to {'standard output' if output == '-' else output}."),
        file=sys.stderr,
    )
