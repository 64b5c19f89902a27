"""The corpus decides its senses: from the lexicon's priors and a census to the corpus's own."""

from dataclasses import replace

import numpy as np

from sw2v.arrays import best_of_each, log_softmax
from sw2v.complete.census import Census
from sw2v.complete.priors import Entries, log_shares, settle
from sw2v.complete.recipe import Adaptation
from sw2v.model.tagger import Tagger


def adapt(
    entries: Entries, tagger: Tagger, census: Census, say: np.ndarray, recipe: Adaptation
) -> Tagger:
    """The tagger with the corpus's priors, counts and shares.

    `say` is, from 0 to 1, how far enough mentions of each entry's lexeme overrule the lexicon.
    """
    lexeme_priors, subgroups = tagger.lexeme_priors, entries.subgroups
    assert lexeme_priors is not None
    mentions, fits = pooled_fits(entries, tagger, census)
    trust = say * mentions / (mentions + recipe.half_trusted)
    priors = settle(
        entries, (1 - recipe.forgetting * trust) * tagger.priors + recipe.fit * trust * fits
    )

    # One round of expectation maximisation. More would let a common sense swallow the rest.
    expected = np.zeros(len(priors))
    for clues in census.clues:
        expected += np.bincount(
            clues.entries, clues.probabilities(priors, lexeme_priors), len(priors)
        )
    of_senses = np.bincount(entries.senses, expected)[entries.senses]
    tagged = np.log(of_senses + recipe.prior_mentions * np.exp(priors, dtype=float))
    priors = settle(entries, priors + recipe.recount * trust * (tagged - priors))
    priors = np.logaddexp(priors + np.log1p(-recipe.kept), tagger.priors + np.log(recipe.kept))
    priors = priors.astype(np.float32)
    of_lexemes = np.bincount(subgroups, expected)[subgroups]
    of_form = np.bincount(entries.groups, expected * say)[entries.groups]
    # Tags feed on their own errors, so a general corpus leaves the parts of speech as they are.
    weight = of_form / np.bincount(entries.groups, expected).clip(1e-9)[entries.groups]
    tagged = log_shares(entries, of_lexemes + recipe.prior_mentions * np.exp(lexeme_priors))
    mixed = log_shares(entries, np.exp(lexeme_priors + weight * (tagged - lexeme_priors)))
    lexeme_priors = log_shares(entries, np.exp(mixed) + recipe.least_lexeme)

    likely = np.exp(priors + lexeme_priors, dtype=float)
    counts = _tag_counts(entries, census, priors, lexeme_priors)
    # The prior counts as one mention, so it orders only senses with equal counts.
    shares = log_softmax(np.log(counts + likely), entries.groups).astype(np.float32)
    return replace(tagger, priors=priors, lexeme_priors=lexeme_priors, counts=counts, shares=shares)


def pooled_fits(entries: Entries, tagger: Tagger, census: Census) -> tuple[np.ndarray, np.ndarray]:
    """For each entry, how many of its lexeme's mentions were read, and its mean fit to them."""
    assert tagger.lexeme_priors is not None
    count = entries.lexicon.sense_count
    mentions, fits = np.zeros((2, count))
    for clues in census.clues:
        scores = tagger.priors[clues.entries] + clues.of_sense
        chances = clues.lexeme_chances(scores, tagger.lexeme_priors)
        mentions += np.bincount(clues.senses, chances, count)
        fits += np.bincount(clues.senses, chances * clues.fits, count)
    return mentions[entries.senses], (fits / mentions.clip(1e-9))[entries.senses]


def _tag_counts(
    entries: Entries, census: Census, priors: np.ndarray, lexeme_priors: np.ndarray
) -> np.ndarray:
    """The mentions tagged with each entry. A lemma, as a form too, counts all its inflections."""
    lexicon, forms = entries.lexicon, entries.of_forms
    groups, senses = entries.groups[forms], entries.senses[forms]
    tags = np.zeros(len(groups))
    for clues in census.clues:
        best = best_of_each(clues.owners, clues.probabilities(priors, lexeme_priors))
        tags += np.bincount(clues.entries[best], minlength=len(tags))
    # Mentions that were not read go as their form's others did, or else to its likeliest sense.
    tags[best_of_each(groups, (priors + lexeme_priors)[forms])] += np.bincount(groups, tags) == 0
    tags *= (census.form_counts / np.bincount(groups, tags))[groups]
    of_senses = np.bincount(senses, tags, lexicon.sense_count)
    of_forms = np.where(lexicon.sense_forms[senses] == groups, of_senses[senses], tags)
    return np.rint(np.concatenate([of_forms, of_senses])).astype(np.int64)
