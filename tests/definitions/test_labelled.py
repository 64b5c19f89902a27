"""Labelled sentences, the pool and the parser."""

from random import Random

import numpy as np
import pytest
import spacy
from sklearn.metrics import f1_score, precision_score, recall_score

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.data.catalogue import find
from sw2v.data.spacy_model import english_pipeline
from sw2v.definitions.labelled import Example, detokenise, letters, read_labelled, read_tests
from sw2v.definitions.paper.gloss_seeds import fill_frame
from sw2v.definitions.parsed import NAMED_COLUMNS, Parsed
from sw2v.definitions.parser import parse
from sw2v.definitions.pool import is_well_formed, sample_pool, write_paper_pool
from sw2v.definitions.scoring import score, word_tokens
from sw2v.errors import InputError
from sw2v.evaluate.definitions import definition_metrics

EXPECTED = [Example("A cat, or kitty, is a pet.", True), Example("It rained.", False)]


def public(name, split="test"):
    if find(name) is None:
        pytest.skip(f"{name} is not downloaded")
    return read_labelled(name, split)


@pytest.mark.parametrize(
    "content",
    [
        "A cat, or kitty, is a pet.\tdef\nIt rained.\tnodef\n",
        "1\tA cat, or kitty, is a pet.\n0\tIt rained.\n",
        '\ufeffText,Label\r\n"A cat, or kitty, is a pet.",TRUE\r\n\r\nIt rained.,False\r\n',
        "My seeds\n\nlabel;sentence\nyes;A cat, or kitty, is a pet.\nno;It rained.\n",
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "seeds.csv").write_bytes(content.encode())
    assert read_labelled(str(tmp_path / "seeds.csv"), "train") == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ("sentence\tlabel\nA.\tdef\nB.\tmaybe\n", "line 3: the label 'maybe' is unknown"),
        ("sentence\tlabel\n" + "word " * 21_000 + "\tdef\n", "line 2: this sentence has over"),
        ("sentence\tlabel\nIt rained.\tnodef\n", "no sentence is labelled def"),
    ],
    ids=["empty", "label", "long", "one class"],
)
def test_bad_files(tmp_path, content, message):
    (tmp_path / "bad.tsv").write_text(content)
    with pytest.raises(InputError, match=message):
        read_tests([str(tmp_path / "bad.tsv")])


def test_a_file_cannot_take_a_public_sets_name(labelled_file):
    mine, lookalike = (labelled_file(EXPECTED, name) for name in ("mine.tsv", "w00.tsv"))
    assert list(read_tests([mine, lookalike])) == ["mine", lookalike]


def test_wcl_has_its_terms_back_and_no_telltale_spaces():
    examples = public("wcl")
    assert (len(examples), sum(e.is_definition for e in examples)) == (4719, 1872)
    assert not any("\ufffd" in example.text for example in examples)
    assert not any("TARGET" in e.text or detokenise(e.text).endswith(" .") for e in examples)


def test_deft_trains_on_no_test_sentence():
    tested = {letters(example.text) for example in public("deft")}
    assert tested.isdisjoint(letters(example.text) for example in public("deft", "train"))


def test_the_baseline_on_w00():
    examples = public("w00")
    rows = definition_metrics("none", "w00", examples, np.zeros(len(examples), int))
    values = {row.key: row.value for row in rows}
    assert values["all-def", "definitions", "w00", "f1"] == pytest.approx(0.533, abs=5e-4)


def test_deft_counts_sentences_and_other_sets_words():
    examples = [Example("a b c", True), Example("d", True), Example("e f", False)]
    for dataset, expected in (("deft", 2 / 3), ("mine", 6 / 8)):
        rows = definition_metrics("it", dataset, examples, np.array([3, 0, 1]))
        assert next(rows)[:5] == ("it", "definitions", dataset, "f1", pytest.approx(expected))


def test_scores_are_scikit_learns():
    random = np.random.default_rng(0)
    gold, sizes = random.random(50) < 0.4, random.integers(1, 9, 50)
    found = random.integers(0, sizes + 1)
    pair = np.repeat(gold, sizes), np.concatenate([np.arange(n) for n in sizes])
    pair = pair[0], pair[1] < np.repeat(found, sizes)
    expected = [measure(*pair) for measure in (precision_score, recall_score, f1_score)]
    assert score(gold, found, sizes) == pytest.approx(
        [*expected, f1_score(*pair, average="weighted")]
    )


def test_a_sets_words_map_to_tokens():
    example = Example("A well - known cat ( Felis ) isn't big .", True)
    text = parse([detokenise(example.text)])
    assert text.texts[0] == "A well-known cat (Felis) isn't big."
    firsts = [text.names[word] for word in text.words[word_tokens([example], text)]]
    assert firsts == example.text.replace("isn't", "is").split()


def test_gloss_frames_mark_their_spans():
    frame = "{clause} with {terms}, {glosses}"
    text, tags = fill_frame(frame, "ice axe", "a sharp tool for climbing", "We left", Random(0))
    assert text == "We left with ice axes, sharp tools for climbing."
    assert tags == ("",) * 3 + ("term",) * 2 + ("definition",) * 4


def test_parsing_agrees_with_plain_spacy():
    texts = ["The geese were flying over two cities.", "A parser is a program that reads text."]
    parsed = Parsed.join([parse([text]) for text in texts])
    tokens = [token for doc in spacy.load(english_pipeline()).pipe(texts) for token in doc]
    ours = zip(*([parsed.names[n] for n in getattr(parsed, c)] for c in NAMED_COLUMNS), strict=True)
    assert list(ours) == [(t.text, t.lemma_.lower(), t.tag_, t.dep_) for t in tokens]
    assert parsed.heads.tolist() == [token.head.i for token in tokens]
    assert parsed.offsets.tolist() == [token.idx for token in tokens]


@pytest.mark.parametrize(
    "noise",
    ["3.2 Ranking Errors and Margins.", "p ( x | y ) = 0.3 + z .", "Yes.", "a b " * 60 + "."],
)
def test_the_noise_filter(noise):
    assert not is_well_formed(noise)


def test_the_pool_is_distinct_clean_and_bounded(tmp_path):
    good = [f"This is sentence number {number} of the text." for number in range(20)]
    (tmp_path / "text.txt").write_text("\n\n".join([*good, *good, "x = 3 + 4 ."]))
    shards = list(build_shards([tmp_path / "text.txt"], TextSettings()))
    assert len(set(sample_pool(shards, 7, seed=1))) == 7
    parts = [tmp_path / f"{part}.part" for part in range(8)]
    write_paper_pool(shards, 1, parts)
    assert sorted("".join(part.read_text() for part in parts).splitlines()) == sorted(good)
