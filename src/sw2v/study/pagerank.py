"""Personalised PageRank over the network, for many texts at once."""

import numpy as np
from scipy.sparse import csr_array

from sw2v.network.graph import Network

DAMPING = 0.85
STEPS = 4
"""On SemCor, F1 is within 0.002 of that after 20 steps."""
_BATCH = 32
_BATCH_CELLS = 50_000_000


class PageRank:
    """A walker steps to a random neighbour or, with probability 1 - DAMPING, restarts.

    Walks of up to `steps` steps (two or more) are followed exactly. Longer ones have all but
    forgotten their start, so their share is spread by degree, which is their limit.
    """

    def __init__(self, network: Network, steps: int = STEPS) -> None:
        degrees = np.diff(network.starts)
        size = len(degrees)
        shares = (DAMPING / degrees[network.neighbours]).astype(np.float32)
        self._pull = csr_array((shares, network.neighbours, network.starts), shape=(size, size))
        self._push = self._pull.T.tocsr()
        self._long_walks = DAMPING ** (steps + 1) * degrees / max(1, degrees.sum())
        self._steps = steps

    def received(self, restarts: csr_array, texts: np.ndarray, synsets: np.ndarray) -> np.ndarray:
        """The rank that each `synsets[i]` gets from its neighbours in the walk of `texts[i]`.

        Row t of `restarts` says where text t's walker restarts, and sums to 1. `texts` ascend.
        A synset's own restarts are left out: they are the same for all of a word's senses.
        """
        ranks = self._long_walks[synsets]
        restarts = ((1 - DAMPING) * restarts).astype(np.float32)
        batch = max(1, min(_BATCH, _BATCH_CELLS // restarts.shape[1]))
        for first in range(0, restarts.shape[0], batch):
            chosen = slice(*np.searchsorted(texts, [first, first + batch]))
            if chosen.start < chosen.stop:
                walks = self._before_last_step(restarts[first : first + batch])
                # The last step is needed only where a rank is asked for.
                wanted, rows = np.unique(synsets[chosen], return_inverse=True)
                ranks[chosen] += (self._pull[wanted] @ walks)[rows, texts[chosen] - first]
        return ranks

    def _before_last_step(self, restarts: csr_array) -> np.ndarray:
        """A column for each text. The first step reaches few synsets, so it is taken sparsely."""
        walks = (restarts + restarts @ self._push).T.toarray(order="C")
        entries = restarts.tocoo()
        for _ in range(self._steps - 2):
            walks = self._pull @ walks
            walks[entries.col, entries.row] += entries.data
        return walks
