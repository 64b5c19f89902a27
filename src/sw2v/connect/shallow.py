"""Shallow word-sense connectivity: a mention gets its senses best connected within its text."""

import logging

import numpy as np

from sw2v.config.sections.connect import ConnectSettings
from sw2v.connect import kernels
from sw2v.connect.annotated import annotated_links
from sw2v.connect.assemble import Linked, assemble_links
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher, Mentions
from sw2v.network.graph import Network

log = logging.getLogger(__name__)

MAX_TEXT = 1000
PIECE = 200
"""The threshold grows with a text's length until nothing passes it, so a text of more than
MAX_TEXT tokens is cut into even pieces of at most this many."""


def connect(shard: Shard, lexicon: Lexicon, network: Network, settings: ConnectSettings) -> Links:
    """Link a shard. A paragraph that carries annotations keeps those and gets no others."""
    mentions = Matcher(lexicon, shard.types).find(shard.ids, shard.joined, content_only=True)
    units = shard.paragraph_starts if settings.unit == "paragraph" else shard.sentence_starts
    linked = link_mentions(mentions, _cut_long_texts(units), lexicon, network, settings.delta)
    if len(shard.annotated_tokens):
        linked = _prefer(annotated_links(shard, lexicon), linked, shard.paragraph_starts)
    links = assemble_links(shard, mentions, linked)
    tokens, with_senses = links.statistics["tokens"], links.statistics["linked_tokens"]
    log.info("%.1f%% of %s tokens got senses.", 100 * with_senses / (tokens or 1), f"{tokens:,}")
    return links


def link_mentions(
    mentions: Mentions, text_starts: np.ndarray, lexicon: Lexicon, network: Network, delta: float
) -> Linked:
    """Algorithm 1 on each text; `text_starts` holds their first tokens, then the token count."""
    scores, spans, winners = kernels.best_candidates(
        mentions.forms,
        np.searchsorted(mentions.starts, text_starts),
        np.diff(text_starts),
        np.array(lexicon.form_starts),
        lexicon.sense_synsets[lexicon.form_senses].astype(np.uint32),
        *kernels.orient(network.starts, network.neighbours),
        float(delta),
    )
    chosen = np.flatnonzero(scores)
    chosen = chosen[
        kernels.settle_overlaps(mentions.starts[chosen], mentions.lengths[chosen], scores[chosen])
    ]
    first, end = spans[chosen].T
    ties = end - first
    positions = np.arange(ties.sum()) + np.repeat(end - ties.cumsum(), ties)
    chosen = np.repeat(chosen, ties)
    senses = lexicon.form_senses[winners[positions]]
    return Linked(mentions.starts[chosen], mentions.lengths[chosen], senses)


def _cut_long_texts(starts: np.ndarray) -> np.ndarray:
    lengths = np.diff(starts)
    cuts = [
        np.linspace(starts[text], starts[text + 1], -(-lengths[text] // PIECE), endpoint=False)[1:]
        for text in np.flatnonzero(lengths > MAX_TEXT)
    ]
    return np.sort(np.concatenate([starts, *cuts]).astype(np.int64))


def _prefer(given: Linked, found: Linked, paragraph_starts: np.ndarray) -> Linked:
    given_in, found_in = (
        np.searchsorted(paragraph_starts, links.starts, "right") for links in (given, found)
    )
    free = ~np.isin(found_in, given_in)
    columns = [np.concatenate([a, b[free]]) for a, b in zip(given, found, strict=True)]
    order = np.argsort(columns[0], kind="stable")
    return Linked(*(column[order] for column in columns))
