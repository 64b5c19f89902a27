"""What a word's neighbours say of its part of speech and class: `to` comes before verbs.

The corpus teaches this without a tagger, since each word brings its own odds of every class.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import coo_array, csr_array

from sw2v.arrays import owners
from sw2v.connect.links import Links
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH, Lexicon
from sw2v.model.tagger import CUE_OFFSETS, cues_at
from sw2v.model.word_index import WordIndex

_TOKENS_READ = 5_000_000
_CUE_WORDS = 5000
_MOST_CLASSES = 64
_PSEUDO_COUNTS = 30
_POS_WEIGHTS = (0, 1.2, 1, 0)
"""By offset. Words two places away tell of the class, but not of the part of speech."""
_CLASS_WEIGHT = 0.3


def synset_classes(lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """A number for each synset's part of speech and class together, and each number's part."""
    parts = len(PARTS_OF_SPEECH)
    classes = np.where(lexicon.synset_classes < _MOST_CLASSES, lexicon.synset_classes + 1, 0)
    distinct, numbers = np.unique(classes * parts + lexicon.synset_pos, return_inverse=True)
    return numbers.astype(np.int16), distinct % parts


def learn_cues(
    links: Sequence[Links], index: WordIndex, word_classes: csr_array, class_pos: np.ndarray
) -> np.ndarray:
    """The tagger's `cues`, from the corpus's first tokens and each word's class probabilities."""
    cue_count, odds = min(_CUE_WORDS, len(index.order)) + 2, word_classes.toarray()
    counts = np.zeros((len(CUE_OFFSETS), cue_count, len(class_pos)))
    has_senses = np.append(odds.any(axis=1), False)
    left = _TOKENS_READ
    for shard in links:
        rows = index.rows(shard.words)[shard.tokens[:left]]
        sentences = owners(np.minimum(shard.sentence_starts, left))
        tokens = np.flatnonzero(has_senses[rows])
        ones, words = np.ones(len(tokens), np.float32), rows[tokens]
        for total, offset in zip(counts, CUE_OFFSETS, strict=True):
            cues = cues_at(rows, sentences, tokens, offset, cue_count)
            total += coo_array((ones, (cues, words)), (cue_count, len(odds))) @ odds
        if not (left := left - len(rows)):
            break

    same_pos = class_pos[:, None] == class_pos
    overall = counts.sum(axis=1, keepdims=True) + 1
    overall /= overall.sum(axis=2, keepdims=True)
    given = counts + _PSEUDO_COUNTS * overall
    given /= given.sum(axis=2, keepdims=True)
    of_pos = np.log((given @ same_pos) / (overall @ same_pos))
    within_pos = np.log(given / overall) - of_pos
    cues = np.reshape(_POS_WEIGHTS, (-1, 1, 1)) * of_pos + _CLASS_WEIGHT * within_pos
    return cues.astype(np.float32)
