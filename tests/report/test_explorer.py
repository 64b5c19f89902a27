import base64
import json
import zlib
from collections import Counter

import lxml.html
import numpy as np
import pytest

from sw2v.report import comparisons, explorer, quotes, vocabulary
from sw2v.report.page import pack_vectors
from sw2v.report.word_senses import word_senses
from sw2v.usage.concordance import concordance


def test_many_words_senses_are_those_of_each(run):
    words = [*run.corpus.model.words, "no such word"]
    found = word_senses(run.corpus.model, words)
    for position, word in enumerate(words[:-1]):
        own, expected = found.where(found.words == position), run.corpus.model.senses(word)
        assert own.senses.tolist() == [sense.index for sense in expected]
        assert own.shares == pytest.approx([sense.probability for sense in expected], abs=1e-5)
        assert own.counts.tolist() == [sense.count for sense in expected]
        assert own.ranks.tolist() == list(range(len(expected)))


def quoted(data):
    """The page's mentions, as synset, file, line, text and percent."""
    synsets = np.repeat(data["synsets"]["name"], data["synsets"]["senses"]).repeat(data["quoted"])
    sentences, (steps, *columns) = data["sentences"], data["mentions"].values()
    return [
        (
            synset,
            data["files"][sentences["file"][at]],
            sentences["line"][at],
            sentences["text"][at].encode()[start : start + length].decode(),
            percent,
        )
        for synset, at, start, length, percent in zip(
            synsets.tolist(), np.cumsum(steps), *columns, strict=True
        )
    ]


@pytest.fixture(scope="module")
def tagged(run):
    senses = map(run.corpus.lexicon.sense_name, np.flatnonzero(run.corpus.counts))
    return Counter(
        (row["synset"], row["source"], row["line"], row["text"])
        for sense in senses
        for row in concordance(sense, run.corpus)
    )


def test_a_small_corpus_is_quoted_whole(run, tmp_path, tagged):
    data = page_data(run, tmp_path / "e.html")
    assert data["hasWholeText"] and len(tagged) > 1000
    assert Counter(mention[:-1] for mention in quoted(data)) == tagged


def test_a_large_corpus_is_sampled_to_show_every_sense(run, tmp_path, tagged, monkeypatch):
    monkeypatch.setattr(quotes, "MAX_BYTES", 3000)
    monkeypatch.setattr(quotes, "MAX_MENTIONS", 100)
    monkeypatch.setattr(comparisons, "MAX_CELLS", 50)
    data = page_data(run, tmp_path / "e.html")
    assert not data["hasWholeText"] and 2800 < len("".join(data["sentences"]["text"])) <= 3000
    mentions = Counter(mention[:-1] for mention in quoted(data))
    assert mentions.total() == 100 and mentions <= tagged
    assert {mention[0] for mention in mentions} == {mention[0] for mention in tagged}
    assert 0 < max(len(field["cells"]["count"]) for field in data["comparisons"]) <= 50


def page_data(run, path):
    explorer.write_explorer(path, run.corpus, run.glossaries)
    packed = lxml.html.parse(path).getroot().get_element_by_id("data").text
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def test_a_full_page_maps_new_terms_then_the_commonest_words(run, tmp_path, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_VECTORS", 24)
    data = page_data(run, tmp_path / "e.html")
    assert data["words"]["name"][:6] == ["cash float", "ground", "microloan", "and", "the", "bank"]
    assert 20 <= data["mappedWords"] + len(data["mappedSynsets"]) <= 24
    assert set(data["words"]["name"]) == {*run.corpus.model.words, *run.corpus.model.lexicon.forms}


def test_a_lexicon_too_large_for_the_page_keeps_each_held_word_whole(run, tmp_path, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_SENSES", 24)
    data = page_data(run, tmp_path / "e.html")
    assert 12 <= len(data["senses"]["lemma"]) <= 24
    synsets = np.repeat(data["synsets"]["name"], data["synsets"]["senses"])
    held = synsets[data["meanings"]["sense"]].tolist()
    assert held == [
        s.synset for word in data["words"]["name"] for s in run.corpus.model.senses(word)
    ]


def test_packed_vectors_keep_their_cosines():
    vectors = np.random.default_rng(0).normal(size=(100, 299))
    packed = pack_vectors(vectors)
    pairs = np.frombuffer(base64.b64decode(packed["base64"]), np.uint8)
    rounded = np.column_stack([pairs >> 4, pairs & 15]).reshape(100, packed["dimensions"]) - 7.0
    errors = np.corrcoef(vectors) - np.corrcoef(rounded)
    assert 0 < errors.std() < 0.012
