"""Tagged text's right answers in terms of one lexicon, and the baselines that need no model."""

from functools import cache, cached_property

import numpy as np

from sw2v.evaluate.datasets import TaggedText
from sw2v.lexicon.lexicon import Lexicon


class AnswerKey:
    """An answer is right if its synset is that of one of the instance's sense keys."""

    def __init__(self, data: TaggedText, lexicon: Lexicon) -> None:
        self.data, self.lexicon = data, lexicon
        find = cache(lexicon.find_synset)
        self.synsets = [{find(key) for key in keys} - {-1} for keys in data.keys]

    @property
    def known(self) -> np.ndarray:
        """Whether the lexicon has each instance's right sense."""
        return np.array([bool(synsets) for synsets in self.synsets])

    @cached_property
    def candidates(self) -> list[np.ndarray]:
        """Each instance's senses, given its lemma and part of speech, without a glossary's."""
        lexicon = self.lexicon

        @cache
        def senses_of(lemma: str, pos: str) -> np.ndarray:
            senses = lexicon.senses_of_lemma(lemma, pos)
            return senses[lexicon.sense_synsets[senses] < lexicon.source_synsets]

        return [senses_of(word.lemma, word.pos) for word in self.data.occurrences]

    def right(self, senses: np.ndarray) -> np.ndarray:
        """Whether each instance's chosen sense is right; -1 is no answer."""
        synsets = np.where(senses >= 0, self.lexicon.sense_synsets[senses], -1).tolist()
        return np.array(
            [chosen in gold for chosen, gold in zip(synsets, self.synsets, strict=True)]
        )

    def first_senses(self) -> np.ndarray:
        ranks = self.lexicon.sense_ranks
        return np.array([s[ranks[s].argmin()] if len(s) else -1 for s in self.candidates])

    def chances(self) -> np.ndarray:
        """How likely a random choice of synset is to be right, so the baseline needs no seed."""
        offered = (set(self.lexicon.sense_synsets[senses].tolist()) for senses in self.candidates)
        return np.array(
            [
                len(synsets & gold) / max(1, len(synsets))
                for synsets, gold in zip(offered, self.synsets, strict=True)
            ]
        )
