"""What a model knows about choosing senses."""

from dataclasses import dataclass

import numpy as np

from sw2v.io.storage import Stored
from sw2v.model.grammar import Grammar
from sw2v.model.word_index import WordIndex

_MOST_DOUBT = 4.0
"""As log odds: a context never rules out all of a word's senses."""

CUE_OFFSETS = (-2, -1, 1, 2)
"""The places of the words that serve as a mention's cues."""


@dataclass(frozen=True, eq=False)
class Tagger(Stored):
    """A sense's score is its prior plus the evidence of the words around it.

    An entry is a sense of a form: the lexicon's `form_senses`, then each sense for its own lemma.
    A lexeme is a lemma in one part of speech: `saw` is a form of three.
    """

    KIND = "tagger"
    VERSION = 2

    index: WordIndex
    """The words that training saw."""
    contexts: np.ndarray
    """int8: each word's vector as context, to be multiplied by its `context_scales`."""
    context_scales: np.ndarray
    signatures: np.ndarray
    """int8: the context that each unit of the model expects."""
    signature_scales: np.ndarray
    sense_signatures: np.ndarray
    """Each sense's row of `signatures`, or -1."""

    priors: np.ndarray
    """Each entry's log probability within its lexeme, before its context is read."""
    shares: np.ndarray
    """Each entry's share of the corpus's uses of its form or lemma, as a logarithm."""

    stems: np.ndarray
    """The row of each word's likeliest lemma."""
    stem_weights: np.ndarray
    """What each word counts for when a gloss holds its stem."""
    gloss_starts: np.ndarray
    gloss_stems: np.ndarray
    """The stems in the definition and examples of each row of `signatures`."""

    cues: np.ndarray
    """By `CUE_OFFSETS`, cue and class: log odds. See `cues_at`."""
    sense_classes: np.ndarray
    sense_is_name: np.ndarray
    weights: dict[str, float]
    """Of the evidence, named as in `complete/recipe.py`."""

    # A model without completion, or of format 1, lacks these. Its `priors` run over the whole
    # form, its longest match always wins, and its counts are links.
    grammar: Grammar | None = None
    lexeme_priors: np.ndarray | None = None
    """The log probability of each entry's lexeme, given its form or lemma."""
    counts: np.ndarray | None = None
    """The corpus's mentions that are tagged with each entry."""
    collocations: np.ndarray | None = None
    """int8: see `collocation_kernels.py`. Only an English wordnet with its sense order has them."""
    gaps: np.ndarray | None = None
    """Two columns for each sense: the log odds that its word means something which the lexicon
    lacks, and how well the word's mentions usually fit."""

    def chances_of_any_sense(self, senses: np.ndarray, fits: np.ndarray) -> np.ndarray | float:
        """For mentions with these best senses: the chance that the lexicon has the one meant."""
        if self.gaps is None:
            return 1.0
        odds, usual = self.gaps[senses].T
        # A fit of exactly 0 comes from having no context at all.
        odds = odds + self.weights["gap_fit"] * (usual - fits) * (fits != 0)
        return 1 / (1 + np.exp(odds.clip(max=_MOST_DOUBT)))


def cues_at(
    rows: np.ndarray, sentences: np.ndarray, tokens: np.ndarray, offset: int, count: int
) -> np.ndarray:
    """Which of `count` cues stands at an offset from these tokens, given each token's word row.

    The last two cues are any rarer word, and the edge of the sentence.
    """
    places = (tokens + offset).clip(0, len(rows) - 1)
    found = rows[places]
    cues = np.where((found >= 0) & (found < count - 2), found, count - 2)
    inside = (places == tokens + offset) & (sentences[places] == sentences[tokens])
    return np.where(inside, cues, count - 1)
