"""Whether a word that the corpus defines needs a new sense, or is used in one that it has."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import best_of_each, expand, take_rows, unit
from sw2v.complete.matrices import table
from sw2v.complete.priors import Entries
from sw2v.complete.recipe import Rivalry
from sw2v.complete.surroundings import Spans, summed_surroundings
from sw2v.complete.synsets import Synsets
from sw2v.complete.words import Words
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.new_senses.withdraw import withdraw

log = logging.getLogger(__name__)

_MENTIONS = 100
"""So many of a term's mentions show its use, on average."""
_DEFINITIONS_SAMPLED = 5000


class Joining(NamedTuple):
    lexicon: Lexicon
    synsets: Synsets
    kept_synsets: np.ndarray
    kept_senses: np.ndarray
    """Masks over the former lexicon."""


def join_rivals(
    entries: Entries, words: Words, synsets: Synsets, shards: Sequence[Shard], recipe: Rivalry
) -> Joining | None:
    """Withdraw each extracted synset whose term is used as an older sense says. None if none is.

    The definition is compared without the term and without anything that training made of it.
    """
    lexicon = entries.lexicon
    claims, owners, rivals = _contests(lexicon)
    if not len(claims):
        return None
    terms = _term_words(entries, lexicon.synset_starts[claims], len(words.counts))
    uses, counts = _uses(words, terms, shards)
    every = synsets.definitions[:: 1 + lexicon.source_synsets // _DEFINITIONS_SAMPLED]
    style = unit(every @ words.vectors).sum(axis=0) / (every.shape[0] + 100)

    def stated(of: np.ndarray, contests: np.ndarray | slice) -> np.ndarray:
        bags = synsets.definitions[of]
        return unit(unit((bags - bags * terms[contests]) @ words.vectors) - style)

    definitions, signatures = stated(claims, slice(None)), synsets.topics[rivals]
    fits = np.vecdot(signatures, uses[owners])
    nearness = np.vecdot(signatures, definitions[owners])
    likeness = np.vecdot(stated(rivals, owners), definitions[owners])
    same_pos = lexicon.synset_pos[rivals] == lexicon.synset_pos[claims[owners]]
    best = best_of_each(owners, fits + nearness + likeness + 10 * same_pos)

    is_outdone = np.vecdot(definitions, uses) < fits[best] - recipe.lead
    is_same = same_pos[best] & (
        (likeness[best] >= recipe.reworded) | is_outdone & (nearness[best] >= recipe.near)
    )
    is_poor = is_outdone | (np.vecdot(definitions, uses) < recipe.least_fit)
    is_withdrawn = is_same | is_poor & (counts >= recipe.common)
    if not is_withdrawn.any():
        return None
    heirs = np.where(is_same, rivals[best], -1)
    for claim, heir in zip(claims[is_withdrawn], heirs[is_withdrawn], strict=True):
        outcome = (
            f"is joined to {lexicon.synset_names[heir]}" if heir >= 0 else "does not fit its use"
        )
        term = lexicon.sense_spellings[lexicon.synset_starts[claim]]
        log.info(f"The definition of {term!r} {outcome}: {lexicon.definitions[claim]}")
    kept = np.ones(lexicon.synset_count, bool)
    kept[claims[is_withdrawn]] = False
    remaining = synsets.select(kept)
    np.add.at(remaining.topics, heirs[is_same], recipe.inherited * definitions[is_same])
    remaining.topics[heirs[is_same]] = unit(remaining.topics[heirs[is_same]])
    withdrawn = dict(zip(claims[is_withdrawn].tolist(), heirs[is_withdrawn].tolist(), strict=True))
    return Joining(withdraw(lexicon, withdrawn), remaining, kept, kept[lexicon.sense_synsets])


def _contests(lexicon: Lexicon) -> tuple[np.ndarray, ...]:
    """The extracted synsets of single words that have older senses; then for each such sense, the
    position of its contest and its synset."""
    claims = np.arange(lexicon.source_synsets + lexicon.user_synsets, lexicon.synset_count)
    forms = lexicon.sense_forms[lexicon.synset_starts[claims]]
    oldest = lexicon.sense_synsets[lexicon.form_senses[lexicon.form_starts[forms.clip(0)]]]
    chosen = (forms >= 0) & (lexicon.form_words[1, forms] < 0) & (oldest < lexicon.source_synsets)
    owners, entries = expand(lexicon.form_starts, forms[chosen])
    rivals = lexicon.sense_synsets[lexicon.form_senses[entries]]
    is_older = rivals < lexicon.source_synsets
    return claims[chosen], owners[is_older], rivals[is_older]


def _term_words(entries: Entries, senses: np.ndarray, words: int) -> csr_array:
    """A row for each sense, with a 1 for each trained word that is a form of it."""
    places = np.full(entries.lexicon.sense_count, -1)
    places[senses] = np.arange(len(senses))
    forms = entries.of_forms
    return table(places[entries.senses[forms]], entries.rows[forms], 1, (len(senses), words))


def _uses(words: Words, terms: csr_array, shards: Sequence[Shard]) -> tuple[np.ndarray, np.ndarray]:
    """The direction of each term's surroundings in the corpus, and the number of its mentions."""
    is_term, tokens = terms.sum(axis=0) > 0, sum(len(shard.ids) for shard in shards)
    uses, counts = (
        np.zeros((terms.shape[0], words.vectors.shape[1]), np.float32),
        np.zeros(terms.shape[0]),
    )
    for shard in shards:
        rows = words.index.rows(shard.types)[shard.ids]
        starts = np.flatnonzero(take_rows(is_term, rows))
        most = _MENTIONS * np.count_nonzero(is_term) * len(rows) / tokens
        found, sums = summed_surroundings(
            words, shard, rows, Spans(starts, starts + 1, rows[starts]), most
        )
        uses += terms[:, found] @ sums
        counts += terms @ np.bincount(rows[starts], minlength=len(is_term))
    return unit(uses), counts
