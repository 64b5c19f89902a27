from dataclasses import replace

import numpy as np
import pytest

from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.glossary.entries import Entry, read_glossary
from sw2v.lexicon.matcher import Matcher
from sw2v.network.glossary_edges import glossary_edges
from sw2v.network.graph import Network
from sw2v.new_senses.add import add_senses
from sw2v.new_senses.choice import choose_entries
from sw2v.text.tokeniser import tokenise


def found(term, definition, score=0.9, line=1, **fields):
    sentence = f"A {term} is {definition}."
    return Entry(term, definition, score, "text.txt", line, sentence, **fields)


def new_names(lexicon):
    return list(lexicon.synset_names)[lexicon.source_synsets :]


def related(lexicon, name, relation):
    sources, targets = lexicon.relations(relation)
    return {lexicon.synset_names[t] for t in targets[sources == lexicon.find_synset(name)]}


OWN = [
    Entry(
        "kernel",
        "a function that computes the similarity of two examples as an inner product in a "
        "feature space",
    ),
    Entry("dog", "a member of the genus Canis that has been domesticated by man since prehistory"),
]
EXTRACTED = [
    found("treebank", "a corpus of sentences annotated with syntactic trees"),
    found("tree adjoining grammar", "a grammar that rewrites trees", variants=("TAG", "LTAG")),
    found("transformer", "a neural network that is built from layers of attention"),
    found("photosynthesis", "the process by which plants use radiant energy to make compounds"),
    found("Wanted", "a thriller film directed by Timur Bekmambetov"),
    found("computer", "the villain of this story"),
    found("machine translation", "the subject of this book"),
]


@pytest.fixture(scope="module")
def enlarged(wordnet_lexicon):
    return add_senses(wordnet_lexicon, EXTRACTED, OWN)


def test_known_phrases_and_repeated_glosses_are_joined_at_once(enlarged):
    assert new_names(enlarged) == [
        "kernel.n.04",
        "treebank.n.01",
        "tree_adjoining_grammar.n.01",
        "transformer.n.02",
        "photosynthesis.n.02",
        "wanted.n.01",
        "computer.n.03",
    ]
    joined = {join["term"]: join["synset"] for join in enlarged.joined}
    assert joined == {"dog": "dog.n.01", "machine translation": "machine_translation.n.01"}


def test_wordnets_own_synsets_and_senses_stay_as_they_are(wordnet_lexicon, enlarged):
    count = wordnet_lexicon.sense_count
    assert list(enlarged.sense_keys)[:count] == list(wordnet_lexicon.sense_keys)
    assert np.array_equal(enlarged.sense_synsets[:count], wordnet_lexicon.sense_synsets)
    for name in ("kernel.n.01", "kernel.n.02", "kernel.n.03"):
        assert enlarged.find_synset(name) == wordnet_lexicon.find_synset(name)


def test_a_new_synset_is_linked_to_its_genus_and_its_definitions_words(enlarged):
    assert related(enlarged, "kernel.n.04", "hypernym") == {"function.n.01"}
    assert related(enlarged, "tree_adjoining_grammar.n.01", "hypernym") == {"grammar.n.01"}
    assert "kernel.n.04" in related(enlarged, "function.n.01", "hyponym")
    assert {"sentence.n.01", "syntactic.a.01"} <= related(enlarged, "treebank.n.01", "gloss")


def test_the_users_sense_ranks_first_and_an_extracted_one_last(enlarged):
    assert enlarged.sense_ranks[enlarged.find_sense("kernel.n.04.kernel")] == 0
    assert enlarged.sense_ranks[enlarged.find_sense("transformer.n.02.transformer")] == 1


def test_an_extracted_acronym_does_not_take_over_a_common_word(enlarged):
    senses = enlarged.synset_senses(enlarged.find_synset("tree_adjoining_grammar.n.01"))
    assert [enlarged.sense_spellings[s] for s in senses] == ["tree adjoining grammar", "LTAG"]


def test_connectivity_chooses_between_old_and_new_senses(tmp_path, enlarged, wordnet_network):
    (tmp_path / "text.txt").write_text(
        "Kernels measure the similarity of two documents without listing their features.\n"
        "The kernel is the single whole grain of a cereal such as corn.\n"
        "We read sentences from two treebanks.\n"
    )
    old = np.repeat(np.arange(enlarged.source_synsets), np.diff(wordnet_network.starts))
    network = Network.of(
        enlarged.synset_count, (old, wordnet_network.neighbours), glossary_edges(enlarged)
    )
    (shard,) = build_shards([tmp_path / "text.txt"], TextSettings(layout="lines"))
    links = connect(shard, enlarged, network, ConnectSettings())
    names = map(enlarged.sense_name, links.link_senses)
    assert [name for name in names if name.endswith((".kernel", ".treebank"))] == [
        "kernel.n.04.kernel",
        "kernel.n.02.kernel",
        "treebank.n.01.treebank",
    ]


def test_names_do_not_depend_on_order_scores_or_other_terms(tiny_lexicon):
    first = found("fintech", "an institution that lends", line=1)
    second = found("fintech", "a river fish", line=9)
    other = found("floe", "ice on a river", line=5)
    runs = [[first, second], [other, replace(second, score=1), replace(first, score=0.6)]]
    for entries in runs:
        lexicon = add_senses(tiny_lexicon, entries)
        assert lexicon.definitions[lexicon.find_synset("fintech.n.01")] == first.definition
        assert lexicon.definitions[lexicon.find_synset("fintech.n.02")] == second.definition


def test_entries_build_on_each_other_without_a_cycle(tiny_lexicon):
    own = [
        Entry("floe", "a berg that drifts"),
        Entry("berg", "a floe that towers"),
        Entry("sorbet", "a pudding", genus="ice_cream.n.01"),
        Entry("gelato", "a pudding", genus="Italian ice creams"),
    ]
    lexicon = add_senses(tiny_lexicon, [], own)
    assert related(lexicon, "floe.n.01", "hypernym") == {"berg.n.01"}
    assert not related(lexicon, "berg.n.01", "hypernym")
    for name in ("sorbet.n.01", "gelato.n.01"):
        assert related(lexicon, name, "hypernym") == {"ice_cream.n.01"}


@pytest.mark.parametrize("term", ["xyzzy", "a term of very many words", "C++", "the"])
def test_a_definition_without_known_words_gives_a_synset_without_edges(tiny_lexicon, term):
    lexicon = add_senses(tiny_lexicon, [], [Entry(term, "plugh")])
    assert len(new_names(lexicon)) == 1
    assert not len(glossary_edges(lexicon)[0])


def test_a_long_term_is_linked_through_its_acronym(tiny_lexicon):
    entry = found("annual rate of loan interest", "the price of money", variants=("ARLI",))
    lexicon = add_senses(tiny_lexicon, [entry])
    assert len(lexicon.senses_of_word("arlis")) == 1
    assert [lexicon.synset_names[end] for end in glossary_edges(lexicon)[1]] == ["money.n.01"]


def test_no_confident_entry_leaves_the_lexicon_alone(tiny_lexicon):
    assert add_senses(tiny_lexicon, [found("floe", "ice", score=0.2)]) is tiny_lexicon


ROWS = [found(term, f"a kind of {term}", line=i) for i, term in enumerate(["a1", "b1", "c1", "d1"])]
DOUBTFUL = found("e1", "a doubtful thing", score=0.2, line=9)


def test_the_users_definition_replaces_the_extracted_ones():
    own = [Entry("A1", "mine"), Entry("b1", ""), Entry("x", "mine too", variants=("c1",))]
    assert choose_entries(ROWS, own) == ([own[0], own[2]], ROWS[3:])


def test_an_approved_entry_is_the_users_own_and_spares_the_terms_other_meanings():
    approved = replace(DOUBTFUL, term="a1", score=1, correction="edit")
    lowered = replace(ROWS[1], score=0.1, correction="edit")
    assert choose_entries([ROWS[0], lowered, approved], []) == ([approved], ROWS[:1])


def test_long_and_bracketed_terms_are_found_in_text(tmp_path, tiny_lexicon):
    (tmp_path / "own.csv").write_text(
        "term,definition\ntidal range gauge (TRG),a tool\nmud wedge (MW),silt\n"
        "annual rate of loan interest,a price\nvery long base line array,a telescope\n"
    )
    lexicon = add_senses(tiny_lexicon, [], read_glossary(tmp_path / "own.csv"))
    text = "Tidal range gauges, a TRG, a mud wedge, annual rates of loan interest and very long "
    tokens = tokenise([text + "base line arrays, but no very long base line."])
    mentions = Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, True).longest()
    synsets = [lexicon.sense_synsets[lexicon.senses_of_form(form)[0]] for form in mentions.forms]
    assert [lexicon.synset_names[synset] for synset in synsets] == [
        "tidal_range_gauge.n.01",
        "tidal_range_gauge.n.01",
        "mud_wedge.n.01",
        "annual_rate_of_loan_interest.n.01",
        "very_long_base_line_array.n.01",
    ]
    assert mentions.lengths.tolist() == [3, 1, 2, 5, 5]
