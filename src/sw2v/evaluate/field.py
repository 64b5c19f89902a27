"""Whether a model has learned its corpus's field, and can still tell rare senses."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from sw2v.errors import InputError
from sw2v.evaluate.chapters import read_chapter_terms, read_records
from sw2v.evaluate.datasets import Dataset
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.scoring import Measures, Scorer
from sw2v.evaluate.statistics import ratio
from sw2v.io.tables import Column, read_table
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.tsv import split_list
from sw2v.model.model import Model
from sw2v.model.results import Occurrence

_COLUMNS = (
    Column("noun", ("word", "term", "lemma")),
    Column("synsets", ("synset", "sense", "senses")),
)


def score_field_senses(model: Model, scorer: Scorer, path: str) -> Iterator[Metric]:
    """How often a noun's most common sense is a listed one or a glossary's, and their `share`."""
    lexicon, rows = model.lexicon, []
    for line, (noun, names) in read_table(path, _COLUMNS, header_optional=True):
        if not (listed := list({lexicon.find_synset(name) for name in split_list(names)} - {-1})):
            raise InputError.at(
                path, line, f"{names!r} is no synset of {lexicon.title}. Correct it."
            )
        senses = model.senses(noun, "n") if len(lexicon.senses_of_word(noun)) else []
        synsets = lexicon.sense_synsets[[sense.index for sense in senses]]
        is_right = np.isin(synsets, listed) | (synsets >= lexicon.source_synsets)
        share = is_right @ np.array([sense.probability for sense in senses])
        is_used = any(sense.count for sense in senses)
        rows.append((is_right[:1].any(), share, _first_synset(lexicon, noun) in listed, is_used))
    if not rows:
        raise InputError.at(path, None, "there are no nouns in it. Check the file.")
    right, shares, first, used = np.array(rows, float).T
    data, ones = Dataset(_name(path), np.zeros(len(rows), bool)), np.ones(len(rows))
    measures: Measures = {"accuracy": (ratio, right, ones), "share": (ratio, shares, ones)}
    yield from scorer.rows("field-senses", data, measures, used)
    baseline = replace(scorer, system="first-sense")
    yield from baseline.rows("field-senses", data, {"accuracy": (ratio, first, ones)}, ones)


def score_chapters(model: Model, scorer: Scorer, path: str) -> Iterator[Metric]:
    """A term that the model lacks is not guessed, and scores 0."""
    data = read_chapter_terms(_name(path), path)
    none, ones = np.zeros(model.dimensions, np.float32), np.ones(len(data.terms))
    vectors = np.array([model[term] if term in model else none for term in data.terms])  # noqa: SIM401
    for system, shares, covered in (
        (scorer, data.agreement(vectors), vectors.any(axis=1)),
        (replace(scorer, system="random"), data.chances(), ones),
    ):
        yield from system.rows("chapters", data, {"accuracy": (ratio, shares, ones)}, covered)


def score_rare_senses(model: Model, scorer: Scorer, path: str) -> Iterator[Metric]:
    """Each sense counts alike, so the rare ones decide. Only the exact synset is right.

    The part `train` is for development. Sentences without a synset of the lexicon are left out.
    """
    lexicon, occurrences, labels = model.lexicon, [], []
    find = cache(lexicon.find_synset)
    for line, record in read_records(path):
        try:
            if (synset := find(record["synset"] or "")) >= 0:
                text, start, end, word = (record[key] for key in ("text", "start", "end", "word"))
                occurrences.append(Occurrence(text, start, end, word, "n"))
                labels.append((record.get("part") == "train", synset))
        except (KeyError, TypeError):
            problem = "expected `word`, `text`, `start`, `end` and `synset`."
            raise InputError.at(path, line, problem) from None
    if not labels:
        raise InputError.at(
            path, None, "no sentence in it has a synset of the lexicon. Check the file."
        )
    senses, of_sense = np.unique(np.array(labels), axis=0, return_inverse=True)
    data = Dataset(_name(path), senses[:, 0] > 0, held_out=not senses[:, 0].all())
    chosen, ones = model.choose_senses(occurrences), np.ones(len(senses))
    firsts = {word: _first_synset(lexicon, word or "") for word in {o.lemma for o in occurrences}}
    for system, synsets in (
        (scorer, np.where(chosen >= 0, lexicon.sense_synsets[chosen], -1)),
        (replace(scorer, system="first-sense"), [firsts[word.lemma] for word in occurrences]),
    ):
        right = np.bincount(of_sense, senses[of_sense, 1] == synsets) / np.bincount(of_sense)
        yield from system.rows("rare-senses", data, {"accuracy": (ratio, right, ones)}, ones)


def _name(path: str) -> str:
    return Path(path).name.partition(".")[0]


def _first_synset(lexicon: Lexicon, noun: str) -> int:
    senses = lexicon.senses_of_lemma(noun, "n")
    senses = senses[lexicon.sense_synsets[senses] < lexicon.source_synsets]
    return (
        int(lexicon.sense_synsets[senses[lexicon.sense_ranks[senses].argmin()]])
        if len(senses)
        else -1
    )
