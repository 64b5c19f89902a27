"""What a model learns from its corpus, beyond the vectors."""

from collections import Counter

import numpy as np
import pytest

from sw2v.complete import census
from sw2v.errors import ConfigError
from sw2v.glossary.entries import Entry
from sw2v.new_senses.add import add_senses, synsets_of
from tests.model.tiny import MONEY, TOPICS, Run

WATERSIDE = TOPICS[0]


@pytest.fixture(scope="module")
def run(tiny_lexicon, tmp_path_factory):
    return Run(tiny_lexicon, tmp_path_factory.mktemp("run"))


def paragraphs(run):
    return run.shards[0].text.tobytes().decode().splitlines()


def test_counts_are_the_corpus_tags_and_agree_with_the_probabilities(run):
    model = run.model()
    tagged = Counter(
        tag.sense for tags in model.disambiguate_batch(paragraphs(run)) for tag in tags
    )
    for word in ("bank", "school", "interest rate", "ice cream", "ice"):
        senses = model.senses(word)
        counts = np.array([sense.count for sense in senses])
        assert counts.tolist() == [tagged[sense.name] for sense in senses]
        assert [s.probability for s in senses] == pytest.approx(counts / counts.sum(), abs=0.01)


@pytest.mark.parametrize("share", [0.2, 0.8])
def test_a_share_follows_the_mixture(tiny_lexicon, tmp_path, share):
    topics = round(10 * share) * [WATERSIDE] + round(10 - 10 * share) * [MONEY] + TOPICS[3:]
    senses = Run(tiny_lexicon, tmp_path, topics).model().senses("bank")
    assert {s.synset: s.probability for s in senses}["bank.n.01"] == pytest.approx(share, abs=0.07)


def test_the_corpus_own_annotations_decide_its_counts(tiny_lexicon, tmp_path):
    topics = [MONEY.replace("bank", "bank%&$bank.v.01"), *TOPICS[3:]]
    first, *others = Run(tiny_lexicon, tmp_path, topics).model().senses("bank")
    assert first.synset == "bank.v.01" and not any(sense.count for sense in others)


def test_a_sample_of_a_large_corpus_keeps_the_true_totals(run, monkeypatch):
    whole = run.model().senses("bank")
    monkeypatch.setattr(census, "MOST_MENTIONS", 300)
    sampled = run.model().senses("bank")
    assert sum(s.count for s in sampled) == pytest.approx(sum(s.count for s in whole), abs=1)
    assert sampled[0].count != whole[0].count
    assert sampled[0].probability == pytest.approx(whole[0].probability, abs=0.12)


def test_a_sample_takes_all_of_the_rare_keys():
    keys = np.repeat([0, 1, 2, 3], [10, 5000, 20_000, 700])
    counts = np.bincount(keys) * [1, 1, 1, 0]
    taken = np.bincount(keys[census.sample(keys, counts, 2010)], minlength=4)
    assert taken == pytest.approx([10, 1000, 1000, 0], rel=0.1)


def test_a_multiword_is_counted_wherever_it_stands(run):
    model = run.model()
    written = sum(line.count("interest rate") for line in paragraphs(run))
    assert model.word_counts[model.words.find("interest rate")] == written


def test_function_words_get_no_shares(run):
    model = run.model()
    assert model.senses("in") == []
    assert model.most_common_sense("in", "n").synset == "inch.n.01"
    with pytest.raises(KeyError, match="function word"):
        model.most_common_sense("in")


@pytest.fixture(scope="module")
def technical(tiny_lexicon, tmp_path_factory):
    topics = [f"{WATERSIDE},tide gauge,3.1.4", f"{MONEY},cash_limit,wire transfer", *TOPICS[3:]]
    return Run(tiny_lexicon, tmp_path_factory.mktemp("technical"), topics)


def test_phrases_and_identifiers_get_vectors_and_counts(technical):
    model, text = technical.model(), "\n".join(paragraphs(technical))
    for term, near, far in (("tide gauge", "boat", "lent"), ("cash_limit", "lent", "boat")):
        assert model.word_counts[model.words.find(term)] == text.count(term)
        assert model.similarity(term, near) > model.similarity(term, far) + 0.4
    assert np.array_equal(model["Cash limit"], model["cash_limit"])
    assert [tag.text for tag in model.disambiguate("cash_limit, ice_cream")] == ["ice_cream"]


def test_numbers_are_no_neighbours(technical):
    model = technical.model()
    assert "3.1.4" in dict(model.most_similar("boat", 999, among="all"))
    assert "3.1.4" not in dict(model.most_similar("boat", 999))


@pytest.mark.parametrize(
    ("term", "sources"),
    [
        ("boats", ("boat",)),
        ("lesson", ("lessons",)),
        ("acount", ("account",)),
        ("the ice cream of boats", ("ice cream", "boat")),
    ],
)
def test_an_unknown_term_is_guessed_only_on_request(run, term, sources):
    model = run.model()
    assert term not in model
    vector, is_guessed, made_from = model.guess(term)
    assert is_guessed and made_from == sources
    assert vector @ model[sources[0]] > 0.5


def test_a_known_term_is_not_guessed_and_nonsense_is_refused(run):
    model = run.model()
    assert not model.guess("boat").is_guessed
    with pytest.raises(KeyError, match="not in the model"):
        model.guess("xqzzyw")


def test_use_decides_whether_a_defined_word_needs_a_new_sense(tiny_lexicon, tmp_path):
    topics = [topic.replace("stream,", "").replace("lent", "stream") for topic in TOPICS]
    entries = [
        Entry("stream", "cash that a loan pays to an account", 0.9),
        Entry("fish", "an animal that lives in the water of a river", 0.9),
        Entry("cash", "a pupil who knows lessons", 0.9),
        Entry("floe", "a fish of ice", 0.9, genus="fish.n.02"),
    ]
    model = Run(add_senses(tiny_lexicon, entries), tmp_path, topics).model()
    assert synsets_of(entries, model.lexicon) == ["stream.n.02", "fish.n.01", "", "floe.n.01"]
    assert model.most_common_sense("stream").synset == "stream.n.02"
    assert [sense.synset for sense in model.senses("fish")] == ["fish.n.01"]
    assert "- fish: `fish.n.01`" in model.documents()["README.md"]
    hypernyms = zip(*model.lexicon.relations("hypernym"), strict=True)
    assert tuple(map(model.lexicon.find_synset, ("floe.n.01", "fish.n.01"))) in hypernyms


def test_a_users_sense_may_have_all_of_its_words_uses(tiny_lexicon, tmp_path):
    lexicon = add_senses(tiny_lexicon, [], [Entry("stream", "money that a loan pays as cash")])
    topics = [topic.replace("stream,", "").replace("lent", "stream") for topic in TOPICS]
    assert Run(lexicon, tmp_path, topics).model().senses("stream")[0].probability > 0.97


def test_a_pinned_term_has_that_sense_alone(tiny_lexicon, tmp_path):
    own = [Entry("bank", "", sense="bank.n.01"), Entry("boat", "", sense="shore.n.01")]
    lexicon = add_senses(tiny_lexicon, [], own)
    assert lexicon.synset_count == tiny_lexicon.synset_count
    moved = lexicon.from_source(np.arange(tiny_lexicon.sense_count))
    assert list(map(lexicon.sense_name, moved)) == [
        tiny_lexicon.sense_name(sense) for sense in range(tiny_lexicon.sense_count)
    ]
    model = Run(lexicon, tmp_path).model()
    tags = model.disambiguate("The money and a loan from the bank. The boats.")
    assert [tag.synset for tag in tags[2:]] == ["bank.n.01", "shore.n.01"]
    assert model.senses("bank", "n")[1].count == 0


def test_a_pin_to_no_sense_names_the_choices(tiny_lexicon):
    with pytest.raises(ConfigError, match=r"'bank\.n\.9'.*bank\.n\.01, bank\.n\.02"):
        add_senses(tiny_lexicon, [], [Entry("bank", "", sense="bank.n.9")])
