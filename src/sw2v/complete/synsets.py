"""Two vectors for every synset: what it is like, and what it stands near."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from sw2v.complete.borrowed import forms_of_synsets, translated_glosses
from sw2v.complete.evidence import Evidence
from sw2v.complete.graph import Graph
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import Recipe
from sw2v.complete.smoothing import smooth
from sw2v.complete.words import Words
from sw2v.training.trained import Trained


@dataclass(frozen=True, eq=False)
class Synsets:
    meanings: np.ndarray
    topics: np.ndarray
    """The signatures."""
    definitions: csr_array
    examples: csr_array
    """Weights over the trained words."""

    @classmethod
    def of(
        cls,
        entries: Entries,
        priors: Priors,
        graph: Graph,
        trained: Trained,
        words: Words,
        with_examples: bool,
        recipe: Recipe,
        threads: int,
    ) -> "Synsets":
        lexicon, lemmas = entries.lexicon, entries.of_lemmas
        guesses = np.exp(priors.before_vectors[lemmas])
        evidence = Evidence.gather(
            lexicon, trained, words.index, entries.rows[lemmas], guesses, with_examples
        )
        stated = evidence.definitions
        if graph.borrowed_glosses is not None:
            forms = forms_of_synsets(entries, priors.before_vectors, words.counts)
            direct, indirect = translated_glosses(graph.borrowed_glosses, forms)
            stated = stated + direct
            evidence = replace(
                evidence, definitions=stated + indirect, lemmas=evidence.lemmas + forms
            )
        blends = recipe.meanings, recipe.topics
        owns = evidence.own_vectors(words.vectors, words.units, blends, threads)
        meanings, topics = (
            smooth(own, graph, blend, evidence.doubt, lexicon.source_synsets, threads)
            for own, blend in zip(owns, blends, strict=True)
        )
        return cls(meanings, topics, stated, evidence.examples)

    def select(self, kept: np.ndarray) -> "Synsets":
        return Synsets(
            self.meanings[kept], self.topics[kept], self.definitions[kept], self.examples[kept]
        )
