import numpy as np
import pytest
from scipy.sparse import csr_array

from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.links import Links
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.evaluate.answer_key import AnswerKey
from sw2v.evaluate.datasets import TaggedText
from sw2v.model.results import Occurrence
from sw2v.network.graph import Network
from sw2v.study.graph_linker import GraphLinker
from sw2v.study.linker_scores import align, link_credit, link_every_candidate
from sw2v.study.linker_trial import link_three_ways, read_costs, sample
from sw2v.study.pagerank import DAMPING, PageRank


def shard(*lines):
    return shard_of([Paragraph(line, "text", 1, 0) for line in lines], TextSettings())


def linked(links, lexicon):
    return [
        (links.words[links.tokens[token]], lexicon.synset_names[lexicon.sense_synsets[sense]])
        for token, sense in zip(links.link_tokens, links.link_senses, strict=True)
    ]


@pytest.mark.parametrize("steps", [2, 4, 100])
def test_pagerank_sums_the_walks_and_converges_to_the_exact_solution(steps):
    random, size, texts = np.random.default_rng(0), 30, 70
    ring = np.arange(size), (np.arange(size) + 1) % size
    network = Network.of(size, ring, tuple(random.integers(size, size=(2, 40))))
    joined = np.array([np.isin(range(size), network.neighbours_of(i)) for i in range(size)])
    step = DAMPING * joined / joined.sum(axis=0)
    restarts = random.multinomial(4, np.ones(size) / size, texts) / 4
    sources = (1 - DAMPING) * restarts.T
    if steps == 100:
        expected = np.linalg.solve(np.eye(size) - step, sources) - sources
    else:
        expected = sum(np.linalg.matrix_power(step, k) @ sources for k in range(1, steps + 1))
        expected += DAMPING ** (steps + 1) * joined.sum(axis=0)[:, None] / joined.sum()
    rows, synsets = np.nonzero(random.random((texts, size)) < 0.2)
    ranks = PageRank(network, steps).received(csr_array(restarts), rows, synsets)
    np.testing.assert_allclose(ranks, expected[synsets, rows], rtol=1e-4)


def test_each_paragraph_has_a_walk_of_its_own(tiny_lexicon, tiny_network):
    text = shard("A school of fish in water.", "Of the.", "The school has a teacher.")
    for links in GraphLinker(text, tiny_lexicon, PageRank(tiny_network)).link():
        schools = [synset for word, synset in linked(links, tiny_lexicon) if word == "school"]
        assert schools == ["school.n.02", "school.n.01"]


def test_a_tie_backs_off_to_the_first_sense_or_stays_unlinked(tiny_lexicon):
    schools = [tiny_lexicon.find_synset(name) for name in ("school.n.01", "school.n.02")]
    network = Network.of(tiny_lexicon.synset_count, (schools[:1], schools[1:]))
    linker = GraphLinker(shard("Ice cream at school."), tiny_lexicon, PageRank(network))
    backed_off, confident = (linked(links, tiny_lexicon) for links in linker.link())
    assert backed_off == [("ice cream", "ice_cream.n.01"), ("school", "school.n.01")]
    assert confident == backed_off[:1]


def test_tied_links_share_an_instances_credit(tiny_lexicon):
    documents = ["Ice cream, then.\nA savings bank and a school.", "The inch."]
    words = [
        Occurrence(text, text.index(word), text.index(word) + len(word))
        for text, word in zip(
            [*documents[:1] * 3, *documents[1:] * 2],
            ["Ice cream", "savings bank", "school", "The", "inch"],
            strict=True,
        )
    ]
    keys = [["ice_cream.n.01"], ["bank.n.01"], ["school.n.02"], ["inch.n.01"], ["inch.n.01"]]
    data = TaggedText("text", np.ones(5, bool), words, keys, np.full(5, "text"))
    text, tokens = align(data, lowercase=True)
    links = link_every_candidate(text, tiny_lexicon)
    credit, has_links = link_credit(links, tokens, AnswerKey(data, tiny_lexicon))
    assert credit.tolist() == [1, 0, 0.5, 0, 1]
    assert has_links.tolist() == [True, True, True, False, True]


def test_all_linkers_get_the_same_whole_sentences(tiny_lexicon, tiny_network, tmp_path):
    text = shard("The bank has money. The river has fish.", "The school has a teacher.")
    size = len(text.ids)
    parts = list(sample([text, text, text], size + 2))
    assert [len(part.ids) for part in parts] == [size, text.sentence_starts[1]]
    link_three_ways(parts, tiny_lexicon, tiny_network, ConnectSettings(), tmp_path / "links")
    for linker, cost in read_costs(tmp_path / "links").items():
        assert cost["tokens"] == size + text.sentence_starts[1]
        last = linked(Links.load(tmp_path / "links" / linker / "0001"), tiny_lexicon)
        assert ("money", "money.n.01") in last and ("fish", "fish.n.01") not in last
