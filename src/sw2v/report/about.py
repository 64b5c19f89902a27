"""What a corpus is about: its terms, its telling senses and its gaps."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.io.tables import Column, read_table
from sw2v.lexicon.lexicon import NOUN, Lexicon
from sw2v.report.page import clip
from sw2v.usage.gaps import COLUMNS

Gap = dict[str, Any]

SHOWN = 12
MAX_GAPS = 500
_LIKELY_GAP = 0.5
_LEAST_MENTIONS = 10
_LEAST_SHARE = 0.4
_LEAST_RATIO = 2
"""A telling sense has this many times the share that it has in general text."""


class Telling(NamedTuple):
    lemma: str
    synset: str
    gloss: str
    mentions: int
    share: float
    usual_gloss: str
    """That of the lemma's commonest sense in general text."""


def first_rows(table: Path | None, names: Sequence[str], most: int) -> list[dict[str, str]]:
    """The head of a table that the run wrote, if it did."""
    if table is None:
        return []
    rows = read_table(table, [Column(name, may_be_blank=True) for name in names], quiet=True)
    return [dict(zip(names, map(clip, cells), strict=True)) for _, cells in islice(rows, most)]


def read_gaps(table: Path | None) -> list[Gap]:
    """The worst of `gaps.tsv`."""
    names = [name for name in COLUMNS if name != "definition"]
    return [
        row | {"count": int(row["count"]), "isLikely": float(row["score"]) >= _LIKELY_GAP}
        for row in first_rows(table, names, MAX_GAPS)
    ]


def telling_senses(lexicon: Lexicon, counts: np.ndarray) -> list[Telling]:
    """The nouns that the corpus most clearly uses in another sense than general text does.

    General text is known by the lexicon's own counts or, where it has none, its order of senses.
    Counts that are borrowed from another language say too little of it.
    """
    if lexicon.borrowed:
        return []
    senses = np.flatnonzero(lexicon.synset_pos[lexicon.sense_synsets] == NOUN)
    senses = senses[np.argsort(lexicon.sense_lemmas[senses], kind="stable")]
    lemmas = np.unique(lexicon.sense_lemmas[senses], return_inverse=True)[1]

    def shares(weights: np.ndarray) -> np.ndarray:
        return weights / np.maximum(np.bincount(lemmas, weights), 1e-30)[lemmas]

    is_new = lexicon.sense_synsets[senses] >= lexicon.source_synsets
    by_order = np.where(is_new, 0.1, 1 / (1.0 + lexicon.sense_ranks[senses].clip(0)))
    mentions = counts[senses]
    here, general = shares(mentions), shares(lexicon.sense_tag_counts[senses] + by_order)
    usual = best_of_each(lemmas, general)[lemmas]
    tells = (mentions >= _LEAST_MENTIONS) & (here >= _LEAST_SHARE) & (usual != np.arange(len(here)))
    found = np.flatnonzero(tells & (here >= _LEAST_RATIO * general))
    scores = mentions[found] * here[found] * np.log(here[found] / general[found])
    best: dict[int, int] = {}
    for at in found[np.argsort(-scores, kind="stable")].tolist():
        best.setdefault(lemmas[at], at)
    return [
        Telling(
            lexicon.sense_spellings[senses[at]],
            lexicon.synset_names[lexicon.sense_synsets[senses[at]]],
            lexicon.definitions[lexicon.sense_synsets[senses[at]]],
            int(mentions[at]),
            float(here[at]),
            lexicon.definitions[lexicon.sense_synsets[senses[usual[at]]]],
        )
        for at in islice(best.values(), SHOWN)
    ]
