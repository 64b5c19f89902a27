"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from sw2v.errors import ConfigError

STARTER_MODEL = Path("results/starter/model")
ModelFolder = Annotated[
    Path, typer.Option("--model", "-m", envvar="SW2V_MODEL", help="A model folder.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Key = Annotated[
    str, typer.Argument(help="A word, synset (bank.n.01), sense (bank.n.01.bank), key or offset.")
]
RunFolder = Annotated[
    Path, typer.Option("--run", "-r", envvar="SW2V_RUN", help="A run's folder, results/NAME.")
]
Tsv = Annotated[
    bool | None,
    typer.Option("--tsv/--table", help="TSV is the default in a pipe, and a table on a terminal."),
]
Limit = Annotated[
    int | None,
    typer.Option("--limit", "-n", min=0, help="How many; 0 for all. A table shows one screen."),
]
Pos = Annotated[str | None, typer.Option(help="Only n, v, a or r.")]
Where = Annotated[
    list[str] | None,
    typer.Option("--where", "-w", help="FIELD=VALUE, or a range: year=1980..1989. Repeatable."),
]


def conditions(where: list[str] | None) -> dict[str, list[str]]:
    """Each field's wanted values."""
    wanted: dict[str, list[str]] = {}
    for condition in where or []:
        field, equals, value = condition.partition("=")
        if not equals:
            raise ConfigError(
                f"--where {condition} has no `=`. Write, say, --where year=1980..1989."
            )
        wanted.setdefault(field.strip(), []).append(value.strip())
    return wanted
