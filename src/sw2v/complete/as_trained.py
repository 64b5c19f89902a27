"""The paper's model: only what training reached has a vector."""

from typing import Any

import numpy as np

from sw2v.arrays import log_softmax, unit
from sw2v.complete.matrices import paired_dots, quantise
from sw2v.complete.priors import Entries
from sw2v.complete.words import context_table
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.tagger import CUE_OFFSETS, Tagger
from sw2v.model.word_index import WordIndex
from sw2v.training.trained import Trained

_SHARPNESS = 10.0
"""Turns cosines into probabilities. It changes no choice."""
_BELOW_ANY_COSINE = -3


def as_trained(
    trained: Trained, lexicon: Lexicon, learned: np.ndarray, threads: int
) -> dict[str, Any]:
    """The model's fields. The most common sense is the one closest to the word."""
    words, index = len(trained.words), WordIndex.of(trained.words)
    entries = Entries.of(lexicon, index.rows(lexicon.forms))
    vectors = unit(np.concatenate([trained.word_vectors, trained.unit_vectors]))
    synset_rows, sense_rows = trained_rows(trained, lexicon)
    rows = sense_rows[entries.senses]
    cosines = paired_dots(vectors, rows, vectors, entries.rows, threads)
    priors = _SHARPNESS * np.where(rows >= 0, cosines, _BELOW_ANY_COSINE)
    priors = log_softmax(priors, entries.groups).astype(np.float32)
    tagger = Tagger(
        index,
        *context_table(vectors[:words], trained.word_counts, threads),
        *quantise(vectors[words:], threads),
        sense_signatures=np.maximum(sense_rows - words, -1),
        priors=priors,
        shares=priors,
        stems=np.arange(words, dtype=np.int32),
        stem_weights=np.zeros(words, np.float32),
        gloss_starts=np.zeros(len(trained.unit_ids) + 1, np.int64),
        gloss_stems=np.zeros(0, np.int32),
        cues=np.zeros((len(CUE_OFFSETS), 2, 1), np.float32),
        sense_classes=np.zeros(lexicon.sense_count, np.int16),
        sense_is_name=np.zeros(lexicon.sense_count, bool),
        weights={"context": _SHARPNESS, "discourse": 0, "overlap": 0, "capitals": 0},
    )
    return {
        "lexicon": lexicon,
        "words": trained.words,
        "word_counts": trained.word_counts,
        "units": trained.settings["units"],
        "unit_ids": trained.unit_ids,
        "vectors": vectors,
        "synset_rows": synset_rows,
        "sense_rows": sense_rows,
        "sense_words": entries.rows[entries.of_lemmas],
        "sense_counts": trained.sense_counts,
        "sense_learned": learned,
        "word_share": 0.0,
        "tagger": tagger,
    }


def trained_rows(trained: Trained, lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Each synset's and each sense's row, counting the words' first; -1 if training missed it."""
    rows = len(trained.words) + np.arange(len(trained.unit_ids), dtype=np.int32)
    synset_rows = np.full(lexicon.synset_count, -1, np.int32)
    if trained.settings["units"] == "synsets":
        synset_rows[trained.unit_ids] = rows
        return synset_rows, synset_rows[lexicon.sense_synsets]
    sense_rows = np.full(lexicon.sense_count, -1, np.int32)
    sense_rows[trained.unit_ids] = rows
    # Units stand most frequent first.
    synsets, firsts = np.unique(lexicon.sense_synsets[trained.unit_ids], return_index=True)
    synset_rows[synsets] = rows[firsts]
    return synset_rows, sense_rows
