"""Fit the weights that tell a noun whose sense WordNet lacks: `complete/fitted/gaps.json`.

    python fitting/senses/gaps.py FOLDER

It trains a model on each of four corpora, and keeps it in FOLDER. The gaps are the nouns that
`gaps.tsv` calls so, and each noun of `fields/` and `$SW2V_DATA/domains` without its field's senses.
All of these are model-labelled.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from sw2v.bundle import ROOT
from sw2v.complete.gaps import noun_fits
from sw2v.complete.priors import Entries
from sw2v.complete.recipe import FITTED, Recipe
from sw2v.complete.words import Words
from sw2v.corpus.shard import load_shards
from sw2v.model.context import Reading
from sw2v.model.model import Model
from sw2v.training.trained import Trained

sys.path.append(str(ROOT / "benchmarks"))
from hidden_senses import corpus_path, field_senses, kept_run

CORPORA = "postgresql", "finance", "anatomy", "statistics"
SCALE = 10
"""Cosines differ little, and would be regularised away."""
GAP_SHARE = 0.15
"""Of a field's frequent nouns. The examples have more, so the bias is moved to this."""


def examples(name, run):
    """Whether each is a gap, and its two fits."""
    model, shards = Model.load(run / "model"), load_shards(run / "work/shards/default/0")
    lexicon, tagger = model.lexicon, model.tagger
    words = Words.of(Trained.load(run / "work/trained/default"), Recipe().output_vectors, 1)
    meant = [Reading.of_shard(lexicon, tagger, shard).meant.mentions for shard in shards]
    multiwords = [found.select(found.lengths > 1) for found in meant]
    entries = Entries.of(lexicon, words.index.rows(lexicon.forms))
    fits = noun_fits(entries, tagger, words, shards, multiwords)

    fields = field_senses(name)
    cases = [(noun, False, []) for noun in fields] + [(n, True, of) for n, of in fields.items()]
    lines = Path(__file__).with_suffix(".tsv").read_text().splitlines()
    for row in csv.DictReader(lines, delimiter="\t"):
        if row["corpus"] == name:
            cases += [(noun, row["in_wordnet"] == "no", []) for noun in row["nouns"].split()]
    for noun, is_gap, hidden in cases:
        own = np.isin(fits.senses, lexicon.senses_of_lemma(noun))
        own &= ~np.isin(lexicon.sense_synsets[fits.senses], [*map(lexicon.find_synset, hidden)])
        if own.any():
            yield is_gap, fits.stated[own].max(), fits.attainable[own].max()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    tables = {}
    for name in CORPORA:
        run = kept_run(args.folder / name, corpus_path(name, args.folder), args.threads)
        tables[name] = np.array(list(examples(name, run)))
    table = np.concatenate(list(tables.values()))
    fitted = LogisticRegression().fit(SCALE * table[:, 1:], table[:, 0])
    for name, rows in tables.items():
        auc = roc_auc_score(rows[:, 0], fitted.decision_function(SCALE * rows[:, 1:]))
        print(f"{name}: AUC {auc:.3f} over {rows[:, 0].sum():.0f} gaps of {len(rows)}")
    shares = np.array([GAP_SHARE, table[:, 0].mean()])
    bias = fitted.intercept_[0] - np.diff(np.log(shares / (1 - shares)))[0]
    values = np.round([bias, *SCALE * fitted.coef_[0]], 2).tolist()
    weights = dict(zip(("bias", "stated", "attainable"), values, strict=True))
    (FITTED / "gaps.json").write_text(json.dumps(weights, indent=1) + "\n")
    print(weights)


if __name__ == "__main__":
    main()
