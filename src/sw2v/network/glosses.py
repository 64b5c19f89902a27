"""Choosing a sense for each word of a definition."""

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.io.memory import require_memory
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.gloss_kernels import are_joined
from sw2v.network.gloss_words import GlossWords
from sw2v.network.graph import Edges, Network
from sw2v.network.signatures import Signatures

# Chosen on SemCor.
_OVERLAP_FLOOR = 0.01
_VOTE_FLOOR = 0.1
_ROUNDS = 2
_USER_PRIOR = 1000


def gloss_edges(lexicon: Lexicon, ordered: bool) -> Edges:
    """An edge from each of the source's synsets to one sense of each word of its definition."""
    if not lexicon.own_definitions.starts[lexicon.source_synsets]:
        return np.zeros(0, np.int32), np.zeros(0, np.int32)
    glosses = Glosses(lexicon, lexicon.source_synsets)
    return glosses.words.owners, glosses.resolve(ordered)


def borrowed_gloss_edges(ordered: bool) -> np.ndarray:
    """WordNet's, whose synsets have the same positions in a lexicon that borrows them."""
    return np.array(gloss_edges(compile_lexicon("wordnet"), ordered), np.int32)


def _check_memory(lexicon: Lexicon) -> None:
    """Each synset's signature holds its neighbours' words. The factors are measured on WordNet."""
    text = len(lexicon.own_definitions.data) + len(lexicon.sense_spellings.data)
    require_memory(
        text * (30 + 6 * len(lexicon.relation_types) / lexicon.synset_count),
        f"Reading the definitions of {lexicon.title}",
        "Set network.gloss_edges to none and new_senses to false.",
    )


class Glosses:
    """The definitions of a lexicon's first `count` synsets, and evidence on their words' senses."""

    def __init__(self, lexicon: Lexicon, count: int) -> None:
        _check_memory(lexicon)
        self.lexicon = lexicon
        self.words = words = GlossWords.read(lexicon, count)
        sources, targets = lexicon.relation_sources, lexicon.relation_targets
        within = (sources < count) & (targets < count)
        self.network = Network.of(count, (sources[within], targets[within]))
        self.signatures = Signatures(lexicon, words, self.network)
        self.owners = words.owners[words.candidate_mentions]
        """For each candidate, the synset that is being defined."""
        self.synsets = lexicon.sense_synsets[words.candidate_senses]
        self.overlaps = self.signatures.overlaps(
            self.owners, self.synsets, words.mentions.forms[words.candidate_mentions]
        )

    def resolve(self, ordered: bool) -> np.ndarray:
        """The likeliest synset of each mention.

        Each mention splits a vote among its candidates by evidence and prior, then again in light
        of the totals. Ties go to the synset that stands first in the source, whatever its rank.
        """
        mentions, senses = self.words.candidate_mentions, self.words.candidate_senses
        related = are_joined(
            self.network.starts, self.network.neighbours, self.owners, self.synsets
        )
        evidence = self.words.fit * (self.overlaps + _OVERLAP_FLOOR + related)
        prior = self._prior(ordered)[senses]
        votes = np.ones(1)
        for _ in range(_ROUNDS):
            shares = evidence * prior * votes
            shares /= np.bincount(mentions, shares)[mentions]
            votes = (np.bincount(senses, shares) + _VOTE_FLOOR)[senses]
        return self.synsets[best_of_each(mentions, evidence * votes)]

    def _prior(self, ordered: bool) -> np.ndarray:
        """A weight for each sense: by its count and rank, or else by how many relations it has."""
        lexicon = self.lexicon
        senses = slice(lexicon.synset_starts[self.words.synsets])
        synsets = lexicon.sense_synsets[senses]
        if ordered:
            prior = lexicon.sense_tag_counts[senses] + 1 / (1 + lexicon.sense_ranks[senses])
        else:
            prior = np.sqrt(1 + np.diff(self.network.starts))[synsets]
        prior[lexicon.is_users(synsets)] = _USER_PRIOR
        return prior
