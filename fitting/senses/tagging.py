"""Fit the weights of a sense's evidence to SemCor, and write `complete/fitted/weights.json`.

    snakemake --cores 2 model --config name=wiki corpus=$SW2V_DATA/wikipedia new_senses=false
    python fitting/senses/tagging.py results/wiki

Each fit is a logistic regression over competing candidates. Run `grammar.py` first.
"""

import argparse
import json
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from semcor import HELD_OUT, folds, load_run

from sw2v.arrays import log_softmax
from sw2v.complete.graph import Graph
from sw2v.complete.matrices import paired_dots
from sw2v.complete.priors import Entries, Priors, signs_of_use
from sw2v.complete.recipe import FITTED, Guess, Recipe
from sw2v.complete.synsets import Synsets
from sw2v.complete.tagger import build_tagger
from sw2v.complete.words import Words
from sw2v.connect.links import load_links
from sw2v.corpus.shard import shard_folders
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.tagged import as_tagged_text
from sw2v.model.context import Reading
from sw2v.model.context_kernels import log_sums
from sw2v.text.tokeniser import tokenise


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


def read_fold(documents, entries, priors, tagger, word_fits):
    """For the choice of senses and of lexemes: features, groups, right answers and offsets."""
    lexicon, data = entries.lexicon, as_tagged_text(documents)
    texts = [document.text for document in documents]
    reading = Reading(lexicon, tagger, tokenise(texts), texts)
    given, known = reading.targets_at(data.occurrences)
    gold = AnswerKey(data, lexicon).synsets
    pairs = zip(lexicon.sense_synsets[given.senses].tolist(), known[given.owners], strict=True)
    rights = np.array([synset in gold[instance] for synset, instance in pairs])

    whole, kept = reading.with_other_mentions(given)
    clues = reading.clues(whole)
    features = reading.evidence(whole, entries.parts[whole.entries])
    del features["part"]
    scores = tagger.priors[clues.entries] + clues.of_sense
    features |= clues.from_elsewhere(clues.lexeme_chances(scores, tagger.lexeme_priors))
    features |= {"usage": priors.usage[whole.entries], "word": word_fits[whole.entries]}
    shares = rights / np.bincount(given.owners, rights).clip(1)[given.owners]
    senses = (
        {name: values[kept] for name, values in features.items()},
        given.owners,
        shares,
        0 * shares,
    )

    mentions = reading.mentions
    clues = reading.clues(mentions)
    right_lexemes = np.full(len(reading.rows), -1)
    right_lexemes[given.starts[given.owners[rights]]] = entries.lexemes[given.entries[rights]]
    once = clues.lexemes == np.arange(len(clues.lexemes))
    support = log_sums(tagger.priors[clues.entries] + clues.of_sense, clues.lexemes)
    is_right = entries.lexemes[clues.entries] == right_lexemes[mentions.starts[clues.owners]]
    offsets = tagger.lexeme_priors[clues.entries] + clues.of_part
    return senses, (
        {"support": support[once]},
        clues.owners[once],
        1.0 * is_right[once],
        offsets[once],
    )


def regress_together(parts):
    features, groups, rights, offsets = zip(*parts, strict=True)
    joined = {name: np.concatenate([part[name] for part in features]) for name in features[0]}
    groups = [len(parts) * numbers + part for part, numbers in enumerate(groups)]
    return regress(joined, *map(np.concatenate, (groups, rights, offsets)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a run with new_senses=false")
    results = parser.parse_args().results
    lexicon, network, trained = load_run(results)
    links = load_links(*shard_folders(results / "work/links/default"))
    graph = Graph(lexicon, network)
    fitted = {"guess": fit_guess(lexicon, graph.degrees, trained.sense_counts)}
    recipe = Recipe(guess=Guess(**fitted["guess"]))
    words = Words.of(trained, recipe.output_vectors, 1)

    read = []
    for documents, without_own in islice(folds(lexicon, "brown1", "brown2", "brownv"), HELD_OUT):
        entries = Entries.of(without_own, words.index.rows(lexicon.forms))
        priors = Priors(entries, graph.degrees, trained.sense_counts, words.counts, True, recipe)
        synsets = Synsets.of(entries, priors, graph, trained, words, True, recipe, 1)
        tagger = build_tagger(entries, priors, words, synsets, links, recipe, 1)
        word_fits = paired_dots(words.vectors, entries.rows, synsets.topics, entries.synsets, 1)
        in_full = [d for d in documents if any(word.keys and word.pos == "n" for word in d.words)]
        read.append(read_fold(in_full, entries, priors, tagger, word_fits))
    senses, lexemes = zip(*read, strict=True)
    fitted["tagging"] = regress_together(senses) | regress_together(lexemes)
    print(json.dumps(fitted, indent=2))
    path = FITTED / "weights.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
