"""Which words belong to the corpus's field: those that it uses far more than general text does."""

from collections.abc import Sequence

import numpy as np

from sw2v.arrays import take_rows
from sw2v.complete.borrowed import general_rates
from sw2v.complete.priors import Entries
from sw2v.complete.recipe import Adaptation
from sw2v.complete.words import Words, bags
from sw2v.config.sections.training import SMALL_CORPUS
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.text.shapes import UNDERSCORED

_UNSEEN_RATE = 1e-6
"""The share of general text that is assumed for a word which it lacks."""
_OVERUSED = 4


class Keyness:
    def __init__(
        self,
        words: Words,
        shards: Sequence[Shard],
        background: Sequence[Links],
        entries: Entries,
        recipe: Adaptation,
    ) -> None:
        """Without a background, definitions or borrowed counts stand for general text."""
        lexicon = entries.lexicon
        size, self._recipe = len(words.counts) + 1, recipe
        counts, general = np.zeros((2, size), np.int64)
        for shard in shards:
            is_glued = shard.shapes & UNDERSCORED > 0
            is_glued[:-1] |= is_glued[1:]
            alone = shard.counts - np.bincount(shard.ids[is_glued], minlength=len(shard.counts))
            np.add.at(counts, words.index.rows(shard.types), alone)
        for part in background:
            found = np.bincount(part.tokens, minlength=len(part.words))
            np.add.at(general, words.index.rows(part.words), found)
        if not background:
            general[:-1] = bags(words.index, lexicon.own_definitions, lexicon).sum(axis=0)
        self.counts = counts[:-1]
        """Each word's count in the corpus alone, outside identifiers."""
        totals = np.maximum([counts.sum(), general.sum()], 1)
        self._rates = np.column_stack([counts, general])[:-1] / totals
        self._most_say = 1.0
        if lexicon.borrowed and not background:
            self._rates[:, 1] = general_rates(entries, self.counts)
            # Signatures from a small corpus alone are too poor to overrule the lexicon.
            self._most_say = min(1.0, (counts.sum() / SMALL_CORPUS) ** 0.5)
        rows = words.index.rows(lexicon.forms)
        own, usual = self._rates[rows[(rows >= 0) & lexicon.form_is_content]].T
        overused = own[own > _OVERUSED * (usual + _UNSEEN_RATE)].sum() / max(own.sum(), 1e-9)
        self.specialisation = float(np.interp(overused, recipe.specialised, (0, 1)))
        """From 0 for general text to 1 for that of one field."""

    def of_words(self) -> np.ndarray:
        """From 0 to 1."""
        return self._keyness(*self._rates.T)

    def say(self, entries: Entries, priors: np.ndarray) -> np.ndarray:
        """From 0 to 1, the corpus's say on each entry's lexeme, given every entry's log prior."""
        forms, lexemes = entries.of_forms, entries.lexemes
        rates = take_rows(self._rates, entries.rows[forms]) * np.exp(priors[forms, None])
        own, general = (np.bincount(lexemes[forms], rate, lexemes.max() + 1) for rate in rates.T)
        # Multiwords are not counted here, and are as likely as the corpus to be specialised.
        keyness = np.where(own > 0, self._keyness(own, general), self.specialisation)[lexemes]
        least = self._recipe.everyday * self.specialisation
        return self._most_say * (least + (1 - least) * keyness)

    def _keyness(self, own: np.ndarray, general: np.ndarray) -> np.ndarray:
        half = np.exp(np.interp(self.specialisation, (0, 1), np.log(self._recipe.half_key)))
        squared = (own / (general + _UNSEEN_RATE)) ** 2
        return squared / (squared + half**2)
