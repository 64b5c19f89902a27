"""senses.tsv: how often the corpus uses each sense."""

import os

import numpy as np

from sw2v.io.tables import write_table
from sw2v.usage.tagged_corpus import TaggedCorpus

COLUMNS = ("lemma", "pos", "synset", "count", "share", "gloss")


def write_senses(corpus: TaggedCorpus, path: str | os.PathLike[str]) -> None:
    """The commonest lemma first. A share is of its mentions in all parts of speech."""
    lexicon, senses = corpus.lexicon, np.flatnonzero(corpus.counts)
    # `Earth` and `earth` are one lemma, twice in one synset.
    pairs = np.stack([lexicon.sense_lemmas[senses], lexicon.sense_synsets[senses]])
    (lemmas, synsets), merged = np.unique(pairs, axis=1, return_inverse=True)
    counts = np.bincount(merged, corpus.counts[senses]).astype(np.int64)
    totals = np.bincount(lemmas, counts)[lemmas]
    order = np.lexsort((-counts, lemmas, -totals))
    columns = (column[order].tolist() for column in (lemmas, synsets, counts, totals))
    spellings, names, glosses = map(
        list, (lexicon.lemmas, lexicon.synset_names, lexicon.definitions)
    )
    rows = (
        (
            spellings[lemma],
            lexicon.pos(synset),
            names[synset],
            count,
            f"{count / total:.4f}",
            glosses[synset],
        )
        for lemma, synset, count, total in zip(*columns, strict=True)
    )
    write_table(path, COLUMNS, rows)
