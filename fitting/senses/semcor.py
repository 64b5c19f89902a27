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
from sw2v.lexicon.lexicon import Lexicon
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
