"""Score the default model without each of its ingredients in turn, as a Markdown table.

    snakemake --cores 2 model --config name=wiki corpus=$SW2V_DATA/wikipedia new_senses=false
    python benchmarks/ingredients.py results/wiki

Training is not repeated, so the sense order in its gloss edges stays in every row.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.complete.recipe import Adaptation, Recipe
from sw2v.config.sections.completion import CompletionSettings
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.links import load_links
from sw2v.corpus.shard import load_shards, shard_folders
from sw2v.evaluate.suite import evaluate_model
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

REPORTED = {
    "SimLex": ("similarity", "simlex", "spearman"),
    "MEN": ("similarity", "men", "spearman"),
    "WSD": ("wsd", "all", "f1"),
    "Most common sense": ("mcs", "all", "f1"),
    "Raw text": ("raw-wsd", "semcor", "f1"),
    "Clustering nouns": ("clustering", "ontonotes-nouns", "f1"),
    "Clustering verbs": ("clustering", "ontonotes-verbs", "f1"),
}
DEVELOPMENT = {
    "SimVerb": ("similarity", "simverb", "spearman"),
    "MEN dev": ("similarity", "men-dev", "spearman"),
    "WSD": ("wsd", "semeval2007", "f1"),
    "Most common sense": ("mcs", "semeval2007", "f1"),
    "Clustering nouns": ("clustering", "ontonotes-nouns-dev", "f1"),
    "Clustering verbs": ("clustering", "ontonotes-verbs-dev", "f1"),
}


def blends(**weights):
    full = Recipe()
    return Recipe(
        meanings=replace(full.meanings, **weights), topics=replace(full.topics, **weights)
    )


def tagging(**weights):
    return Recipe(tagging=replace(TAGGING, **weights))


TAGGING = Recipe().tagging
ROWS = {
    "The default model": Recipe(),
    "No completion: the vectors as trained": CompletionSettings(enabled=False),
    "No output vectors": Recipe(output_vectors=0),
    "No definitions in the vectors": blends(definition=0),
    "No examples": CompletionSettings(examples=False),
    "No trained synset vectors": blends(trained=0),
    "No smoothing": blends(rounds=0),
    "All relations weigh the same": blends(hypernyms=1, hyponyms=1, alike=1, derived=1, related=1),
    "No gloss edges in smoothing": blends(network=0),
    "No antonym repulsion": blends(antonyms=0),
    "Words stay as trained": Recipe(word_pull=0),
    "No lemma in a sense's vector": Recipe(word_share=0),
    "No sense order or tag counts": CompletionSettings(sense_order=False),
    "No other mentions of the word": tagging(
        context=TAGGING.context + TAGGING.discourse, discourse=0, repeats=0
    ),
    "No gloss overlap": tagging(overlap=0),
    "No cues": tagging(cues=0, classes=0),
    "No company from SemCor": Recipe(company=False),
    "No say for the corpus": Recipe(adaptation=Adaptation(half_trusted=float("inf"))),
    "Every multiword wins": tagging(multiword_odds=-float("inf")),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a run with new_senses=false")
    parser.add_argument("--dev", action="store_true", help="only the sets for tuning")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--only", nargs="+", default=[""], help="rows with one of these words")
    args = parser.parse_args()

    work = args.results / "work"
    trained, lexicon = (
        Trained.load(work / "trained/default"),
        Lexicon.load(work / "lexicon/default"),
    )
    network = Network.load(work / "network/default")
    corpus = Corpus(
        load_shards(*shard_folders(work / "shards/default")),
        load_links(*shard_folders(work / "links/default")),
    )
    columns = DEVELOPMENT if args.dev else REPORTED
    scoring = EvaluationSettings(
        benchmarks=["simverb" if args.dev else "simlex", "men", "wsd", "semcor", "ontonotes"],
        development_only=args.dev,
        resamples=0,
    )

    print("| |", " | ".join(columns), "|\n| --- |" + " ---: |" * len(columns))
    for label, change in ROWS.items():
        if not any(word in label for word in args.only):
            continue
        settings = change if isinstance(change, CompletionSettings) else CompletionSettings()
        recipe = change if isinstance(change, Recipe) else Recipe()
        model = build_model(
            trained, lexicon, corpus, TextSettings(), settings,
            network=network, recipe=recipe, threads=args.threads,
        )  # fmt: skip
        scores = {
            (metric.task, metric.dataset, metric.metric): metric.value
            for metric in evaluate_model(model, scoring)
            if metric.system == "default"
        }
        cells = (f"{100 * scores[key]:.1f}" for key in columns.values())
        print(f"| {label} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
