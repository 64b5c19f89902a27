"""Choosing a sense for each word of a definition."""

import numpy as np

from sw2v.lexicon.arrays import best_of_each
from sw2v.lexicon.gloss_kernels import are_joined
from sw2v.lexicon.gloss_words import GlossWords
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.network import Edges, Network
from sw2v.lexicon.signatures import Signatures

# Chosen by agreement with SemCor's counts, as were the two rounds of voting.
_OVERLAP_FLOOR = 0.01
_VOTE_FLOOR = 0.1
_ROUNDS = 2
_RELATED_BONUS = 1000


def gloss_edges(lexicon: Lexicon, ordered: bool) -> Edges:
    """An edge from each of the source's synsets to one sense of each word of its definition."""
    count = lexicon.source_synsets
    if not lexicon.definitions.starts[count]:
        return np.zeros(0, np.int32), np.zeros(0, np.int32)
    words = GlossWords.read(lexicon, count)
    sources, targets = lexicon.relation_sources, lexicon.relation_targets
    original = (sources < count) & (targets < count)
    network = Network.of(count, (sources[original], targets[original]))
    owners = words.owners[words.candidate_mentions]
    synsets = lexicon.sense_synsets[words.candidate_senses]
    # A word that names a synset's own hypernym or part means that, whatever its first sense is.
    related = are_joined(network.starts, network.neighbours, owners, synsets)
    if ordered:
        scores = (
            words.fit
            * (1 + _RELATED_BONUS * related)
            * order_prior(lexicon)[words.candidate_senses]
        )
    else:
        forms = words.mentions.forms[words.candidate_mentions]
        overlaps = Signatures(lexicon, words, network).overlaps(owners, synsets, forms)
        evidence = words.fit * (overlaps + _OVERLAP_FLOOR + related)
        prior = degree_prior(lexicon, network)[words.candidate_senses]
        scores = evidence * vote(words.candidate_mentions, words.candidate_senses, evidence * prior)
    # Ties go to the synset that comes first in the source's files, which owes nothing to order.
    return words.owners, synsets[best_of_each(words.candidate_mentions, scores)]


def order_prior(lexicon: Lexicon) -> np.ndarray:
    """A weight for each sense that falls with its rank and compares parts of speech."""
    return (lexicon.sense_tag_counts + 1 / (2 + lexicon.sense_ranks)).astype(np.float32)


def degree_prior(lexicon: Lexicon, network: Network) -> np.ndarray:
    """A weight for each sense of the network's synsets: common meanings have more relations."""
    degrees = np.diff(network.starts)
    return np.sqrt(1 + degrees)[lexicon.sense_synsets[: lexicon.synset_starts[len(degrees)]]]


def vote(mentions: np.ndarray, senses: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each candidate, how often its sense is meant in all these mentions.

    Each mention splits one vote by its candidates' weights, then again in light of the totals.
    """
    totals = np.ones(len(senses))
    for _ in range(_ROUNDS):
        shares = weights * totals
        shares /= np.bincount(mentions, shares)[mentions]
        totals = np.bincount(senses, shares)[senses] + _VOTE_FLOOR
    return totals
