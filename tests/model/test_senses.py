import gzip

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v import Occurrence
from sw2v.errors import ConfigError
from sw2v.model import context, context_kernels

RIVER = "A boat by the bank of the river."
MONEY = "The bank lent money as a loan."


def synsets(tags, word):
    return [tag.synset for tag in tags if tag.text.lower() == word]


def test_senses_come_most_common_first_with_their_counts(model):
    senses = model.senses("bank")
    assert {sense.synset for sense in senses} == {"bank.n.01", "bank.n.02", "bank.v.01"}
    assert senses[0] == model.most_common_sense("bank")
    assert senses[0].learned and senses[0].count > 100
    assert sum(sense.probability for sense in senses) == pytest.approx(1)
    (shore,) = model.senses("shores")
    assert (shore.count, shore.learned, shore.gloss) == (0, False, "land beside water")


def test_senses_of_a_part_of_speech_a_synset_and_other_words(model):
    assert [sense.synset for sense in model.senses("banked", "v")] == ["bank.v.01"]
    assert [sense.lemma for sense in model.senses("bank.n.02")] == ["bank", "savings bank"]
    assert model.senses("boat") == []
    with pytest.raises(KeyError, match="no sense"):
        model.most_common_sense("boat")
    with pytest.raises(KeyError, match="Did you mean"):
        model.senses("bnak")
    with pytest.raises(ConfigError, match="pos"):
        model.senses("bank", "noun")


def test_context_decides_the_sense(model):
    assert synsets(model.disambiguate(RIVER), "bank") == ["bank.n.01"]
    assert synsets(model.disambiguate(MONEY), "bank") == ["bank.n.02"]


def test_tags_cover_multiwords_and_inflections_at_their_offsets(model):
    text = "\N{GRINNING FACE} Two Ice-Creams in\nthe Rivers; ice. Cream."
    assert [(text[tag.start : tag.end], tag.sense) for tag in model.disambiguate(text)] == [
        ("Ice-Creams", "ice_cream.n.01.ice_cream"),
        ("Rivers", "river.n.01.river"),
        ("ice", "ice.n.01.ice"),
        ("Cream", "cream.n.01.cream"),
    ]


PIECES = st.sampled_from(
    ["bank", "Banks", "ice", "cream", "river", "loan", "x", ".", "é\n", "\ud800"]
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=30).map(" ".join), max_size=4))
def test_a_text_is_tagged_alike_whatever_shares_its_batch(model, texts):
    alone = [model.disambiguate(text) for text in texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(context, "_TARGETS_AT_ONCE", 3)
        assert model.disambiguate_batch(texts) == alone
    for text, tags in zip(texts, alone, strict=True):
        assert all(text[tag.start : tag.end] == tag.text for tag in tags)
        assert all(0 < tag.confidence <= 1 for tag in tags)


def test_a_mention_without_context_follows_the_others_in_its_text(model):
    for text, synset in ((RIVER, "bank.n.01"), (MONEY, "bank.n.02")):
        assert synsets(model.disambiguate(f"{text} {'x ' * 30} bank."), "bank") == 2 * [synset]


def test_a_file_is_streamed_and_nothing_is_dropped_from_a_long_line(model, tmp_path):
    path = tmp_path / "text.txt.gz"
    path.write_bytes(gzip.compress(f"{MONEY}\n\n{'river bank ' * 30_000}\n".encode()))
    found = [(part.line, tag) for part, tags in model.disambiguate_file(path) for tag in tags]
    assert [tag for line, tag in found if line == 1] == model.disambiguate(MONEY)
    assert synsets([tag for line, tag in found if line == 3], "bank") == 30_000 * ["bank.n.01"]


def test_given_words_get_senses_even_with_a_wrong_part_of_speech(model):
    chosen = model.choose_senses(
        [
            Occurrence(RIVER, 14, 18),
            Occurrence(RIVER, 14, 18, "bank", "v"),
            Occurrence(RIVER, 14, 18, "bank", "r"),
            Occurrence(RIVER, 2, 6),
            Occurrence(RIVER, 31, 32, "cash"),
        ]
    )
    names = [model.lexicon.sense_name(sense) if sense >= 0 else None for sense in chosen]
    assert names == ["bank.n.01.bank", "bank.v.01.bank", "bank.n.01.bank", None, "money.n.01.cash"]
    with pytest.raises(ConfigError, match="no stretch"):
        model.choose_senses([Occurrence(RIVER, 50, 54)])


def test_similarity_in_context(model):
    same = model.similarity("bank", "bank", contexts=(RIVER, "Fish in the water by the banks."))
    assert same > model.similarity("bank", "bank", contexts=(RIVER, MONEY)) + 0.4
    assert model.similarity("boat", "boat", contexts=(RIVER, RIVER)) == pytest.approx(1)
    with pytest.raises(ConfigError, match="does not occur"):
        model.similarity("bank", "teacher", contexts=(RIVER, MONEY))


def test_the_kernels_equal_their_definitions():
    rng = np.random.default_rng(0)
    rows, sentences = rng.integers(-1, 9, 60, np.int32), np.arange(60) // 7
    spans = np.array([[0, 0, 1, 50], [0, 24, 26, 50], [50, 52, 53, 60]])
    owners, glosses = np.array([0, 1, 1, 2, 2]), np.array([0, 1, 2, -1, 0], np.int32)
    table, scales = rng.integers(-127, 128, (9, 5), np.int8), rng.random(9, np.float32)
    stems, held = np.arange(9, dtype=np.int32) // 2, [[0, 1, 2], [3, 4], [0, 2, 4]]
    arrays = table, scales, stems, np.array([0, 3, 5, 8]), np.concatenate(held, dtype=np.int32)
    for array in arrays:
        array.flags.writeable = False

    vectors = context_kernels.context_vectors(rows, sentences, spans, table, scales)
    fits = context_kernels.signature_fits(vectors, owners, glosses, table, scales)
    overlaps = context_kernels.gloss_overlaps(
        rows, stems, scales, spans, owners, glosses, *arrays[3:]
    )
    for candidate, gloss in enumerate(glosses):
        first, start, end, last = spans[owners[candidate]]
        total, overlap = np.zeros(5), 0
        for token in (*range(first, start), *range(end, last)):
            row, distance = rows[token], max(start - token, token - end + 1)
            if row >= 0 and distance <= 20:
                weight = 1.5 if distance == 1 else distance**-0.8
                weight *= 1 if sentences[token] == sentences[start] else 0.3
                total += weight * scales[row] * table[row]
                if distance <= 5 and row // 2 in held[gloss] and row // 2 != rows[start] // 2:
                    overlap += scales[row] * (1, 1, 0.7, 0.5, 0.3)[distance - 1]
        fit = scales[gloss] * table[gloss] @ total / np.linalg.norm(total)
        expected = (fit, overlap) if gloss >= 0 else (0, 0)
        assert (fits[candidate], overlaps[candidate]) == pytest.approx(expected, rel=1e-4)
