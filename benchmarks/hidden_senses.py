"""Gaps whose truth is known: hide the senses in which corpora use some nouns, and train again.

`questions.py` scores the gaps on these, and `fitting/senses/gaps.py` fits their weights.
"""

import csv
import os
import tarfile
from pathlib import Path

import numpy as np
from hidden_synsets import without

from sw2v.bundle import ROOT
from sw2v.config.settings import Settings
from sw2v.lexicon.compile import compile_lexicon
from sw2v.model.model import Model
from sw2v.workflow.stages import Results

LEAST_MENTIONS = 20
_CLEAR = 0.7
"""A noun can be hidden if senses of one class have so much of its use."""
_HIDDEN = 0.2
"""The share of such nouns that are."""


def corpus_path(name, folder):
    data = Path(os.environ["SW2V_DATA"])
    if name == "postgresql":
        with tarfile.open(data / "manuals/postgresql.tar.xz") as manual:
            manual.extractall(folder / "manual", filter="data")
        return folder / "manual"
    return data / f"textbooks/{name}.jsonl.xz"


def kept_run(folder, corpus, threads, **given):
    """Trained once, without new senses, which would fill some of the gaps."""
    if not (folder / "model").exists():
        # Under WordNet's name, a given lexicon would get WordNet's prepared network.
        lexicon = "reduced" if given else "wordnet"
        settings = Settings.parse({"corpus": str(corpus), "new_senses": False, "lexicon": lexicon})
        results = Results(settings, threads, **given)
        for part, shard in enumerate(results["shards"]):
            shard.save(folder / f"work/shards/default/{part}/0000")
        results["trained"].save(folder / "work/trained/default")
        results["model"].save(folder / "model")
    return folder


def noun_uses(model):
    """Each frequent noun of one word, with its synsets and their counts."""
    lexicon = model.lexicon
    totals = np.bincount(lexicon.sense_lemmas, model.sense_counts)
    for lemma in np.flatnonzero(totals >= LEAST_MENTIONS).tolist():
        senses = lexicon.senses_of_lemma(word := lexicon.lemmas[lemma], "n")
        if " " not in word and model.sense_counts[senses].sum() >= 0.8 * totals[lemma]:
            yield word, lexicon.sense_synsets[senses], model.sense_counts[senses]


def choose_hidden(models, seed):
    """For some nouns, all the synsets in the class of their commonest, if another class stays."""
    rng, hidden = np.random.default_rng(seed), set()
    for model in models:
        for _, synsets, counts in noun_uses(model):
            classes = model.lexicon.synset_classes[synsets]
            alike = classes == classes[counts.argmax()]
            if not alike.all() and counts[alike].sum() >= _CLEAR * counts.sum():
                hidden |= set(synsets[alike].tolist()) if rng.random() < _HIDDEN else set()
    return hidden


def field_senses(name):
    """Some nouns of a corpus, each with the names of the synsets that its field means."""
    path = ROOT / f"fitting/senses/fields/{name}.tsv"
    path = path if path.exists() else Path(os.environ["SW2V_DATA"], f"domains/{name}.tsv")
    rows = csv.DictReader(path.read_text().splitlines(), delimiter="\t")
    return {row["noun"]: row["synsets"].split("|") for row in rows}


def labelled_trials(names, folder, threads):
    """As `tagged_trials`, hiding the field's senses of every other labelled noun, then the rest."""
    wordnet = compile_lexicon()
    for name in names:
        nouns = {noun: set(map(wordnet.find_synset, of)) for noun, of in field_senses(name).items()}
        for half in (0, 1):
            hidden = set().union(*list(nouns.values())[half::2])
            reduced, _ = without(wordnet, hidden)
            corpus = corpus_path(name, folder)
            run = kept_run(folder / f"{name}-{half}", corpus, threads, lexicon=reduced)
            left = (noun for noun in nouns if len(reduced.senses_of_lemma(noun, "n")))
            yield name, run, {noun: nouns[noun] <= hidden for noun in left}


def tagged_trials(names, folder, threads, seed=0):
    """For each corpus: its name, a run that lacks some synsets, and whether each noun is a gap.

    What is hidden follows the whole model's own tags, which are often wrong or have near twins.
    Nouns that lost only part of their use, or all of their senses, are left out.
    """
    corpora = {name: corpus_path(name, folder) for name in names}
    whole = {
        name: Model.load(kept_run(folder / name, corpora[name], threads) / "model")
        for name in names
    }
    hidden = choose_hidden(whole.values(), seed)
    reduced, _ = without(whole[names[0]].lexicon, hidden)
    for name in names:
        run = kept_run(folder / f"{name}-reduced", corpora[name], threads, lexicon=reduced)
        is_gap = {}
        for word, synsets, counts in noun_uses(whole[name]):
            lost = counts[np.isin(synsets, list(hidden))].sum() / counts.sum()
            if (lost >= _CLEAR or lost <= 0.05) and len(reduced.senses_of_lemma(word, "n")):
                is_gap[word] = bool(lost >= _CLEAR)
        yield name, run, is_gap
