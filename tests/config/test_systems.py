import pytest

from sw2v.config.settings import Settings, setting_keys
from sw2v.config.stages import STAGES, Stage, stage_settings
from sw2v.config.systems import Systems, left_out
from sw2v.errors import ConfigError

EVERY_STAGE = {name for name, stage in STAGES.items() if isinstance(stage, Stage)}
FROM_LINKS = {"links", "trained", "model"}
FROM_SENSES = {"senses", "network", *FROM_LINKS}


@pytest.mark.parametrize(
    ("changes", "own_stages"),
    [
        ({"evaluation.resamples": 0}, set()),
        ({"definitions.iterations": 50}, set()),
        ({"completion.enabled": False}, {"model"}),
        ({"training.epochs": 1}, {"trained", "model"}),
        ({"connect.delta": 50}, {"background", *FROM_LINKS}),
        ({"background": "brown"}, {"background", "trained", "model"}),
        ({"network.gloss_edges": "none"}, {"background", *FROM_SENSES}),
        ({"glossary": "mine.csv"}, FROM_SENSES),
        ({"definitions.min_score": 0.9}, {"glossary", *FROM_SENSES}),
        ({"definitions.seeds": "wcl"}, {"extractor", "glossary", *FROM_SENSES}),
        ({"corpus": "other"}, EVERY_STAGE - {"lexicon"}),
        ({"text.lowercase": False}, EVERY_STAGE),
    ],
)
def test_a_system_builds_only_the_stages_that_it_changes(changes, own_stages):
    systems = Systems(Settings.parse({"corpus": "book", "systems": {"mine": changes}}))
    assert {s for s in EVERY_STAGE if systems.maker("mine", s) == ("mine", s)} == own_stages


def test_a_pool_is_the_shards_of_another_corpus():
    variants = {"mine": {"corpus": "other"}, "plain": {"definitions.pool": []}}
    systems = Systems(Settings.parse({"definitions.pool": "papers", "systems": variants}))
    reader, stage = systems.maker("mine", "pool")
    assert (systems[reader].corpus, stage) == (["papers"], "shards")
    assert systems.maker("default", "pool") == (reader, stage)
    assert systems.maker("plain", "pool") == ("default", "shards")


def test_without_new_senses_the_compiled_lexicon_stands_in():
    systems = Systems(Settings.parse({"language": "fr"}))
    assert systems.maker("default", "senses") == ("default", "lexicon")
    assert systems.maker("default", "glossary") is None


def test_every_setting_of_a_model_belongs_to_a_stage():
    declared = stage_settings(
        Settings.parse({"corpus": "book", "definitions.pool": "papers"}), "model"
    )
    elsewhere = ("evaluation", "study", "systems", "definitions")
    for key in setting_keys():
        assert key.startswith((*declared, *elsewhere)), key


def test_the_papers_configurations_share_their_links():
    systems = Systems(Settings())
    names = ["paper-words-words", "paper-senses-both", "paper-both-both"]
    assert len({systems.maker(name, "links") for name in names}) == 1
    assert len({systems.maker(name, "trained") for name in names}) == 3


@pytest.mark.parametrize(
    ("systems", "message"),
    [({"strict": {}}, "Two systems"), ({"mine": {"sead": 1}}, "In system 'mine'.*'seed'")],
)
def test_a_bad_system_is_named(systems, message):
    with pytest.raises(ConfigError, match=message):
        Systems(Settings.parse({"systems": systems}))


def test_another_language_gets_senses_only_from_the_users_glossary():
    german = Settings.parse({"language": "de"})
    assert not german.adds_senses
    assert german.override({"glossary": "mine.csv"}).adds_senses
    assert len(left_out(german)) == 2
    assert left_out(Settings()) == []
