"""Train on one book at a time, and score how well its field is learned, as Markdown tables.

    python benchmarks/field.py $SW2V_DATA astronomy finance postgresql --ladder
    python benchmarks/field.py $SW2V_DATA anatomy microbiology philosophy statistics mixture

`--ladder` adds the parts of the default model one by one. `mixture` is CoarseWSD's training
sentences, mixed so that each word's rarest sense has a share of 0.8.
"""

import argparse
import random
import tarfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from sw2v.arrays import unit
from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.complete.recipe import Adaptation, Recipe
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.sections.training import TrainingSettings
from sw2v.config.settings import Settings
from sw2v.evaluate.chapters import read_chapter_terms, read_records
from sw2v.evaluate.suite import evaluate_model
from sw2v.study.word2vec import train_word2vec
from sw2v.workflow.stages import Results

LABELS = Path(__file__).parents[1] / "fitting/senses/fields"
SHARE = 0.8
COLUMNS = {
    "Nouns right": ("field-senses", "accuracy"),
    "Their share": ("field-senses", "share"),
    "Chapter neighbours": ("chapters", "accuracy"),
    "WSD on `ALL`": ("wsd", "f1"),
    "MEN": ("similarity", "spearman"),
}
NO_USES = Recipe(word_use=0, phrase_use=0)
NO_SAY = replace(NO_USES, adaptation=Adaptation(half_trusted=np.inf))
LADDER = {
    "The book alone": ({"background": "none", "new_senses": False}, NO_SAY),
    "+ background": ({"new_senses": False}, NO_SAY),
    "+ the corpus's say on senses": ({"new_senses": False}, NO_USES),
    "+ surroundings in word vectors": ({"new_senses": False}, Recipe()),
}


def sources(data, name, scratch, lexicon):
    """The corpus, and the evaluation settings that belong to it."""
    if name == "mixture":
        return mixture(data, scratch, lexicon)
    lists = [folder / f"{name}.tsv" for folder in (data / "domains", LABELS)]
    files = {"field_senses": [str(path) for path in lists if path.exists()]}
    if name == "postgresql":
        with tarfile.open(data / "manuals/postgresql.tar.xz") as manual:
            manual.extractall(scratch, filter="data")
        return scratch / name, files
    book = data / f"textbooks/{name}.jsonl.xz"
    return book, files | {"chapters": [str(book)]}


def mixture(data, scratch, lexicon):
    sentences = defaultdict(lambda: defaultdict(list))
    for _, record in read_records(data / "coarsewsd/sentences.jsonl.xz"):
        if record["part"] == "train" and lexicon.find_synset(record["synset"] or "") >= 0:
            sentences[record["word"]][record["synset"]].append(record["text"])
    lines, rows, rng = [], ["noun\tsynsets"], random.Random(0)
    for word, senses in sentences.items():
        rarest, *others = sorted(senses, key=lambda synset: len(senses[synset]))
        if rest := [text for synset in others for text in senses[synset]]:
            lines += senses[rarest] + rng.sample(rest, round(len(senses[rarest]) * (1 / SHARE - 1)))
            rows.append(f"{word}\t{rarest}")
    for name, content in (("mixture.txt", lines), ("mixture.tsv", rows)):
        (scratch / name).write_text("\n".join(content), encoding="utf-8")
    return scratch / "mixture.txt", {"field_senses": [str(scratch / "mixture.tsv")]}


def gensim_neighbours(shards, book, scratch):
    """Skip-gram with a wide window and many epochs, and the mean of a phrase's words."""
    settings = TrainingSettings(
        architecture="skipgram", epochs=15, window=10, sample=1e-3, dimensions=100
    )
    vectors = dict(zip(*train_word2vec(shards, settings, 1, 1, scratch / "tokens"), strict=True))
    terms, none = read_chapter_terms("book", book), np.zeros(settings.dimensions)
    sums = [sum(vectors.get(word, none) for word in term.split()) for term in terms.terms]
    return terms.agreement(unit(np.array(sums))).mean()


def show(name, label, model, files):
    scoring = EvaluationSettings(benchmarks=["men", "wsd"], resamples=0, **files)
    scores = {
        (metric.task, metric.metric): f"{metric.value:.3f}"
        for metric in evaluate_model(model, scoring)
        if metric.system == "default" and metric.dataset in (name, "all", "men")
    }
    cells = (scores.get(key, "") for key in COLUMNS.values())
    print(f"| {name} | {label} |", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the mirror of the data")
    parser.add_argument("books", nargs="+")
    parser.add_argument("--ladder", action="store_true")
    parser.add_argument("--gensim", action="store_true", help="add gensim's chapter neighbours")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a folder to save the default models in")
    args = parser.parse_args()

    print("| Corpus | Model |", " | ".join(COLUMNS), "|\n| --- | --- |" + " ---: |" * len(COLUMNS))
    lexicon = Results(Settings(), args.threads)["lexicon"]
    for name in args.books:
        with TemporaryDirectory() as scratch:
            corpus, files = sources(args.data, name, Path(scratch), lexicon)
            default = Results(Settings.parse({"corpus": corpus}), args.threads)
            shards, runs = default["shards"], {}
            if args.gensim and "chapters" in files:
                score = gensim_neighbours(shards, corpus, Path(scratch))
                print(f"| {name} | gensim | | | {score:.3f} | | |", flush=True)
            for label, (changes, recipe) in LADDER.items() if args.ladder else ():
                settings = default.settings.override(changes)
                run = runs.setdefault(str(changes), Results(settings, args.threads, shards=shards))
                model = build_model(
                    run["trained"], run["senses"],
                    Corpus(shards, run["links"], run["background"] or ()),
                    settings.text, settings.completion,
                    network=run["network"], recipe=recipe, threads=args.threads,
                )  # fmt: skip
                show(name, label, model, files)
            show(name, "+ new senses: the default", default["model"], files)
            if args.keep:
                default["model"].save(args.keep / name)


if __name__ == "__main__":
    main()
