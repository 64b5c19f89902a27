"""`sw2v evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from sw2v.cli.display import print_records
from sw2v.cli.options import STARTER_MODEL, Json


def evaluate(
    source: Annotated[
        Path | None,
        typer.Argument(help="A model folder, or word2vec-format vectors. [default: --model]"),
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option(
            "--model",
            "-m",
            envvar="SW2V_MODEL",
            help="A model folder. Beside a file of vectors, its lexicon names the file's senses.",
        ),
    ] = None,
    benchmark: Annotated[
        list[str] | None,
        typer.Option(
            "--benchmark", "-b", help="Such as simlex, wsd or all. [default: all at hand]"
        ),
    ] = None,
    pairs: Annotated[
        list[Path] | None, typer.Option(help="Your own file of word pairs and scores.")
    ] = None,
    sense_pairs: Annotated[
        tuple[Path, Path] | None, typer.Option(help="Labelled synset pairs: to tune, to score.")
    ] = None,
    field_senses: Annotated[
        list[Path] | None, typer.Option(help="Nouns, and the synsets that the corpus means.")
    ] = None,
    chapters: Annotated[
        list[Path] | None, typer.Option(help="A book with chapters and bold terms, as JSON lines.")
    ] = None,
    rare_senses: Annotated[
        list[Path] | None, typer.Option(help="Sentences in CoarseWSD's format, as JSON lines.")
    ] = None,
    dev: Annotated[bool, typer.Option("--dev", help="Only the sets for tuning.")] = False,
    json: Json = False,
) -> None:
    """Score a model, or anyone's vectors, with baselines, coverage and 95% intervals."""
    from sw2v.evaluate.command import evaluate

    source = source or model or STARTER_MODEL
    metrics = evaluate(
        source,
        benchmark or (),
        pairs or (),
        sense_pairs,
        dev,
        model,
        field_senses=field_senses or (),
        chapters=chapters or (),
        rare_senses=rare_senses or (),
    )
    print_records((metric._asdict() for metric in metrics), json, metrics[0]._fields)
