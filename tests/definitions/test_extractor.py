"""The sentence scorer, as shipped and as adapted to seeds."""

import numpy as np
import pytest
from scipy.special import expit

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.definitions import adapt
from sw2v.definitions.adapt import Adapter, assign_folds, fit_extractor
from sw2v.definitions.calibration import calibrate
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.head_features import candidate_heads, head_items
from sw2v.definitions.parser import parse
from sw2v.definitions.prominence import PROMINENCES, Prominence, out_of_fold
from sw2v.definitions.seeds import DEFINITION, OUTSIDE, TERM
from sw2v.definitions.sentence_features import sentence_items
from sw2v.definitions.stage import build_extractor
from sw2v.definitions.token_views import TokenViews
from sw2v.errors import InputError

UNSEEN = ["A kettle is a vessel that boils water.", "They painted the fence and 3 gates."]


@pytest.fixture(scope="module")
def extractor(pool, seeds):
    return fit_extractor(pool, seeds, rounds=2, batch=4)


@pytest.mark.parametrize("seeds", [[], ["wordnet"]])
def test_without_own_seeds_nothing_is_fitted(seeds, tmp_path):
    build_extractor([], DefinitionSettings(seeds=seeds)).save(tmp_path / "extractor")
    extractor = Extractor.load(tmp_path / "extractor")
    definition, other = scores = extractor.score(parse(UNSEEN))
    assert not extractor.is_adapted
    assert other < extractor.threshold < definition
    assert extractor.score_texts(UNSEEN) == pytest.approx(scores)


def test_beside_wordnet_too_few_seeds_are_no_error(examples, labelled_file, caplog):
    settings = DefinitionSettings(seeds=["wordnet", labelled_file(examples[:4])])
    assert not build_extractor([], settings).is_adapted
    assert "2 definitions and 2 other" in caplog.text


def test_unseen_sentences_are_told_apart(extractor):
    definition, other = extractor.score(parse(UNSEEN))
    assert definition > 0.6
    assert other < extractor.threshold
    assert len(extractor.term.keys)
    assert len(extractor.definition.keys)


def test_saving_keeps_the_scores(extractor, pool, tmp_path):
    extractor.save(tmp_path / "extractor")
    assert np.array_equal(Extractor.load(tmp_path / "extractor").score(pool), extractor.score(pool))
    assert {file.suffix for file in tmp_path.rglob("*.*")} == {".npy", ".json"}


def test_a_score_does_not_depend_on_the_other_sentences(extractor, pool):
    alone = [extractor.score(parse([text]))[0] for text in list(pool.texts)[-5:]]
    assert alone == pytest.approx(extractor.score(pool)[-5:])


def test_odd_input_is_scored(extractor):
    assert extractor.score(parse([])).shape == (0,)
    scores = extractor.score(parse(["?", "dog cat " * 5000]))
    assert ((scores >= 0) & (scores <= 1)).all()


def test_attribute_keys_never_change():
    """Saved extractors hold these keys. Other ones need a new `Extractor.VERSION`."""
    tokens = TokenViews(parse(UNSEEN))
    whole = sentence_items(tokens, np.zeros((len(PROMINENCES), len(tokens.all)), np.int8))
    heads = head_items(tokens, candidate_heads(tokens))
    assert (whole.keys.sum(), heads.keys.sum()) == (
        115935129437800,
        216298569862327,
    )


def test_spans_follow_words_into_tokens(seeds):
    spans = seeds.spans[seeds.parsed.tokens_of(np.array([1]))].tolist()
    assert spans == [TERM, TERM, OUTSIDE, *[DEFINITION] * (len(spans) - 3)]


def test_prominence_does_not_see_its_own_sentence():
    text = parse(["Zebras are " + "zebras, " * 30, *["Cats sleep on mats all day."] * 9])
    lemmas, labels = TokenViews(text).lemma, np.array([1] + [0] * 9)
    assert Prominence.count(text, lemmas, labels).of(lemmas)[0, 0] > 0
    assert out_of_fold(text, lemmas, labels, np.arange(10))[0, 0] == 0


@pytest.mark.parametrize("size", [5, 37, 1000])
def test_held_out_and_fitted_seeds_have_both_labels(size):
    labels = np.repeat([0, 1], [3 * size, size])
    held_out = assign_folds(labels) == 0
    assert set(labels[held_out]) == set(labels[~held_out]) == {0, 1}
    assert held_out.mean() <= 0.2


def test_calibration_recovers_the_true_line():
    random = np.random.default_rng(0)
    evidence = random.normal(size=(2, 20_000))
    labels = random.random(20_000) < expit([2, 0.5] @ evidence - 1)
    slopes, intercept, _ = calibrate(evidence, labels, np.ones(3), np.ones(3))
    assert [*slopes, intercept] == pytest.approx([2, 0.5, -1], abs=0.08)


def test_a_batch_varies_its_verbs(seeds):
    pool = parse(["Dogs bark.", "Seals bark.", "Foxes bark.", "Cats sleep.", "We sing."])
    assert Adapter(pool, seeds, 4).choose(np.arange(5), 0).tolist() == [0, 3, 4, 1]


def test_a_round_that_hurts_held_out_seeds_is_undone(pool, seeds, monkeypatch):
    losses = iter(np.repeat([0.5, 0.4, 0.45], 2))  # A fit calibrates twice.
    monkeypatch.setattr(
        adapt, "calibrate", lambda *given: calibrate(*given)._replace(loss=next(losses))
    )
    stopped = fit_extractor(pool, seeds, rounds=9, batch=4)
    assert (stopped.info["rounds"], stopped.info["picked"]) == (1, 8)
    losses = iter(np.repeat([0.5, 0.4], 2))
    assert np.array_equal(stopped.score(pool), fit_extractor(pool, seeds, 1, 4).score(pool))


def test_a_users_seeds_without_spans_or_a_usable_pool(examples, labelled_file, tmp_path):
    (tmp_path / "text.txt").write_text("1 2 3\n\n" + "word " * 10_000 + ".\n")
    shards = list(build_shards([tmp_path / "text.txt"], TextSettings()))
    extractor = build_extractor(shards, DefinitionSettings(seeds=labelled_file(examples[:10])))
    assert extractor.info["rounds"] == len(extractor.term.keys) == 0
    definition, other = extractor.score(parse(UNSEEN))
    assert other < extractor.threshold < definition


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        (slice(0), "0 definitions and 0 other"),
        (slice(0, 20, 2), "0 definitions and 10 other"),
        (slice(8), "4 definitions and 4 other sentences. Give at least 5"),
    ],
)
def test_too_few_seeds(examples, labelled_file, chosen, message):
    with pytest.raises(InputError, match=message):
        build_extractor([], DefinitionSettings(seeds=labelled_file(examples[chosen])))
