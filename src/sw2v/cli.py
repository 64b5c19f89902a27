"""The `sw2v` command. Each subcommand imports what it needs, so that all of them start fast."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from sw2v.display import plain, print_records, tag_lines
from sw2v.errors import ConfigError, Sw2vError
from sw2v.model.model import Model
from sw2v.model.space import Kind, Measure

app = typer.Typer(
    help="Vectors for words and their senses in one space, and a glossary, from your own text.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

STARTER_MODEL = Path("results/starter/model")
STARTER_EXTRACTOR = Path("results/starter/extractor")
ModelFolder = Annotated[
    Path, typer.Option("--model", "-m", envvar="SW2V_MODEL", help="A model folder.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Key = Annotated[
    str, typer.Argument(help="A word, synset (bank.n.01), sense (bank.n.01.bank), key or offset.")
]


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
def neighbors(
    term: Key,
    model: ModelFolder = STARTER_MODEL,
    topn: Annotated[int, typer.Option("--topn", "-n", min=1, help="How many to list.")] = 10,
    kind: Annotated[Kind, typer.Option(help="What to list.")] = "both",
    json: Json = False,
) -> None:
    """List the words and senses nearest to a word or sense."""
    loaded = Model.load(model)
    found = loaded.most_similar(term, topn, kind)
    records = (near._asdict() | {"gloss": loaded.gloss(near.key)} for near in found)
    print_records(records, json, ("key", "similarity", "gloss")[: 2 if kind == "words" else 3])


@app.command()
def similarity(
    a: Key,
    b: Key,
    model: ModelFolder = STARTER_MODEL,
    by: Annotated[Measure, typer.Option(help="The closest senses, or word vectors.")] = "senses",
    contexts: Annotated[
        tuple[str, str] | None, typer.Option(help="A text for each word, to compare them there.")
    ] = None,
    json: Json = False,
) -> None:
    """Print the cosine similarity of two words or senses."""
    value = Model.load(model).similarity(a, b, by, contexts)
    if json:
        print_records([{"a": a, "b": b, "similarity": value}], json, ())
    else:
        print(f"{value:.3f}")


@app.command()
def senses(
    word: Key,
    model: ModelFolder = STARTER_MODEL,
    pos: Annotated[str | None, typer.Option(help="Only n, v, a or r.")] = None,
    json: Json = False,
) -> None:
    """List a word's senses, the most common in the corpus first."""
    records = (sense._asdict() for sense in Model.load(model).senses(word, pos))
    print_records(records, json, ("name", "probability", "count", "learned", "gloss"))


@app.command()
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


@app.command()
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


@app.command()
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
    dev: Annotated[bool, typer.Option("--dev", help="Only the sets for tuning.")] = False,
    json: Json = False,
) -> None:
    """Score a model, or anyone's vectors, with baselines, coverage and 95% intervals."""
    from sw2v.evaluate.command import evaluate

    source = source or model or STARTER_MODEL
    metrics = evaluate(source, benchmark or (), pairs or (), sense_pairs, dev, model)
    print_records((metric._asdict() for metric in metrics), json, metrics[0]._fields)


@app.command()
def define(
    file: Annotated[Path, typer.Argument(help="A file in any corpus format.")],
    extractor: Annotated[Path, typer.Option(help="An extractor folder.")] = STARTER_EXTRACTOR,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out definitions that score lower.")
    ] = 0.3,
    json: Json = False,
) -> None:
    """Find the definitions in a file."""
    from sw2v.definitions.define import define_file

    records = map(asdict, define_file(file, extractor, min_score))
    print_records(records, json, ("line", "score", "term", "definition"))


@app.command()
def run() -> None:
    """Run the workflow from any folder. All arguments go to Snakemake."""


def main(arguments: list[str] | None = None) -> None:
    """Run the command. An error that the user can put right is one line, and exit status 1."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        # Snakemake's options, `--help` and `--` among them, must reach it untouched.
        if arguments[:1] == ["run"]:
            from sw2v.launch import run_workflow

            sys.exit(run_workflow(arguments[1:]))
        app(arguments, prog_name="sw2v")
    except Sw2vError as error:
        print(f"sw2v: {plain(str(error))}", file=sys.stderr)
        sys.exit(1)
