from typing import get_args

import pytest

from sw2v.config.settings import Settings
from sw2v.config.systems import Stage, Systems, adds_senses, left_out
from sw2v.errors import ConfigError

AFTER_LINKS = {"links", "trained", "model"}


@pytest.mark.parametrize(
    ("changes", "own_stages"),
    [
        ({"evaluation.resamples": 0}, set()),
        ({"completion.enabled": False}, {"model"}),
        ({"training.epochs": 1}, {"trained", "model"}),
        ({"seed": 2}, {"trained", "model"}),
        ({"connect.delta": 50}, AFTER_LINKS),
        ({"corpus": "other"}, {"shards", "language", *AFTER_LINKS}),
        ({"network.gloss_edges": "none"}, {"senses", "network", *AFTER_LINKS}),
        ({"glossary": "mine.csv"}, {"senses", "network", *AFTER_LINKS}),
        ({"text.lowercase": False}, set(get_args(Stage))),
    ],
)
def test_a_system_builds_only_the_stages_that_it_changes(changes, own_stages):
    systems = Systems(Settings.parse({"systems": {"mine": changes}}))
    assert {s for s in get_args(Stage) if systems.owner("mine", s) == "mine"} == own_stages


def test_the_papers_configurations_share_their_links():
    systems = Systems(Settings())
    names = ["paper-words-words", "paper-senses-both", "paper-both-both"]
    assert len({systems.owner(name, "links") for name in names}) == 1
    assert len({systems.owner(name, "trained") for name in names}) == 3


@pytest.mark.parametrize(
    ("systems", "message"),
    [({"strict": {}}, "Two systems"), ({"mine": {"sead": 1}}, "In system 'mine'.*'seed'")],
)
def test_a_bad_system_is_named(systems, message):
    with pytest.raises(ConfigError, match=message):
        Systems(Settings.parse({"systems": systems}))


def test_another_language_gets_senses_only_from_the_users_glossary():
    german = Settings.parse({"language": "de"})
    assert not adds_senses(german)
    assert adds_senses(german.override({"glossary": "mine.csv"}))
    assert len(left_out(german)) == 2
    assert left_out(Settings()) == []
