import numpy as np
import pytest

from sw2v.errors import ConfigError


def test_an_analogy_is_gensims(model):
    gensim = pytest.importorskip("gensim.models")
    words = list(model.words)
    reference = gensim.KeyedVectors(model.dimensions)
    reference.add_vectors(words, model[words])
    for query in [
        {"positive": ["bank", "water"], "negative": ["money"]},
        {"positive": ["ice cream", model["river"]]},
        {"negative": ["bank"]},
    ]:
        keys, scores = zip(*reference.most_similar(**query, topn=5), strict=True)
        found = model.most_similar(**query, topn=5, kind="words", among="all")
        assert tuple(near.key for near in found) == keys
        assert [near.similarity for near in found] == pytest.approx(scores, abs=1e-5)
    analogy = ["bank", "water"], ["money"]
    offered = {near.key for near in model.most_similar("bank", len(model), "words")}
    expected = [
        pair
        for pair in reference.most_similar_cosmul(*analogy, topn=len(words))
        if pair[0] in offered
    ]
    found = model.most_similar_cosmul(*analogy, topn=5)
    assert found == [(key, pytest.approx(score, abs=1e-5)) for key, score in expected[:5]]


def test_an_analogy_leaves_out_its_inputs_and_their_senses(model):
    words = model.most_similar(positive=["bank", "river"], negative="money")
    assert words == model.most_similar(["bank", "river"], kind="words", negative=["money"])
    everything = model.most_similar(["bank", "river"], len(model), "both", negative="money")
    keys = {near.key for near in everything}
    assert "shore.n.01" in keys
    assert keys.isdisjoint({"bank", "river", "money", "bank.n.01", "river.n.01", "money.n.01"})
    assert model.most_similar(positive=["bank"]) == model.most_similar("bank")
    with pytest.raises(ConfigError, match="Give a key"):
        model.most_similar(positive=[])


def test_many_keys_give_a_table(model):
    assert np.array_equal(model["bank", "bank.n.01"], [model["bank"], model["bank.n.01"]])
    assert model[[]].shape == (0, model.dimensions)
    assert len(model) == len(list(model))
    with pytest.raises(KeyError, match="bnak"):
        model[["bank", "bnak"]]


def test_texts_lie_near_those_of_their_topic(model, monkeypatch):
    texts = ["A fish in the stream.", "The river bank.", "Cash and a loan.", "The bank lent money."]
    vectors = model.embed([*texts, "", "qwzx"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1, 1, 1, 0, 0], abs=1e-5)
    assert (vectors[:4] @ vectors[:4].T).argsort()[:, -2].tolist() == [1, 0, 3, 2]
    assert model.embed([]).shape == (0, model.dimensions)
    monkeypatch.setattr("sw2v.model.embedding._CHARACTERS_AT_ONCE", 1)
    assert model.embed(iter(texts)) == pytest.approx(vectors[:4], abs=1e-5)


def test_a_word_outside_training_counts_by_its_sense(model):
    assert "shore" not in list(model.tagger.index.words)
    shore, river, money = model.embed(["shore", "river", "money"])
    assert shore @ river > shore @ money
