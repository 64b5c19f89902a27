"""The lexicon's relations, by kind."""

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import owners
from sw2v.complete.matrices import scale_columns, share_rows, table
from sw2v.complete.recipe import Blend
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network

_UP = ("hypernym", "instance_hypernym")
_DOWN = ("hyponym", "instance_hyponym")
_ALIKE = ("similar", "also", "verb_group")
_DERIVED = ("derivation", "pertainym", "participle", "attribute")
_LABELS = ("domain_region", "has_domain_region", "exemplifies", "is_exemplified_by")
"""`British` and `slang` say nothing of a meaning."""
_TYPED = (*_UP, *_DOWN, *_ALIKE, *_DERIVED, *_LABELS, "antonym", "gloss")


class Graph:
    """For each kind of relation, a matrix whose row `i` marks the synsets that inform synset `i`.

    A glossary's synsets inform only each other, so they cannot move the source's.
    """

    def __init__(self, lexicon: Lexicon, network: Network | None) -> None:
        self._lexicon = lexicon
        self.hypernyms = self._directed(*_UP) + self._directed(*_DOWN).T
        self.hyponyms = self._inward(self.hypernyms.T)
        self.hypernyms = self._inward(self.hypernyms)
        self.alike = self._mutual(*_ALIKE)
        self.derived = self._mutual(*_DERIVED)
        self.related = self._mutual(*(n for n in lexicon.relation_names if n not in _TYPED))
        self.antonyms = self._mutual("antonym")
        listed = self._mutual(*lexicon.relation_names)
        self.degrees = np.diff(listed.indptr)
        self.network = self._mutual("gloss")
        self.borrowed_glosses: csr_array | None = None
        """Row `i` marks the senses of the words of synset `i`'s English definition."""
        if network is not None:
            if (borrowed := network.borrowed_glosses) is not None:
                self.borrowed_glosses = table(borrowed[0], borrowed[1], 1, listed.shape)
            sources, targets = owners(network.starts), network.neighbours
            # The network joins a glossary's synsets to every sense of their definitions' words.
            sources[np.maximum(sources, targets) >= lexicon.source_synsets] = -1
            self.network += table(sources, targets, 1, listed.shape) > listed

    def _directed(self, *names: str) -> csr_array:
        count = self._lexicon.synset_count
        return table(*self._lexicon.relations(*names), 1, (count, count))

    def _mutual(self, *names: str) -> csr_array:
        directed = self._directed(*names)
        return self._inward(directed + directed.T)

    def _inward(self, edges: csr_array) -> csr_array:
        entries, first = edges.tocoo(), self._lexicon.source_synsets
        rows, columns = entries.coords
        return table(
            np.where((rows < first) & (columns >= first), -1, rows), columns, 1, edges.shape
        )

    def transitions(self, blend: Blend) -> csr_array:
        """Each synset's weights for its neighbours, which add up to 1."""
        typed = (
            (blend.hypernyms, self.hypernyms),
            (blend.hyponyms, self.hyponyms),
            (blend.alike, self.alike),
            (blend.derived, self.derived),
            (blend.related, self.related),
        )
        # Thousands of definitions mention `person`, which therefore says little about each.
        specific = scale_columns(self.network, (1 + np.diff(self.network.indptr)) ** -0.75)
        weights = blend.network * share_rows(specific)
        for weight, edges in typed:
            # A hundred hyponyms count ten times as much as one.
            weights += weight * share_rows(edges, 0.5)
        return share_rows(weights)

    def opposites(self, indirect: bool) -> csr_array:
        """Weights for each synset's antonyms and, if `indirect`, for those of synsets like it."""
        return share_rows(self.antonyms + self.alike @ self.antonyms if indirect else self.antonyms)
