"""`sw2v export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from sw2v.cli.display import plain
from sw2v.cli.options import STARTER_MODEL, ModelFolder
from sw2v.model.model import Model


def export(
    output: Annotated[
        Path, typer.Argument(help="The file, or for spacy and projector the folder.")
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
    loaded = Model.load(model)
    chosen = format or {".bin": "word2vec-binary", ".xml": "lmf"}.get(output.suffix, "word2vec")
    if chosen == "lmf":
        from sw2v.lexicon.lmf_export import write_lmf

        write_lmf(loaded.lexicon, output)
        written = f"{loaded.lexicon.synset_count:,} synsets"
    else:
        written = f"{loaded.export(output, chosen, kinds.split(','), limit):,} vectors"
    print(plain(f"Wrote {written} to {output}."), file=sys.stderr)
