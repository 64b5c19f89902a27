"""How likely each sense of a word is, before its context is read."""

from dataclasses import dataclass

import numpy as np

from sw2v.arrays import log_softmax, owners, take_rows
from sw2v.lexicon.lexicon import Lexicon

_GUESS_COUNT = 3
"""The guess at a word's senses counts as this many tagged mentions."""
_FEW_LINKS = 5
_USERS_ODDS, _EXTRACTED_ODDS = (0.5, 4), (0.02, 2)
"""The range of a glossary sense's odds against all of a word's older senses."""


@dataclass(frozen=True, eq=False)
class Entries:
    """Each form's senses, then each lemma's: see `Tagger`."""

    lexicon: Lexicon
    senses: np.ndarray
    groups: np.ndarray
    """The form or lemma, whose entries compete."""
    rows: np.ndarray
    """Its row among the corpus's words, or -1."""

    @classmethod
    def of(cls, lexicon: Lexicon, form_rows: np.ndarray) -> "Entries":
        forms = owners(lexicon.form_starts)
        lemma_rows = np.append(form_rows, np.int32(-1))[lexicon.sense_forms]
        return cls(
            lexicon,
            np.concatenate([lexicon.form_senses, np.arange(lexicon.sense_count, dtype=np.int32)]),
            np.concatenate([forms, len(lexicon.forms) + lexicon.sense_lemmas]),
            np.concatenate([form_rows[forms], lemma_rows]),
        )

    @property
    def of_forms(self) -> slice:
        return slice(len(self.lexicon.form_senses))

    @property
    def of_lemmas(self) -> slice:
        return slice(len(self.lexicon.form_senses), None)

    @property
    def synsets(self) -> np.ndarray:
        return self.lexicon.sense_synsets[self.senses]


class Priors:
    """Log probabilities of entries. With `ordered` false, no rank or tag count is read."""

    def __init__(
        self,
        entries: Entries,
        degrees: np.ndarray,
        is_name: np.ndarray,
        sense_counts: np.ndarray,
        word_counts: np.ndarray,
        ordered: bool,
    ) -> None:
        self._entries, lexicon, senses = entries, entries.lexicon, entries.senses
        self._links = sense_counts[senses]
        # Lexicographers relate common meanings to more others, and name each by its usual word.
        places = senses - lexicon.synset_starts[entries.synsets]
        guess = (
            0.6 * np.log1p(degrees)[entries.synsets]
            + 0.25 * np.log1p(self._links)
            - 0.7 * np.log1p(places)
            - 0.7 * is_name[senses]
        )
        tagged = 0
        if ordered:
            guess -= 0.5 * np.log1p(lexicon.sense_ranks[senses].clip(0))
            tagged = lexicon.sense_tag_counts[senses]
        self._usage = np.log(tagged + _GUESS_COUNT * np.exp(log_softmax(guess, entries.groups)))
        self._inflection = _inflection(entries, word_counts)

    def before_vectors(self) -> np.ndarray:
        """From counts and the graph alone."""
        return self._settle(0.8 * self._usage)

    def for_tagging(self, fits: np.ndarray) -> np.ndarray:
        """`fits` holds the cosine of each entry's word and its synset's signature."""
        return self._settle(0.7 * self._usage + 2 * fits)

    def in_corpus(self, fits: np.ndarray) -> np.ndarray:
        """The corpus weighs more here: no context will put the lexicon's habits right."""
        return self._settle(0.4 * self._usage + 4 * fits + 0.15 * np.log1p(self._links))

    def _settle(self, scores: np.ndarray) -> np.ndarray:
        """Normalise. A glossary's senses have no counts or relations to speak of, so their odds
        against older senses are those of their links, within limits that context can overturn."""
        entries, groups = self._entries, self._entries.groups
        is_new = entries.synsets >= entries.lexicon.source_synsets
        scores = log_softmax(scores + self._inflection, 2 * groups + is_new)
        is_users = entries.lexicon.is_users(entries.synsets)
        older_links = np.bincount(groups, self._links * ~is_new)[groups]
        odds = (self._links + _FEW_LINKS * is_users) / (older_links + _FEW_LINKS)
        odds = np.where(is_users, odds.clip(*_USERS_ODDS), odds.clip(*_EXTRACTED_ODDS))
        return log_softmax(scores + is_new * np.log(odds), groups).astype(np.float32)


def _inflection(entries: Entries, word_counts: np.ndarray) -> np.ndarray:
    """How much of its lemma's use each entry's form has: `saw` is a small part of `see`."""
    lexicon, forms = entries.lexicon, entries.of_forms
    senses = entries.senses[forms]
    counts = take_rows(word_counts, entries.rows[forms]) + 1.0
    totals = np.bincount(senses, counts)[senses]
    return np.concatenate([np.log(counts / totals), np.zeros(lexicon.sense_count)])
