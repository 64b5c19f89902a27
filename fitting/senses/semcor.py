"""SemCor as the scripts here fit on it.

WordNet's tag counts come from SemCor, so each fold of documents is read with counts that lack its
own tags. The documents that `evaluate` scores by default are left out.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.evaluate.tagged import Document, read_semcor, semcor_files, semcor_sample
from sw2v.lexicon.lexicon import POS_CODES, Lexicon
from sw2v.model.grammar import NOT_MEANT
from sw2v.network.graph import Network
from sw2v.training.trained import Trained

FOLDS = 8
HELD_OUT = 2
"""The grammar is not fitted on the first folds, so that `tagging.py` can weigh it fairly."""


def load_run(results: Path) -> tuple[Lexicon, Network, Trained]:
    """What a run with new_senses=false left in its `work` folder."""
    kinds = {"lexicon": Lexicon, "network": Network, "trained": Trained}
    return tuple(kind.load(results / "work" / name / "default") for name, kind in kinds.items())


def folds(lexicon: Lexicon, *parts: str) -> Iterator[tuple[list[Document], Lexicon]]:
    scored = {document.text for document in semcor_sample(EvaluationSettings().semcor_documents)}
    documents = [d for d in map(read_semcor, semcor_files(parts)) if d.text not in scored]
    find = cache(lexicon.find_sense)
    for fold in range(FOLDS):
        held = documents[fold::FOLDS]
        senses = np.array([find(key) for d in held for word in d.words for key in word.keys])
        own = np.bincount(senses[senses >= 0], minlength=lexicon.sense_count)
        yield held, replace(lexicon, sense_tag_counts=(lexicon.sense_tag_counts - own).clip(0))


def labels(lexicon, documents, tokens, targets):
    """Each match's output of the grammar, and its synset. A piece of a word or name has -1."""
    return np.array(list(_labels(lexicon, documents, tokens, targets))).T


def _labels(lexicon, documents, tokens, targets):
    find = cache(lexicon.find_synset)
    word_starts = [np.array(document.starts) for document in documents]
    spans = tokens.starts[targets.starts], tokens.ends[targets.ends - 1]
    for text, start, end, length in zip(
        targets.texts, *spans, targets.ends - targets.starts, strict=True
    ):
        first, last = word_starts[text].searchsorted((start, end - 1), "right") - 1
        words = documents[text].words[first : last + 1]
        word = words[0]
        if first < last:
            yield -1 if any(word.is_name for word in words) else NOT_MEANT, -1
        elif end - start != len(word.text):
            yield -1, -1
        elif word.pos:
            yield POS_CODES[word.pos], find(word.keys[0]) if word.keys else -1
        else:
            yield NOT_MEANT if length == 1 or not word.is_name else -1, -1
