"""How well `compare`, `concordance`, the gaps and `embed` answer. Runs are kept in FOLDER.

python benchmarks/questions.py FOLDER compare gaps
python benchmarks/questions.py FOLDER confidence embed speed --run results/wiki
"""

import argparse
import json
import lzma
import os
import random
import subprocess
import sys
import time
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

import numpy as np
from hidden_senses import kept_run, labelled_trials, tagged_trials
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import sw2v
from sw2v.arrays import unit
from sw2v.data.locate import use_nltk_data
from sw2v.text.tokeniser import normalise_all
from sw2v.usage.tagged_corpus import TaggedCorpus

DEVELOPMENT = "postgresql", "finance", "anatomy", "statistics"
HELD_OUT = "astronomy", "philosophy", "microbiology"
SCREEN = 30


def coarse_wsd(part):
    with lzma.open(Path(os.environ["SW2V_DATA"], "coarsewsd/sentences.jsonl.xz")) as lines:
        return [row for row in map(json.loads, lines) if row["part"] == part]


def compare(args):
    """Every other word's commonest meaning is one group, and its others the second. The rest of
    the words are split at random. Then the two halves change places."""
    rows = [row for row in coarse_wsd(args.part) if row["synset"]]
    meanings = defaultdict(Counter)
    for row in rows:
        meanings[row["word"]][row["synset"]] += 1
    words, rng = sorted(word for word in meanings if len(meanings[word]) > 1), random.Random(0)
    shifted = {"even": words[::2], "odd": words[1::2]}
    folder = args.folder / f"coarsewsd-{args.part}"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "sentences.jsonl").open("w") as file:
        for row in rows:
            is_usual = row["synset"] == meanings[row["word"]].most_common(1)[0][0]
            groups = {
                split: "ab"[is_usual if row["word"] in chosen else rng.random() < 0.5]
                for split, chosen in shifted.items()
            }
            print(json.dumps({"text": row["text"]} | groups), file=file)
    corpus = TaggedCorpus.open(kept_run(folder, folder / "sentences.jsonl", args.threads))
    for split, chosen in shifted.items():
        ranking = [row["word"] for row in sw2v.compare(corpus, split)]
        for label, some in {"shifted": chosen, "not shifted": set(words) - set(chosen)}.items():
            ranks = {w: ranking.index(w) + 1 if w in ranking else None for w in sorted(some)}
            print(f"compare, {split}, {label}: {ranks}")
        print(f"  first of {len(ranking)}: {ranking[:8]}")
    concordances(corpus, rows, meanings)


def concordances(corpus, rows, meanings):
    """Of the lines that fall on a labelled word, those with the sense that was asked for."""
    gold = {(line, row["start"]): row["synset"] for line, row in enumerate(rows, 1)}
    for name, options in {
        "all": {},
        "first screen": {},
        "from 0.5": {"min_confidence": 0.5},
    }.items():
        counts = []
        for word, synsets in meanings.items():
            for synset, count in synsets.items():
                if synset not in corpus.model:  # The offset of a ship's bow is not WordNet 3.0's.
                    continue
                found = sw2v.concordance(synset, corpus, **options)
                places = [(row["line"], row["start"]) for row in found if row["lemma"] == word]
                lines = [gold[place] == synset for place in places if place in gold]
                lines = lines[:SCREEN] if name == "first screen" else lines
                counts.append((sum(lines), len(lines), count))
        right, shown, wanted = np.array(counts).T
        print(
            f"concordance, {name}: {right.sum() / shown.sum():.1%} right, recall "
            f"{right.sum() / wanted.sum():.1%}; mean of {np.count_nonzero(shown)} of {len(shown)} "
            f"senses {np.mean(right[shown > 0] / shown[shown > 0]):.1%}"
        )
    usual = sum(max(synsets.values()) for synsets in meanings.values())
    print(f"  all of a word's lines as its commonest sense: {usual / len(rows):.1%} right")


def gaps(args):
    """A noun that gaps.tsv does not list scores 0."""
    names = HELD_OUT if args.part == "test" else DEVELOPMENT
    for trials in (labelled_trials, tagged_trials):
        found = defaultdict(list)
        for name, run, is_gap in trials(names, args.folder, args.threads):
            corpus = TaggedCorpus.open(run)
            listed = {row["word"]: row["score"] for row in sw2v.gaps(corpus)}
            for word, truth in is_gap.items():
                row = truth, listed.get(word, 0), len(corpus.lexicon.senses_of_lemma(word, "n"))
                found[name].append(row)
        found["all"] = list(chain.from_iterable(found.values()))
        for name, rows in found.items():
            truth, scores, senses = np.array(rows).T
            hits, false = (np.mean(scores[truth == side] > 0) for side in (1, 0))
            print(
                f"gaps, {trials.__name__}, {name}: AUC {roc_auc_score(truth, scores):.3f} over "
                f"{truth.sum():.0f} of {len(truth)} nouns (by having few senses "
                f"{roc_auc_score(truth, -senses):.3f}); listed are {hits:.0%} "
                f"of them and {false:.0%} of the rest"
            )


def confidence(args):
    """Mentions of a meaning to which CoarseWSD maps no synset, against the others."""
    rows, model = coarse_wsd(args.part), sw2v.load(args.run / "model")
    tagged = model.disambiguate_batch(row["text"] for row in rows)
    doubts = [
        (row["word"], row["synset"] is None, 1 - tag.confidence)
        for row, tags in zip(rows, tagged, strict=True)
        for tag in tags
        if (tag.start, tag.end) == (row["start"], row["end"])
    ]
    for word in [None, *sorted({word for word, is_null, _ in doubts if is_null})]:
        _, truth, scores = zip(*(row for row in doubts if word in (None, row[0])), strict=True)
        auc = roc_auc_score(truth, scores)
        print(f"confidence, {word or 'all'}: AUC {auc:.3f}, {sum(truth)} of {len(truth)} mentions")


def embed(args):
    """Reuters' articles that have one topic, in its own split, but for the two largest topics."""
    import nltk.corpus

    use_nltk_data("reuters")
    reuters, model = nltk.corpus.reuters, sw2v.load(args.run / "model")
    files = [file for file in reuters.fileids() if len(reuters.categories(file)) == 1]
    files = [file for file in files if reuters.categories(file)[0] not in ("earn", "acq")]
    topics = np.array([reuters.categories(file)[0] for file in files])
    texts, is_test = [reuters.raw(file) for file in files], np.char.startswith(files, "test")
    rows = ([*map(model.words.find, text.split())] for text in normalise_all(texts))
    means = unit(np.array([model.vectors[[r for r in own if r >= 0]].sum(0) for own in rows]))
    usual = Counter(topics[~is_test]).most_common(1)[0][0]
    usual = np.mean(topics[is_test] == usual)
    print(f"embed: {is_test.sum()} test articles; the commonest topic has {usual:.1%}")
    for name, vectors in {"mean of word vectors": means, "embed": model.embed(texts)}.items():
        known, asked = vectors[~is_test], vectors[is_test]
        nearest = topics[~is_test][(asked @ known.T).argmax(axis=1)]
        fitted = LogisticRegression(max_iter=1000).fit(10 * known, topics[~is_test])
        print(
            f"  {name}: nearest article {np.mean(nearest == topics[is_test]):.1%}, "
            f"logistic regression {fitted.score(10 * asked, topics[is_test]):.1%}"
        )


def speed(args):
    """The best of five runs of the whole command."""
    queries = "bank", "bank.n.01", "bird --hyponyms", "make --sort left", "person --hyponyms"
    commands = [f"concordance {query} --table" for query in queries] + ["compare --table"]
    for command in commands:
        line = [Path(sys.executable).with_name("sw2v"), *command.split(), "--run", args.run]
        times = []
        for _ in range(5):
            wall, before = time.perf_counter(), os.times()
            subprocess.run(line, check=True, capture_output=True)
            times.append((time.perf_counter() - wall, sum(os.times()[2:4]) - sum(before[2:4])))
        print("{}: {:.2f} s, {:.2f} s of CPU".format(command, *np.min(times, axis=0)))


def main():
    tasks = {task.__name__: task for task in (compare, gaps, confidence, embed, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tasks", nargs="+", choices=tasks)
    parser.add_argument("--run", type=Path, default=Path("results/wiki"))
    parser.add_argument("--part", default="test", choices=["train", "test"])
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    for task in args.tasks:
        tasks[task](args)


if __name__ == "__main__":
    main()
