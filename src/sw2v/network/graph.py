"""The undirected graph over synsets that connectivity reads."""

from dataclasses import dataclass

import numpy as np

from sw2v.io.storage import Stored

Edges = tuple[np.ndarray, np.ndarray]
"""Source and target synsets."""


@dataclass(frozen=True, eq=False)
class Network(Stored):
    """Synset `i` is joined to `neighbours[starts[i]:starts[i + 1]]`, sorted and without `i`."""

    KIND = "network"

    starts: np.ndarray
    """int64."""
    neighbours: np.ndarray
    """int32. Every edge stands at both of its ends."""
    borrowed_glosses: np.ndarray | None = None
    """For a lexicon that borrows them, WordNet's gloss edges: a row of sources, one of targets."""

    @classmethod
    def of(cls, synsets: int, *edges: Edges) -> "Network":
        """Join edges that may have a direction, repeats and loops."""
        from scipy.sparse import csr_array

        sources, targets = (
            np.concatenate(ends, dtype=np.int32) for ends in zip(*edges, strict=True)
        )
        directed = csr_array((sources != targets, (sources, targets)), shape=(synsets, synsets))
        del sources, targets
        # A sum leaves out the loops, which are False.
        graph = directed + directed.T
        return cls(graph.indptr.astype(np.int64), graph.indices.astype(np.int32, copy=False))

    def neighbours_of(self, synset: int) -> np.ndarray:
        return self.neighbours[self.starts[synset] : self.starts[synset + 1]]
