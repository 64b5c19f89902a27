import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.errors import ConfigError
from sw2v.model import nearest


def test_a_word_is_found_however_it_is_typed(model):
    for spelling in ("Ice Cream", "ice_cream", "ice-cream", "ice\N{NO-BREAK SPACE}cream"):
        assert np.array_equal(model[spelling], model["ice cream"])
    assert np.array_equal(model["cafe\N{COMBINING ACUTE ACCENT}"], model["café"])


def test_every_kind_of_key_gives_a_vector_of_length_one(model):
    for key in ("bank", "bank.n.02", "bank.n.02.savings_bank", "shore", "shores", *model):
        assert key in model
        assert np.linalg.norm(model[key]) == pytest.approx(1)


def test_a_word_that_only_the_lexicon_has_lies_by_its_meaning(model):
    assert model.words.find("shore") < 0
    assert model.similarity("shore", "river") > model.similarity("shore", "money") + 0.5


@pytest.mark.parametrize(
    ("key", "advice"), [("rivr", "river"), ("bank.n.09", "bank.n.01"), ("", "not in the model")]
)
def test_an_unknown_term_is_a_key_error_with_suggestions(model, key, advice):
    assert key not in model
    with pytest.raises(KeyError, match=advice):
        model.similarity(key, "bank")


def test_two_words_are_as_similar_as_their_closest_senses(model):
    cosines = [
        model[first.name] @ model[second.name]
        for first in model.senses("bank")
        for second in model.senses("school")
    ]
    assert model.similarity("bank", "school") == pytest.approx(max(cosines), abs=1e-6)
    words = model["bank"] @ model["school"]
    assert model.similarity("bank", "school", by="words") == pytest.approx(words)
    assert np.isnan(model.pair_similarities([("bank", "xyzzy")])).all()


def test_two_senses_of_a_word_have_their_own_neighbours(model):
    river, money = (
        {near.key for near in model.most_similar(key, 5, "words")}
        for key in ("bank.n.01", "bank.n.02")
    )
    assert river <= {"river", "water", "fish", "land", "stream", "boat", "beside", "sloping"}
    assert not river & money
    assert model.most_similar("bank.n.01.bank") == model.most_similar("bank.n.01")


def test_neighbours_are_of_the_kind_asked_for_and_never_the_query(model):
    words, keys = set(model.words), set(model)
    for kind, expected in (("words", words), ("senses", keys - words), ("both", keys)):
        assert {near.key for near in model.most_similar("bank", 999, kind, "all")} == expected - {
            "bank"
        }
    assert model.most_similar(3 * model["bank"], 1)[0] == ("bank", pytest.approx(1))
    assert model.most_similar_batch([]) == []


@pytest.mark.parametrize(
    "arguments", [("bank", 0), ("bank", 5, "verbs"), (np.ones(3),), (np.full(16, np.nan),)]
)
def test_a_bad_query_is_refused(model, arguments):
    with pytest.raises(ConfigError):
        model.most_similar(*arguments)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 5000), st.integers(1, 12), st.integers(0, 9))
def test_nearest_equals_sorting_every_score(rows, count, seed):
    rng = np.random.default_rng(seed)
    table, queries = (rng.integers(-3, 4, (n, 4)).astype(np.float32) for n in (rows, 7))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nearest, "_SCORES_AT_ONCE", 10_000)
        found = [best.tolist() for best, _ in nearest.nearest(table, queries, count)]
    assert found == np.argsort(-queries @ table.T, kind="stable")[:, :count].tolist()
