"""The commands that look up words and senses."""

from typing import Annotated

import numpy as np
import typer

from sw2v.cli.display import print_records
from sw2v.cli.options import STARTER_MODEL, Json, Key, ModelFolder
from sw2v.model.model import Model
from sw2v.model.space import Among, Kind, Measure

Guess = Annotated[
    bool, typer.Option("--guess", help="Guess a vector for an unknown phrase or spelling.")
]


def _key_or_guess(model: Model, term: str, guess: bool) -> str | np.ndarray:
    if not guess or term in model:
        return term
    vector, _, sources = model.guess(term)
    typer.echo(
        f"{term!r} is not in the model: guessed from {', '.join(map(repr, sources))}.", err=True
    )
    return vector


def neighbors(
    term: Key,
    model: ModelFolder = STARTER_MODEL,
    topn: Annotated[int, typer.Option("--topn", "-n", min=1, help="How many to list.")] = 10,
    kind: Annotated[Kind, typer.Option(help="What to list.")] = "both",
    among: Annotated[Among, typer.Option(help="all adds numbers and background words.")] = "corpus",
    guess: Guess = False,
    json: Json = False,
) -> None:
    """List the words and senses nearest to a word or sense."""
    loaded = Model.load(model)
    found = loaded.most_similar(_key_or_guess(loaded, term, guess), topn, kind, among)
    mark = {"guessed": term not in loaded} if guess else {}
    records = [near._asdict() | {"gloss": loaded.gloss(near.key)} | mark for near in found]
    columns = ["key", "similarity", "gloss"][: 2 if kind == "words" else 3]
    if loaded.lexicon.borrowed and kind != "words":  # Its synsets' names are English.
        records = [record | {"lemmas": _lemmas(loaded, str(record["key"]))} for record in records]
        columns.insert(2, "lemmas")
    print_records(records, json, columns)


def _lemmas(model: Model, key: str) -> str:
    """A synset's commonest ones; nothing for a word."""
    senses = model.senses(key) if model.words.find(key) < 0 else []
    return ", ".join(sense.lemma for sense in senses[:3])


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


def senses(
    word: Key,
    model: ModelFolder = STARTER_MODEL,
    pos: Annotated[str | None, typer.Option(help="Only n, v, a or r.")] = None,
    json: Json = False,
) -> None:
    """List a word's senses, the most common in the corpus first."""
    records = (sense._asdict() for sense in Model.load(model).senses(word, pos))
    print_records(records, json, ("name", "probability", "count", "learned", "gloss"))
