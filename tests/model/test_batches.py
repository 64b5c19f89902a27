import multiprocessing
import pickle
import shutil

import numpy as np
import pytest
import spacy

import sw2v
from sw2v import Occurrence
from sw2v.errors import ConfigError, StorageError

TEXTS = ["A boat by the river bank.", "Cash.", "The bank lent us money for ice cream."]
WORDS = [Occurrence(TEXTS[0], 20, 24), Occurrence(TEXTS[2], 4, 8, "bank", "n")]
CALLS = {
    "disambiguate_batch": TEXTS,
    "tag_arrays": TEXTS,
    "most_similar_batch": ["bank", "river"],
    "pair_similarities": [("bank", "river"), ("cash", "money")],
    "most_common_senses": [("bank", "n"), ("river", None)],
    "choose_senses": WORDS,
    "context_vectors": WORDS,
}


class Shuffled(list):
    """Like a pandas Series after `sample`: `[]` goes by label, and iteration by position."""

    def __getitem__(self, label):
        return super().__getitem__(-1 - label)


@pytest.mark.parametrize("kind", [iter, Shuffled, tuple])
@pytest.mark.parametrize("call", CALLS)
def test_any_iterable_gives_what_a_list_gives(model, call, kind):
    method = getattr(model, call)
    np.testing.assert_equal(method(kind(CALLS[call])), method(CALLS[call]))


@pytest.mark.parametrize("call", CALLS)
def test_a_bare_string_is_refused_and_a_missing_value_named(model, call):
    method, first = getattr(model, call), CALLS[call][0]
    with pytest.raises(ConfigError, match="one string"):
        method("bank")
    for missing, shown in ((None, "None"), (np.nan, "NaN")):
        inside = missing if isinstance(first, str) else (missing, *first[1:])
        for item in (missing, inside):
            with pytest.raises(ConfigError, match=f"Item 1 .*{shown}"):
                method([first, item])


def test_contexts_come_in_pairs(model):
    assert model.context_similarities(iter(WORDS), iter(WORDS)) == pytest.approx([1, 1])
    with pytest.raises(ConfigError, match="has 2 items"):
        model.context_similarities(WORDS, WORDS[:1])
    with pytest.raises(ConfigError, match="one string"):
        model.similarity("bank", "bank", contexts=TEXTS[0])


def test_the_gloss_of_an_unknown_key_raises(model):
    assert model.gloss("Bank") == model.gloss("shore") == ""
    for key in ("xyzzy", "bank.n.99"):
        with pytest.raises(KeyError, match="not in the model"):
            model.gloss(key)


def test_a_model_pickles_before_and_after_it_has_tagged(tiny_run, folder):
    for model in (tiny_run.model(), sw2v.load(folder)):
        before, tags = pickle.dumps(model), model.disambiguate_batch(TEXTS)
        after = pickle.dumps(model)
        for pickled in (before, after):
            assert pickle.loads(pickled).disambiguate_batch(TEXTS) == tags
    assert len(after) < 1000


def test_a_pickle_never_turns_into_another_model(tiny_run, folder, tmp_path):
    model = sw2v.load(shutil.copytree(folder, tmp_path / "model"))
    earlier = pickle.dumps(model)
    tiny_run.model(name="other").save(tmp_path / "model")
    assert pickle.loads(pickle.dumps(model)).info["name"] == "tiny"
    with pytest.raises(StorageError, match="no longer holds"):
        pickle.loads(earlier)


def test_spawned_processes_tag_alike(model, folder, monkeypatch):
    spawn, expected = multiprocessing.get_context("spawn"), model.disambiguate_batch(TEXTS)
    with spawn.Pool(1) as pool:
        assert pool.map(model.disambiguate, TEXTS) == expected
    monkeypatch.setattr(spacy.language, "mp", spawn)
    nlp = spacy.blank("en")
    nlp.add_pipe("sw2v", config={"model": str(folder)})
    nlp(TEXTS[0])
    for doc, tags in zip(nlp.pipe(TEXTS, n_process=2, batch_size=1), expected, strict=True):
        found = [(span.label_, span[0]._.sense) for span in doc.spans["senses"]]
        assert found == [(tag.synset, tag.sense) for tag in tags]
