"""The undirected graph over synsets that connectivity reads."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.settings import NetworkSettings
from sw2v.storage import Stored

log = logging.getLogger(__name__)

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


def build_network(
    lexicon: Lexicon, settings: NetworkSettings, edge_files: Sequence[str | Path] | None = None
) -> Network:
    """The lexicon's relations, gloss edges and further edges.

    `edge_files` stands for `settings.edges` once catalogue names have become paths.
    """
    # Imported late, so that loading a network needs numpy alone.
    from sw2v.lexicon.edge_files import read_edges
    from sw2v.lexicon.glossary_edges import glossary_edges
    from sw2v.lexicon.glosses import gloss_edges

    edges = [(lexicon.relation_sources, lexicon.relation_targets)]
    for path in settings.edges if edge_files is None else edge_files:
        edges.append(read_edges(Path(path), lexicon))
    if settings.gloss_edges != "none":
        edges.append(gloss_edges(lexicon, ordered=settings.gloss_edges == "first"))
    if lexicon.synset_count > lexicon.source_synsets:
        edges.append(glossary_edges(lexicon))
    network = Network.of(lexicon.synset_count, *edges)
    log.info(f"{len(network.neighbours) // 2:,} edges join {lexicon.synset_count:,} synsets")
    return network
