import logging
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.config.sections.network import NetworkSettings
from sw2v.errors import ConfigError, InputError
from sw2v.lexicon.compile import compile_lexicon
from sw2v.network.build import build_network
from sw2v.network.edge_files import read_edges
from sw2v.network.glosses import gloss_edges
from sw2v.network.graph import Network


def neighbours(lexicon, network, name):
    return {lexicon.synset_names[s] for s in network.neighbours_of(lexicon.find_synset(name))}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_edges_stand_once_at_both_ends_without_loops(pairs):
    network = Network.of(6, tuple(np.array(pairs, np.int32).reshape(-1, 2).T))
    for node in range(6):
        expected = {other for pair in pairs if node in pair for other in pair} - {node}
        assert network.neighbours_of(node).tolist() == sorted(expected)


def test_a_gloss_word_takes_the_sense_that_suits_its_definition(tiny_lexicon, tiny_network):
    network = build_network(tiny_lexicon, NetworkSettings())
    assert "water.n.01" not in neighbours(tiny_lexicon, tiny_network, "bank.n.01")
    assert "water.n.01" in neighbours(tiny_lexicon, network, "bank.n.01")
    assert "school.n.02" not in neighbours(tiny_lexicon, network, "teacher.n.01")


def test_wordnets_gloss_edges(wordnet_lexicon, wordnet_network):
    around = neighbours(wordnet_lexicon, wordnet_network, "riverbank.n.01")
    assert {"bank.n.01", "river.n.01"} <= around
    assert "depository_financial_institution.n.01" not in around


def test_only_ordered_gloss_edges_heed_ranks_and_counts(tmp_path):
    (tmp_path / "net.csv").write_text("id,lemmas,gloss\n1,bat,\n2,bat,\n3,cave,home of a bat\n")
    lexicon = compile_lexicon(tmp_path / "net.csv")
    swapped = replace(
        lexicon, sense_ranks=np.array([1, 0, 0]), sense_tag_counts=np.array([0, 9, 0])
    )
    assert [gloss_edges(each, True)[1].tolist() for each in (lexicon, swapped)] == [[0], [1]]
    assert [gloss_edges(each, False)[1].tolist() for each in (lexicon, swapped)] == [[0], [0]]


def test_glosses_too_large_for_the_machine_are_refused(tiny_lexicon, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=1000))
    with pytest.raises(ConfigError, match="gloss_edges to none"):
        build_network(tiny_lexicon, NetworkSettings())


@pytest.mark.parametrize("gloss", ["", "of the"])
def test_a_network_without_gloss_words_keeps_its_relations(tmp_path, gloss):
    (tmp_path / "net.csv").write_text(f"id,lemmas,related,gloss\n1,cat,2,{gloss}\n2,dog,,\n")
    network = build_network(compile_lexicon(tmp_path / "net.csv"), NetworkSettings())
    assert network.neighbours.tolist() == [1, 0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("edges.tsv", "bank.n.01\tdog.n.01\n"),
        ("edges.csv", "Relation,From,To\nnear,09213565-n,n02084071\n"),
        ("edges.txt", "bank%1:17:01:: dog.n.01.domestic_dog\n"),
        ("edges.yaml", "bank%1:17:01:::\n  collocation:\n  - 'dog%1:05:00::'\n"),
        ("edges.yml", "bank.n.01: [dog.n.01]\n"),
    ],
)
def test_edge_files_name_synsets_in_any_way(tmp_path, wordnet_lexicon, name, text):
    (tmp_path / name).write_text(text)
    ends = read_edges(tmp_path / name, wordnet_lexicon)
    assert [wordnet_lexicon.synset_names[end[0]] for end in ends] == ["bank.n.01", "dog.n.01"]


def test_a_few_unknown_ids_are_left_out_with_a_warning(tmp_path, tiny_lexicon, caplog):
    path = tmp_path / "edges.csv"
    path.write_text("inch.n.01,ice.n.01\ninch.n.01,fish.n.01\ninch.n.01,yeti.n.01\n")
    with caplog.at_level(logging.WARNING):
        network = build_network(tiny_lexicon, NetworkSettings(gloss_edges="none"), [path])
    assert neighbours(tiny_lexicon, network, "inch.n.01") == {"ice.n.01", "fish.n.01"}
    assert "line 3: 'yeti.n.01' is not in tiny.tsv; 1 of 3" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("edges.csv", "ice,fish\n", "line 1: 'ice' is not in tiny.tsv"),
        ("edges.csv", "source,target\n", "no edges"),
        ("edges.yaml", "ice.n.01: [\n", "not valid YAML"),
        ("edges.yaml", "- ice.n.01\n", "expected `id:"),
    ],
)
def test_edge_files_that_cannot_be_right(tmp_path, tiny_lexicon, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_edges(tmp_path / name, tiny_lexicon)
