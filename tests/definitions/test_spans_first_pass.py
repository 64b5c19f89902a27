from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.definitions.spans import first_pass
from sw2v.definitions.spans.first_pass import choose_sentences

STRONG = "A gasket is a ring that seals a joint."
LIKELY = "Gaskets are rings that seal joints."
FAINT = "It is raining."
NONE = "Rain fell all night."


def chosen(*texts, most=None, lowercase=True):
    settings = TextSettings(lowercase=lowercase)
    shards = [shard_of([Paragraph(text, "a.txt", 1, 0)], settings) for text in texts]
    return [
        shard.sentence_text(position)
        for shard, positions in zip(shards, choose_sentences(shards, most), strict=True)
        for position in positions
    ]


def test_a_small_text_keeps_every_sentence_with_a_cue():
    assert chosen(f"{NONE} {FAINT} {LIKELY}", STRONG) == [FAINT, LIKELY, STRONG]


def test_a_large_text_keeps_the_likely_ones(monkeypatch):
    monkeypatch.setattr(first_pass, "SMALL", 2)
    assert chosen(f"{NONE} {FAINT} {LIKELY}", STRONG) == [LIKELY, STRONG]


def test_the_bound_keeps_the_most_promising_of_all_shards_and_says_so(caplog):
    assert chosen(f"{LIKELY} {LIKELY} {STRONG}", f"{FAINT} {STRONG}", most=2) == [STRONG, STRONG]
    assert "definitions.max_parsed" in caplog.text


def test_cues_are_found_in_a_cased_corpus():
    assert chosen("Gasket: A ring that seals.", lowercase=False) == ["Gasket: A ring that seals."]


def test_an_endless_sentence_is_not_parsed():
    assert chosen("A gasket is a ring " + "that seals " * 5000) == []
