import pytest

import sw2v
from sw2v.config.settings import Settings
from sw2v.config.systems import Systems
from sw2v.data.prepared import prepared
from sw2v.lexicon.lexicon import Lexicon
from sw2v.workflow import background
from sw2v.workflow.stages import Results
from tests.workflow.conftest import tiny_text

GENERAL = "The cold milk and sweet cream and hot food.\n" * 400


def test_a_background_teaches_words_but_is_not_counted_or_listed(fresh):
    (fresh.folder / "general.txt").write_text(GENERAL + "The bank and the river.\n" * 50)
    fresh.run("model", "--config", "background=general.txt")
    model = sw2v.load(fresh.model)
    counts = dict(zip(model.words, model.word_counts, strict=True))
    assert counts["milk"] == 0 and counts["bank"] == tiny_text(0).count("bank")
    assert sum(sense.count for sense in model.senses("bank")) == counts["bank"]
    assert model.most_similar("milk", 1, "words", "all")[0].key in GENERAL
    assert "food" not in dict(model.most_similar("milk", 99, "words"))
    assert "`general.txt`: your own text" in (fresh.model / "README.md").read_text()
    assert "too few to learn from" in model.info["notes"][0]

    (fresh.folder / "general.txt").write_text(GENERAL)
    assert "background" in fresh.due("model", "--config", "background=general.txt")


@pytest.mark.parametrize(
    ("config", "has_one"),
    [
        ({"corpus": "book"}, True),
        ({"corpus": "book", "language": "it"}, False),
        ({"corpus": "book", "language": "it", "background": "news"}, True),
        ({"corpus": "book", "background": "none"}, False),
        ({}, False),
    ],
)
def test_who_may_get_a_background(config, has_one):
    systems = Systems(Settings.parse(config))
    assert (systems.maker("default", "background") is not None) == has_one
    assert systems.maker("paper-senses-both", "background") is None


def test_a_large_corpus_gets_none(tiny_lexicon, tmp_path, monkeypatch):
    (tmp_path / "text.txt").write_text(tiny_text(0))
    monkeypatch.setattr(background, "SMALL_CORPUS", 1000)
    settings = Settings.parse({"corpus": tmp_path})
    assert Results(settings, 1, lexicon=tiny_lexicon)["background"] == []


def test_a_machine_prepares_only_public_data_and_only_once(tiny_lexicon, tmp_path, monkeypatch):
    monkeypatch.setenv("SW2V_CACHE", str(tmp_path))
    made = []

    def get(config, values=None):
        def make():
            made.append(config)
            return tiny_lexicon

        settings = Settings.parse(config)
        return prepared(Lexicon.load, make, settings, "lexicon", values).synset_count

    assert get({}) == get({"seed": 2}) == tiny_lexicon.synset_count
    assert len(made) == 1
    get({"text.lowercase": False})
    get({}, {"connect.delta": 5})
    assert len(made) == 3
    for damaged in tmp_path.rglob("sense_synsets.npy"):
        damaged.write_bytes(b"")
    assert get({}) == get({}) == tiny_lexicon.synset_count
    assert len(made) == 4
    get({"lexicon": "mine.tsv"})
    assert len(list(tmp_path.glob("prepared/*/*"))) == 3
