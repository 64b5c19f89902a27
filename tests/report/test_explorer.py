import base64
import json
import zlib

import lxml.html
import numpy as np
import pytest

from sw2v.report import explorer, vocabulary
from sw2v.report.examples import find_examples
from sw2v.report.page import pack_vectors
from sw2v.report.word_senses import word_senses


def test_many_words_senses_are_those_of_each(run):
    words = [*run.model.words, "no such word"]
    found = word_senses(run.model, words)
    for position, word in enumerate(words[:-1]):
        own, expected = found.where(found.words == position), run.model.senses(word)
        assert own.senses.tolist() == [sense.index for sense in expected]
        assert own.shares == pytest.approx([sense.probability for sense in expected], abs=1e-5)
        assert own.ranks.tolist() == list(range(len(expected)))


def test_examples_are_different_sentences_that_the_model_tags_so(run):
    model, (shard,) = run.model, run.shards
    senses = np.arange(model.lexicon.sense_count)
    # The shard stands twice, as repeated text would.
    examples = find_examples(model, 2 * run.shards, 2 * run.links, list(model.words), senses)
    quoted = set()
    for _, sentence, start, end, sense, _ in examples.tolist():
        text = shard.sentence_text(sentence)
        tags = [(tag.start, tag.end, tag.sense) for tag in model.disambiguate(text)]
        assert (start, end, model.lexicon.sense_name(sense)) in tags
        quoted.add((sense, text))
    assert len(quoted) == len(examples) > 20
    assert np.bincount(examples["sense"]).max() == 2


def page_data(run, path):
    explorer.write_explorer(path, run.model, run.shards, run.links, run.glossaries)
    packed = lxml.html.parse(path).getroot().get_element_by_id("data").text
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def test_a_full_page_maps_new_terms_then_the_commonest_words(run, tmp_path, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_VECTORS", 24)
    monkeypatch.setattr(explorer, "MAX_EXAMPLES", 3)
    data = page_data(run, tmp_path / "e.html")
    assert data["words"]["name"][:6] == ["cash float", "ground", "microloan", "and", "the", "bank"]
    assert 20 <= data["mappedWords"] + len(data["mappedSynsets"]) <= 24
    assert set(data["words"]["name"]) == {*run.model.words, *run.model.lexicon.forms}
    assert len(set(data["examples"]["sense"])) == 3


def test_a_lexicon_too_large_for_the_page_keeps_each_held_word_whole(run, tmp_path, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_SENSES", 24)
    data = page_data(run, tmp_path / "e.html")
    assert 12 <= len(data["senses"]["lemma"]) <= 24
    synsets = np.repeat(data["synsets"]["name"], data["synsets"]["senses"])
    held = synsets[data["meanings"]["sense"]].tolist()
    assert held == [s.synset for word in data["words"]["name"] for s in run.model.senses(word)]


def test_packed_vectors_keep_their_cosines():
    vectors = np.random.default_rng(0).normal(size=(100, 299))
    packed = pack_vectors(vectors)
    pairs = np.frombuffer(base64.b64decode(packed["base64"]), np.uint8)
    rounded = np.column_stack([pairs >> 4, pairs & 15]).reshape(100, packed["dimensions"]) - 7.0
    errors = np.corrcoef(vectors) - np.corrcoef(rounded)
    assert 0 < errors.std() < 0.012
