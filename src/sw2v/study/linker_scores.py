"""How right each linker is on sense-tagged text."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import numpy as np

from sw2v.arrays import expand
from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.sections.text import TextSettings
from sw2v.config.study_variants import (
    BACKOFF,
    EVERY_CANDIDATE,
    NO_BACKOFF,
    TOP_RANKED,
    UNITS,
    swept,
)
from sw2v.connect.assemble import Linked, assemble_links
from sw2v.connect.links import Links
from sw2v.connect.shallow import connect
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.corpus.shard import Shard
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.datasets import TaggedText
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.scoring import Measures, Scorer
from sw2v.evaluate.statistics import ratio
from sw2v.evaluate.suite import answer_keys
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher
from sw2v.network.graph import Network
from sw2v.study.graph_linker import GraphLinker
from sw2v.study.pagerank import PageRank
from sw2v.text.tokeniser import tokenise


def score_pagerank(
    lexicon: Lexicon, network: Network, settings: EvaluationSettings
) -> Iterator[Metric]:
    """PageRank's all-words F1, given each instance's lemma and part of speech."""
    pagerank = PageRank(network)
    for key in answer_keys(settings, lexicon):
        shard, tokens = align(key.data, lexicon.lowercase)
        owners = np.repeat(np.arange(len(tokens)), [len(senses) for senses in key.candidates])
        linker = GraphLinker(shard, lexicon, pagerank)
        choice = linker.choose(tokens, owners, np.concatenate(key.candidates))
        for system, senses in zip((TOP_RANKED, NO_BACKOFF, BACKOFF), choice, strict=True):
            scorer = Scorer(system, settings)
            yield from scorer.senses("wsd", key.data, key.right(senses), senses >= 0)


def sweep(
    lexicon: Lexicon,
    networks: Mapping[str, Network],
    deltas: Sequence[float],
    settings: EvaluationSettings,
) -> Iterator[Metric]:
    """Precision and recall of shallow links on SemCor, and the share of its text that is linked."""
    semcor = [name for name in settings.benchmarks if name == "semcor"]
    for key in answer_keys(settings.model_copy(update={"benchmarks": semcor}), lexicon):
        shard, tokens = align(key.data, lexicon.lowercase)
        for name, unit, delta in product(networks, UNITS, deltas):
            links = connect(shard, lexicon, networks[name], ConnectSettings(delta=delta, unit=unit))
            yield from _score_links(Scorer(swept(name, unit, delta), settings), links, tokens, key)
        every = link_every_candidate(shard, lexicon)
        yield from _score_links(Scorer(EVERY_CANDIDATE, settings), every, tokens, key)


def link_every_candidate(shard: Shard, lexicon: Lexicon) -> Links:
    """The sweep's baseline. Tied links share their credit, so it scores as a random choice does."""
    mentions = Matcher(lexicon, shard.types).find(shard.ids, shard.joined, content_only=True)
    longest = mentions.longest()
    owners, entries = expand(lexicon.form_starts, longest.forms)
    linked = Linked(longest.starts[owners], longest.lengths[owners], lexicon.form_senses[entries])
    return assemble_links(shard, mentions, linked)


def _score_links(
    scorer: Scorer, links: Links, tokens: np.ndarray, key: AnswerKey
) -> Iterator[Metric]:
    credit, linked = link_credit(links, tokens, key)
    measures: Measures = {
        "precision": (ratio, credit, linked),
        "recall": (ratio, credit, np.ones(len(credit))),
    }
    yield from scorer.rows("links", key.data, measures, linked)
    share = links.statistics["linked_tokens"] / links.statistics["tokens"]
    yield Metric(scorer.system, "links", key.data.name, "linked", share)


def align(data: TaggedText, lowercase: bool) -> tuple[Shard, np.ndarray]:
    """The documents as a corpus, and the first token of each instance in it."""
    lines, line_starts, places = [], [0], []
    document, document_start = None, 0
    for word in data.occurrences:
        if word.text is not document:
            document, document_start = word.text, line_starts[-1]
            for line in document.split("\n"):
                lines.append(line)
                line_starts.append(line_starts[-1] + len(line) + 1)
        places.append(document_start + word.start)
    tokens = tokenise(lines, lowercase)
    ends = tokens.ends + np.repeat(line_starts[:-1], np.diff(tokens.text_starts))
    paragraphs = [Paragraph(line, data.name, number, 0) for number, line in enumerate(lines, 1)]
    shard = shard_of(paragraphs, TextSettings(lowercase=lowercase))
    return shard, np.searchsorted(ends, places, "right").clip(max=len(ends) - 1)


def link_credit(links: Links, tokens: np.ndarray, key: AnswerKey) -> tuple[np.ndarray, np.ndarray]:
    """For each instance, the share of its token's links that are right, and whether it has any."""
    lengths = np.array([word.count(" ") + 1 for word in links.words])[links.tokens]
    joined = np.searchsorted(lengths.cumsum(), tokens, "right")
    firsts, ends = (np.searchsorted(links.link_tokens, joined, side) for side in ("left", "right"))
    synsets = key.lexicon.sense_synsets[links.link_senses].tolist()
    credit = [
        sum(synset in gold for synset in synsets[first:end]) / max(1, end - first)
        for first, end, gold in zip(firsts.tolist(), ends.tolist(), key.synsets, strict=True)
    ]
    return np.array(credit), ends > firsts
