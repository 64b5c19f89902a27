import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.errors import InputError
from sw2v.network.graph import Network

PHRASES = [
    "bank",
    "savings bank",
    "river",
    "stream",
    "water",
    "fish",
    "school",
    "shoal",
    "money",
    "loan",
    "interest",
    "interest rate",
    "rate of interest",
    "rate",
    "ice",
    "cream",
    "ice cream",
    "cold",
    "pay in",
    "in",
    "the",
    "of",
    "zebra",
]


def shard_from(*texts):
    paragraphs = [Paragraph(text, "text.txt", line, 0) for line, text in enumerate(texts, 1)]
    return shard_of(paragraphs, TextSettings())


def linked_words(links, lexicon):
    """Each token of the linked text, with the names of its synsets."""
    names = [lexicon.synset_names[synset] for synset in lexicon.sense_synsets[links.link_senses]]
    words = [(links.words[word], set()) for word in links.tokens]
    for token, name in zip(links.link_tokens, names, strict=True):
        words[token][1].add(name)
    return words


def algorithm_1(tokens, lexicon, network, delta):
    """The paper's pseudocode, then the rule for overlaps."""
    mentions, candidates = [], {}
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + 3, len(tokens)) + 1):
            word = " ".join(tokens[start:end])
            form = lexicon.forms.find(word)
            if form >= 0 and lexicon.form_is_content[form]:
                mentions.append((start, end, word))
                candidates[word] = set(lexicon.sense_synsets[lexicon.senses_of_form(form)].tolist())
    threshold = (len(set().union(*candidates.values())) + len(tokens)) / (2 * delta)

    scored = []
    for start, end, word in mentions:
        others = set().union(*(synsets for other, synsets in candidates.items() if other != word))
        scores = {s: len(others & set(network.neighbours_of(s).tolist())) for s in candidates[word]}
        best = max(scores.values())
        if best >= threshold:
            winners = {lexicon.synset_names[s] for s, score in scores.items() if score == best}
            scored.append((-best, start - end, start, end, word, winners))

    result = {at: (token, set()) for at, token in enumerate(tokens)}
    free = set(result)
    for *_, start, end, word, winners in sorted(scored):
        if free >= set(range(start, end)):
            free -= set(range(start, end))
            result = {at: entry for at, entry in result.items() if not start < at < end}
            result[start] = word, winners
    return list(result.values())


@settings(deadline=None, derandomize=True, max_examples=200)
@given(
    texts=st.lists(st.lists(st.sampled_from(PHRASES), min_size=1, max_size=12), min_size=1),
    delta=st.sampled_from([2, 5, 10, 100]),
    seed=st.integers(0, 1000),
    edges=st.integers(0, 200),
)
def test_links_equal_the_papers_algorithm_on_any_graph(tiny_lexicon, texts, delta, seed, edges):
    synsets = tiny_lexicon.synset_count
    network = Network.of(synsets, np.random.default_rng(seed).integers(synsets, size=(2, edges)))
    texts = [" ".join(text) for text in texts]
    links = connect(shard_from(*texts), tiny_lexicon, network, ConnectSettings(delta=delta))

    expected = [algorithm_1(text.split(), tiny_lexicon, network, delta) for text in texts]
    words = [word for text in expected for word in text]
    assert linked_words(links, tiny_lexicon) == words
    assert np.diff(links.paragraph_starts).tolist() == list(map(len, expected))
    assert links.statistics["tokens"] == len(" ".join(texts).split())
    assert links.statistics["linked_tokens"] == sum(len(w.split()) for w, found in words if found)


def test_links_equal_the_papers_algorithm_on_wordnet(wordnet_lexicon, wordnet_network):
    text = (
        "the boats were tied to the bank of the river where schools of fish swam under the slope "
        "while a savings bank raised the interest rate on loans and deposits of money in new york"
    )
    links = connect(shard_from(text), wordnet_lexicon, wordnet_network, ConnectSettings())
    expected = algorithm_1(text.split(), wordnet_lexicon, wordnet_network, 100)
    assert linked_words(links, wordnet_lexicon) == expected
    assert links.statistics["linked_mentions"] >= 5


@pytest.mark.parametrize(
    ("unit", "senses"), [("paragraph", {"bank.n.01"}), ("sentence", set())], ids=str
)
def test_senses_support_each_other_within_the_unit(tiny_lexicon, tiny_network, unit, senses):
    shard = shard_from("The bank was steep. The river was wide.", "Money talks.")
    links = connect(shard, tiny_lexicon, tiny_network, ConnectSettings(unit=unit))
    assert dict(linked_words(links, tiny_lexicon))["bank"] == senses


def test_a_corpus_on_one_line_still_gets_senses(tiny_lexicon, tiny_network):
    shard = shard_from("the bank of the river " * 4000)
    links = connect(shard, tiny_lexicon, tiny_network, ConnectSettings(delta=200))
    assert (len(links.tokens), links.statistics["linked_tokens"]) == (20_000, 8000)


def test_annotations_are_kept_and_only_other_paragraphs_are_linked(tiny_lexicon, tiny_network):
    shard = shard_from(
        "river bank%&$bank.n.02%&$bank.v.01 ice_cream%&$ice_cream.n.01", "river bank"
    )
    links = connect(shard, tiny_lexicon, tiny_network, ConnectSettings())
    assert linked_words(links, tiny_lexicon) == [
        ("river", set()),
        ("bank", {"bank.n.02", "bank.v.01"}),
        ("ice cream", {"ice_cream.n.01"}),
        ("river", {"river.n.01"}),
        ("bank", {"bank.n.01"}),
    ]


def test_an_unknown_label_is_reported_with_its_line(tiny_lexicon, tiny_network):
    with pytest.raises(InputError, match=r"text\.txt, line 2: the label 'bn:1n'"):
        connect(shard_from("river", "bank%&$bn:1n"), tiny_lexicon, tiny_network, ConnectSettings())
