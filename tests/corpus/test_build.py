import gzip
import random
from collections import Counter

import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus import build, read
from sw2v.corpus.build import build_shards, save_shards, text_shards
from sw2v.corpus.shard import Sentence, load_shards
from sw2v.corpus.starter import export_nltk_corpus
from sw2v.data.locate import use_nltk_data
from sw2v.errors import ConfigError, InputError


def shard_from(tmp_path, text, **settings):
    path = tmp_path / "text.txt"
    path.write_text(text, encoding="utf-8")
    (shard,) = build_shards([path], TextSettings(**settings))
    return shard


def words_of(shard):
    types = list(shard.types)
    return [types[position] for position in shard.ids]


def test_sentences_know_their_places_after_saving(tmp_path):
    first, second = tmp_path / "a.txt", tmp_path / "b.txt"
    first.write_text("* * *\n\nÉté is here. It wraps over\ntwo lines. Done.\n", encoding="utf-8")
    second.write_text("\n  Last one\n")
    save_shards([first, second], TextSettings(), tmp_path / "shards")
    (shard,) = load_shards(tmp_path / "shards")
    assert [shard.sentence(position) for position in range(shard.sentence_count)] == [
        Sentence("Été is here.", str(first), 3, 0, 12),
        Sentence("It wraps over\ntwo lines.", str(first), 3, 13, 37),
        Sentence("Done.", str(first), 4, 11, 16),
        Sentence("Last one", str(second), 2, 2, 10),
    ]
    assert shard.sentence_starts.tolist() == [0, 3, 8, 9, 11]
    assert shard.paragraph_starts.tolist() == [0, 9, 11]


def test_one_long_line_in_an_archive_spreads_over_shards_and_counts_reconcile(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(build, "SHARD_BYTES", 50_000)
    monkeypatch.setattr(read, "BATCH_CHARACTERS", 5_000)
    words = random.Random(0).choices(["bank", "río", "a", "school"], k=60_000)
    line = " ".join(words)
    (tmp_path / "text8.gz").write_bytes(gzip.compress(line.encode()))
    save_shards([tmp_path / "text8.gz"], TextSettings(), tmp_path / "shards")
    shards = load_shards(tmp_path / "shards")
    assert len(shards) > 5 and all(len(shard.text) < 40_000 for shard in shards)
    assert [word for shard in shards for word in words_of(shard)] == words
    counts = [Counter(dict(zip(one.types, one.counts, strict=True))) for one in shards]
    assert sum(counts, Counter()) == Counter(words)
    last = shards[-1].sentence(-1)
    assert (last.line, last.text) == (1, line[last.start : last.end])


def test_annotations_are_kept_apart_from_words(tmp_path):
    text = (
        "The bank%&$bank.n.01%&$bn:08n, ice_cream%&$ice_cream.n.01. St._Louis%&$City%1:15:00:: b%&$"
    )
    shard = shard_from(tmp_path, text)
    assert words_of(shard) == ["the", "bank", "ice", "cream", "st", "louis", "b"]
    labels = [shard.annotations[position] for position in shard.annotation_ids]
    assert list(zip(labels, shard.annotated_tokens, shard.annotated_lengths, strict=True)) == [
        ("bank.n.01", 1, 1),
        ("bn:08n", 1, 1),
        ("ice_cream.n.01", 2, 2),
        ("City%1:15:00::", 4, 2),
    ]
    assert shard.sentence_starts.tolist() == [0, 4, 7]


@pytest.mark.parametrize("text", ["", "\n \n", "... !"])
def test_a_corpus_without_words_is_refused_and_leaves_nothing(tmp_path, text):
    (tmp_path / "text.txt").write_text(text)
    with pytest.raises(InputError, match=r"no words in .*text\.txt"):
        save_shards([tmp_path / "text.txt"], TextSettings(), tmp_path / "shards")
    assert [path.name for path in tmp_path.iterdir()] == ["text.txt"]


def test_a_token_past_the_limit_is_refused_or_counted(tmp_path):
    text = f"Fine.\nSo {'acgt' * 300} ends."
    with pytest.raises(InputError, match=r"line 2: the token 'acgt.*limit of 1,000 characters"):
        shard_from(tmp_path, text)
    shard = shard_from(tmp_path, text, long_tokens="skip")
    assert (words_of(shard), shard.skipped_tokens) == (["fine", "so", "ends"], 1)


def test_brown_is_exported_as_prose(tmp_path):
    from nltk.corpus import brown

    use_nltk_data("brown")
    export_nltk_corpus("brown", tmp_path / "brown.txt")
    lines = (tmp_path / "brown.txt").read_text(encoding="utf-8").splitlines()
    paragraphs = brown.paras("ca01")
    for line, sentences in zip(lines, paragraphs, strict=False):
        tagged = "".join(word for sentence in sentences for word in sentence)
        assert list(filter(str.isalnum, line)) == list(filter(str.isalnum, tagged))
    assert len(lines) > 15_000 and " ," not in lines[1] and "``" not in lines[0]


def test_the_size_of_batches_changes_nothing(tmp_path, monkeypatch):
    pieces = ["The bank%&$b.n.01", "RÍO.", "río", "ice_cream%&$i", "\n", "\n* *\n", "U.S. Then"]
    text = " ".join(random.Random(0).choices(pieces, k=3_000))
    shard_from(tmp_path, text).save(tmp_path / "whole")
    monkeypatch.setattr(read, "BATCH_CHARACTERS", 30)
    shard_from(tmp_path, text).save(tmp_path / "parted")
    for file in (tmp_path / "whole").iterdir():
        assert file.read_bytes() == (tmp_path / "parted" / file.name).read_bytes(), file.name


def test_one_message_names_the_bad_files_of_every_job(tmp_path):
    contents = {"a.txt": b"\xff", "b.txt": b"Fine.", "c.txt": b"x" * 2000, "d.txt": b"y" * 2000}
    contents |= {"e.tex": b"\\begin{itemize}", "f.doc": b""}
    files = [tmp_path / name for name in contents]
    for file in files:
        file.write_bytes(contents[file.name])
    assert len(list(build_shards(files[1:2], TextSettings(), whole_corpus=files))) == 1
    for share in (files[:2], files[2:]):
        with pytest.raises(InputError, match="5 files cannot be read") as raised:
            save_shards(share, TextSettings(), tmp_path / "shards", whole_corpus=files)
        assert [file.name for file in files if str(file) not in str(raised.value)] == ["b.txt"]


def test_strings_become_shards():
    (shard,) = text_shards(iter(["One bank.", "", "Two.\n\nThree."]), TextSettings())
    sentences = map(shard.sentence, range(shard.sentence_count))
    assert [(one.line, one.text) for one in sentences] == [
        (1, "One bank."),
        (3, "Two."),
        (3, "Three."),
    ]


@pytest.mark.parametrize(
    ("texts", "message"),
    [("One.", "one string"), (["One.", None], "Item 1.*None"), ([float("nan")], "Item 0.*NaN")],
)
def test_what_is_no_list_of_strings_is_named(texts, message):
    with pytest.raises(ConfigError, match=message):
        list(text_shards(texts, TextSettings()))
