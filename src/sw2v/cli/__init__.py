"""The `sw2v` command, with a module for each kind of subcommand.

Each imports its heavy parts when it is called, so that all of them start fast.
"""

import sys
from typing import Annotated

import typer

from sw2v.cli import (
    compare,
    concordance,
    define,
    disambiguate,
    evaluate,
    export,
    gaps,
    lookup,
    translate,
)
from sw2v.errors import Sw2vError
from sw2v.io.terminal import plain

app = typer.Typer(
    help="Vectors for words and their senses in one space, and a glossary, from your own text.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    lookup.neighbors,
    lookup.similarity,
    lookup.senses,
    translate.translate,
    disambiguate.disambiguate,
    concordance.concordance,
    compare.compare,
    gaps.gaps,
    export.export,
    evaluate.evaluate,
    define.define,
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"sw2v {version('sw2v')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the release and exit.")
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Run the workflow from any folder. All arguments go to Snakemake."""


def main(arguments: list[str] | None = None) -> None:
    """Run the command. An error that the user can put right is one message, and exit status 1."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        # Snakemake's options, `--help` and `--` among them, must reach it untouched.
        if arguments[:1] == ["run"]:
            from sw2v.workflow.launch import run_workflow

            sys.exit(run_workflow(arguments[1:]))
        app(arguments, prog_name="sw2v")
    except Sw2vError as error:
        print(*map(plain, f"sw2v: {error}".split("\n")), sep="\n", file=sys.stderr)
        sys.exit(1)
