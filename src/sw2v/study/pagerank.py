"""Personalised PageRank over the network, for many texts at once."""

import numpy as np
from scipy.sparse import csr_array

from sw2v.lexicon.network import Network

DAMPING = 0.85
ITERATIONS = 8
_BATCH = 32
_BATCH_CELLS = 50_000_000


class PageRank:
    """A walker steps to a random neighbour or, with probability 1 - DAMPING, restarts."""

    def __init__(self, network: Network, iterations: int = ITERATIONS) -> None:
        degrees = np.diff(network.starts)
        size = len(degrees)
        shares = (DAMPING / degrees[network.neighbours]).astype(np.float32)
        self._step = csr_array((shares, network.neighbours, network.starts), shape=(size, size))
        # Long walks forget their start, so beginning from their limit saves most iterations.
        self._limit = (degrees / max(1, degrees.sum())).astype(np.float32)
        self._iterations = iterations
        self.size = size

    def received(self, restarts: csr_array, texts: np.ndarray, synsets: np.ndarray) -> np.ndarray:
        """The rank that each `synsets[i]` gets from its neighbours in the walk of `texts[i]`.

        Row t of `restarts` says where text t's walker restarts, and sums to 1. `texts` ascend.
        A synset's own restarts are left out: they are the same for all of a word's senses.
        """
        ranks = np.zeros(len(texts), np.float32)
        batch = max(1, min(_BATCH, _BATCH_CELLS // self.size))
        for first in range(0, restarts.shape[0], batch):
            chosen = slice(*np.searchsorted(texts, [first, first + batch]))
            if chosen.start == chosen.stop:
                continue
            entries = restarts[first : first + batch].tocoo()
            walk = np.repeat(DAMPING * self._limit[:, None], entries.shape[0], axis=1)
            for _ in range(self._iterations):
                walk[entries.col, entries.row] += (1 - DAMPING) * entries.data
                walk = self._step @ walk
            ranks[chosen] = walk[synsets[chosen], texts[chosen] - first]
        return ranks
