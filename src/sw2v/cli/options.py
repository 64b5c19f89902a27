"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

STARTER_MODEL = Path("results/starter/model")
STARTER_EXTRACTOR = Path("results/starter/extractor")
ModelFolder = Annotated[
    Path, typer.Option("--model", "-m", envvar="SW2V_MODEL", help="A model folder.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Key = Annotated[
    str, typer.Argument(help="A word, synset (bank.n.01), sense (bank.n.01.bank), key or offset.")
]
