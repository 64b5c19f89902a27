"""Fit the tagger's weights, and write `weights.json` and `company.npz` in `complete/fitted/`.

    snakemake --cores 2 model --config name=wiki corpus=$SW2V_DATA/wikipedia new_senses=false
    python fitting/senses/tagging.py results/wiki $SW2V_DATA/coarsewsd/sentences.jsonl.xz

Each fit is a logistic regression over competing candidates, on SemCor. The training part of
CoarseWSD, with every sense counting alike, keeps the weights from neglecting rare senses.
Run `grammar.py` first. The fit starts from the present weights, and a second run moves them little.
"""

import argparse
import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from company import Instances, fit_company
from scipy.optimize import minimize
from semcor import HELD_OUT, folds, load_run

from sw2v.arrays import log_softmax
from sw2v.complete.company import COMPANY
from sw2v.complete.graph import Graph
from sw2v.complete.matrices import paired_dots
from sw2v.complete.priors import Entries, Priors, signs_of_use
from sw2v.complete.recipe import FITTED, GuessWeights, Recipe
from sw2v.complete.synsets import Synsets
from sw2v.complete.tagger import build_tagger
from sw2v.complete.words import Words
from sw2v.connect.links import load_links
from sw2v.corpus.shard import shard_folders
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.chapters import read_records
from sw2v.evaluate.tagged import as_tagged_text
from sw2v.lexicon.lexicon import NOUN
from sw2v.model.context import Reading
from sw2v.model.context_kernels import log_sums
from sw2v.model.results import Occurrence
from sw2v.text.tokeniser import tokenise

COARSE_WEIGHT = 0.1
"""Beside all of SemCor's words that are fitted on."""


def regress(features, groups, rights, offsets=0):
    """The weights under which the candidates of each group are likeliest to be the right ones."""
    table = np.column_stack(list(features.values())).astype(float)
    totals = np.bincount(groups, rights)[groups]

    def loss(weights):
        logs = log_softmax(table @ weights + offsets, groups)
        return -rights @ logs, table.T @ (np.exp(logs) * totals - rights)

    best = minimize(loss, np.zeros(len(features)), jac=True, method="L-BFGS-B").x
    return dict(zip(features, best.round(2).tolist(), strict=True))


def fit_guess(lexicon, degrees, links):
    """On the tag counts of all lexemes, each lexeme counting once."""
    entries = Entries.of(lexicon, np.full(len(lexicon.forms), -1))
    lexemes, counts = entries.lexemes[entries.of_lemmas], lexicon.sense_tag_counts
    shares = counts / np.bincount(lexemes, counts).clip(1)[lexemes]
    return regress(signs_of_use(lexicon, degrees, links), lexemes, shares)


class Fold:
    """Some tagged words, read with a lexicon whose counts lack their tags."""

    def __init__(self, run, lexicon, occurrences, gold, weights=None):
        self.run, self.occurrences, self.gold, self.weights = run, occurrences, gold, weights
        self.entries = Entries.of(lexicon, run.words.index.rows(lexicon.forms))
        counts = run.trained.sense_counts, run.words.counts
        self.priors = Priors(self.entries, run.graph.degrees, *counts, True, run.recipe)

    def read(self, company):
        run, lexicon = self.run, self.entries.lexicon
        tagger = build_tagger(
            self.entries, self.priors, run.words, run.synsets, run.links, run.recipe, 1, company
        )
        texts = list(dict.fromkeys(word.text for word in self.occurrences))
        self.reading = Reading(lexicon, tagger, tokenise(texts), texts)
        self.targets, self.known = targets, known = self.reading.targets_at(self.occurrences)
        pairs = zip(
            lexicon.sense_synsets[targets.senses].tolist(), known[targets.owners], strict=True
        )
        self.rights = np.array([synset in self.gold[instance] for synset, instance in pairs])
        return self

    def instances(self):
        scores = np.log(self.reading.probabilities(self.targets) + 1e-9)
        return Instances.of(self.reading, self.targets, scores, self.rights)

    def senses(self):
        reading, tagger, targets, entries = (
            self.reading,
            self.reading.tagger,
            self.targets,
            self.entries,
        )
        whole, kept = reading.with_other_mentions(targets)
        clues, features = (
            reading.clues(whole),
            reading.evidence(whole, entries.parts[whole.entries]),
        )
        del features["part"]
        scores = tagger.priors[clues.entries] + clues.of_sense
        features |= clues.from_elsewhere(clues.lexeme_chances(scores, tagger.lexeme_priors))
        features = {name: values[kept] for name, values in features.items()}
        usage, rows = self.priors.usage[targets.entries], entries.rows[targets.entries]
        synsets = entries.synsets[targets.entries]
        features |= {
            "usage": usage,
            "usage_of_nouns": usage * (entries.parts[targets.entries] == NOUN),
            "word": paired_dots(self.run.words.vectors, rows, self.run.synsets.topics, synsets, 1),
        }
        shares = self.rights / np.bincount(targets.owners, self.rights).clip(1)[targets.owners]
        if self.weights is not None:
            shares *= self.weights[self.known[targets.owners]]
        return features, targets.owners, shares, np.zeros(len(shares))

    def lexemes(self):
        reading, tagger, targets = self.reading, self.reading.tagger, self.targets
        mentions, lexemes = reading.mentions, self.entries.lexemes
        clues, right = reading.clues(mentions), np.full(len(reading.rows), -1)
        right[targets.starts[targets.owners[self.rights]]] = lexemes[targets.entries[self.rights]]
        once = clues.lexemes == np.arange(len(clues.lexemes))
        support = log_sums(tagger.priors[clues.entries] + clues.of_sense, clues.lexemes)
        is_right = lexemes[clues.entries] == right[mentions.starts[clues.owners]]
        offsets = tagger.lexeme_priors[clues.entries] + clues.of_part
        return {"support": support[once]}, clues.owners[once], 1.0 * is_right[once], offsets[once]


def regress_together(parts):
    features, groups, rights, offsets = zip(*parts, strict=True)
    joined = {name: np.concatenate([part[name] for part in features]) for name in features[0]}
    groups = [len(parts) * numbers + part for part, numbers in enumerate(groups)]
    return regress(joined, *map(np.concatenate, (groups, rights, offsets)))


def open_run(results):
    lexicon, network, trained = load_run(results)
    graph = Graph(lexicon, network)
    guess = fit_guess(lexicon, graph.degrees, trained.sense_counts)
    recipe = Recipe(guess=GuessWeights(**guess))
    words = Words.of(trained, recipe.output_vectors, 1)
    entries = Entries.of(lexicon, words.index.rows(lexicon.forms))
    priors = Priors(entries, graph.degrees, trained.sense_counts, words.counts, True, recipe)
    synsets = Synsets.of(entries, priors, graph, trained, words, True, recipe, 1)
    links = load_links(*shard_folders(results / "work/links/default"))
    return SimpleNamespace(**locals())


def semcor_fold(run, lexicon, documents):
    data = as_tagged_text(documents)
    return Fold(run, lexicon, data.occurrences, AnswerKey(data, lexicon).synsets)


def coarse_fold(run, path, total):
    """Its senses weigh alike, and `total` together."""
    records = [r for _, r in read_records(path) if r["part"] == "train"]
    records = [r for r in records if run.lexicon.find_synset(r["synset"] or "") >= 0]
    occurrences = [Occurrence(r["text"], r["start"], r["end"], r["word"], "n") for r in records]
    synsets = np.array([run.lexicon.find_synset(record["synset"]) for record in records])
    weights = 1 / np.bincount(synsets)[synsets]
    gold = [{synset} for synset in synsets.tolist()]
    return Fold(run, run.lexicon, occurrences, gold, total * weights / weights.sum())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a run with new_senses=false")
    parser.add_argument("coarsewsd", type=Path)
    args = parser.parse_args()
    run = open_run(args.results)
    parts = list(folds(run.lexicon, "brown1", "brown2", "brownv"))
    instances = [semcor_fold(run, lexicon, held).read(None).instances() for held, lexicon in parts]

    # The weights are fitted on folds that neither the grammar nor this company has seen.
    company = fit_company(instances[HELD_OUT:], run.lexicon, run.words)
    senses, lexemes = [], []
    for held, lexicon in parts[:HELD_OUT]:
        in_full = [d for d in held if any(word.keys and word.pos == "n" for word in d.words)]
        fold = semcor_fold(run, lexicon, in_full).read(company)
        senses.append(fold.senses())
        lexemes.append(fold.lexemes())
    total = COARSE_WEIGHT * sum(shares.sum() for _, _, shares, _ in senses)
    senses.append(coarse_fold(run, args.coarsewsd, total).read(company).senses())
    tagging = regress_together(senses) | regress_together(lexemes)

    text = json.dumps({"guess": run.guess, "tagging": tagging}, indent=2)
    print(text)
    (FITTED / "weights.json").write_text(text + "\n")
    np.savez_compressed(COMPANY, **fit_company(instances, run.lexicon, run.words)._asdict())


if __name__ == "__main__":
    main()
