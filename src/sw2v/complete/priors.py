"""How likely each sense of a word is by the lexicon, before any mention is read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sw2v.arrays import log_softmax, owners, take_rows
from sw2v.complete.recipe import Recipe
from sw2v.lexicon.lexicon import NOUN, PARTS_OF_SPEECH, Lexicon

RULED_OUT = -50
"""The log probability of a sense beside one that the user has pinned."""


@dataclass(frozen=True, eq=False)
class Entries:
    """Each form's senses, then each lemma's: see `Tagger`."""

    lexicon: Lexicon
    senses: np.ndarray
    groups: np.ndarray
    """The form or lemma, whose entries compete."""
    rows: np.ndarray
    """Its row among the trained words, or -1."""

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

    @cached_property
    def synsets(self) -> np.ndarray:
        return self.lexicon.sense_synsets[self.senses]

    @cached_property
    def parts(self) -> np.ndarray:
        return self.lexicon.synset_pos[self.synsets]

    @cached_property
    def lexemes(self) -> np.ndarray:
        """A number for each lemma and part of speech, the same under all of its forms."""
        return self.lexicon.sense_lemmas[self.senses] * len(PARTS_OF_SPEECH) + self.parts

    @cached_property
    def subgroups(self) -> np.ndarray:
        """A number for the entries of one group that share a lexeme."""
        return np.unique(self.groups << 32 | self.lexemes, return_inverse=True)[1]


class Priors:
    """Log probabilities of entries. With `ordered` false, no rank or tag count is read."""

    def __init__(
        self,
        entries: Entries,
        degrees: np.ndarray,
        links: np.ndarray,
        word_counts: np.ndarray,
        ordered: bool,
        recipe: Recipe,
    ) -> None:
        """`degrees` counts each synset's relations, and `links` each sense's links."""
        self._entries, self._recipe, lexicon = entries, recipe, entries.lexicon
        self.ordered = ordered
        senses, groups, subgroups = entries.senses, entries.groups, entries.subgroups
        signs = signs_of_use(lexicon, degrees, links)
        guess = np.sum([getattr(recipe.guess, name) * sign for name, sign in signs.items()], axis=0)
        tagged = np.zeros(len(senses))
        if ordered:
            guess += recipe.guess.rank * np.log1p(lexicon.sense_ranks.clip(0))
            tagged += lexicon.sense_tag_counts[senses]
        guess = guess[senses]
        # A glossary's sense has no counts or relations to speak of, so it gets odds instead.
        is_new = entries.synsets >= lexicon.source_synsets
        is_users = lexicon.is_users(entries.synsets) | lexicon.sense_is_pinned[senses]
        odds = np.where(is_users, recipe.users_odds, recipe.extracted_odds * is_new)
        older = np.bincount(groups, tagged)[groups] + recipe.guess.count
        of_group, of_lexeme = (
            np.maximum(
                tagged + recipe.guess.count * np.exp(log_softmax(guess, among)), odds * older
            )
            for among in (groups, subgroups)
        )
        self.usage = np.log(of_lexeme)
        """As a logarithm, how often a sense is likely to be used beside others of its lexeme."""
        totals = np.bincount(subgroups, of_group * _inflection(entries, word_counts))
        self.of_lexemes = log_shares(entries, totals[subgroups])
        """That of each entry's lexeme, given the form or lemma."""

    @cached_property
    def before_vectors(self) -> np.ndarray:
        """Given the form or lemma, from counts and the graph alone."""
        return self.of_lexemes + self.within_lexemes(0)

    def within_lexemes(self, fits: np.ndarray | float) -> np.ndarray:
        """`fits` holds the cosine of each entry's word and its synset's signature."""
        tagging = self._recipe.tagging
        weights = tagging.usage + tagging.usage_of_nouns * (self._entries.parts == NOUN)
        return settle(self._entries, weights * self.usage + tagging.word * fits)


def signs_of_use(lexicon: Lexicon, degrees: np.ndarray, links: np.ndarray) -> dict[str, np.ndarray]:
    """For each sense, what hints at how common it is, by the name of its weight.

    Lexicographers relate common meanings to more others, and name each by its usual word.
    """
    synsets = lexicon.sense_synsets
    return {
        "relations": np.log1p(degrees)[synsets],
        "links": np.log1p(links),
        "place": np.log1p(np.arange(len(synsets)) - lexicon.synset_starts[synsets]),
        "name": lexicon.sense_is_name.astype(float),
    }


def settle(entries: Entries, scores: np.ndarray) -> np.ndarray:
    """Scores as log probabilities within each lexeme. A pinned sense rules out the others."""
    subgroups, is_pinned = entries.subgroups, entries.lexicon.sense_is_pinned[entries.senses]
    is_ruled_out = (np.bincount(subgroups, is_pinned) > 0)[subgroups] & ~is_pinned
    return log_softmax(scores + RULED_OUT * is_ruled_out, subgroups).astype(np.float32)


def log_shares(entries: Entries, totals: np.ndarray) -> np.ndarray:
    """Each lexeme's share of its form or lemma, from a total that stands at each of its entries."""
    groups, sizes = entries.groups, np.bincount(entries.subgroups)[entries.subgroups]
    return np.log(totals / np.bincount(groups, totals / sizes)[groups]).astype(np.float32)


def _inflection(entries: Entries, word_counts: np.ndarray) -> np.ndarray:
    """How much of its lemma's use each entry's form has: `saw` is a small part of `see`."""
    lexicon, forms = entries.lexicon, entries.of_forms
    senses = entries.senses[forms]
    counts = take_rows(word_counts, entries.rows[forms]) + 1.0
    totals = np.bincount(senses, counts)[senses]
    return np.concatenate([counts / totals, np.ones(lexicon.sense_count)])
