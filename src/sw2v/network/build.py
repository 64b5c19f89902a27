"""A lexicon's network, from every source of edges."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sw2v.arrays import owners
from sw2v.config.sections.network import NetworkSettings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.edge_files import read_edges
from sw2v.network.glossary_edges import glossary_edges
from sw2v.network.glosses import borrowed_gloss_edges, gloss_edges
from sw2v.network.graph import Network

log = logging.getLogger(__name__)


def build_network(
    lexicon: Lexicon,
    settings: NetworkSettings,
    edge_files: Sequence[str | Path] | None = None,
    source: Network | None = None,
) -> Network:
    """The lexicon's relations, gloss edges and further edges.

    `edge_files` stands for `settings.edges` once catalogue names have become paths. `source`
    is the network of the lexicon without a glossary's senses, which saves reading its glosses.
    """
    edges = [(lexicon.relation_sources, lexicon.relation_targets)]
    for path in settings.edges if edge_files is None else edge_files:
        edges.append(read_edges(Path(path), lexicon))
    borrowed = None
    if source is not None:
        edges.append((owners(source.starts), source.neighbours))
        borrowed = source.borrowed_glosses
    elif settings.gloss_edges != "none":
        ordered = settings.gloss_edges == "first"
        edges.append(gloss_edges(lexicon, ordered))
        if lexicon.borrowed:
            borrowed = borrowed_gloss_edges(ordered)
            edges.append((borrowed[0], borrowed[1]))
    if lexicon.synset_count > lexicon.source_synsets:
        edges.append(glossary_edges(lexicon))
    network = replace(Network.of(lexicon.synset_count, *edges), borrowed_glosses=borrowed)
    log.info(f"{len(network.neighbours) // 2:,} edges join {lexicon.synset_count:,} synsets")
    return network
