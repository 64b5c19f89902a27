"""The table of stages: what each reads, and the function that makes it.

The rules' inputs and params, `Systems` and `sw2v.train` all follow from it. Functions are named,
not imported, since the table is read whenever the workflow starts.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any

from sw2v.config.settings import Settings

Values = dict[str, Any]
"""Settings by dotted key."""


def keys(*names: str) -> Callable[[Settings], Values]:
    def values(settings: Settings) -> Values:
        plain = settings.model_dump(mode="json", include={name.split(".")[0] for name in names})
        return {name: reduce(dict.__getitem__, name.split("."), plain) for name in names}

    return values


@dataclass(frozen=True)
class Stage:
    make: str
    """`module:function`, called with the settings, the threads and each upstream result by name."""
    load: str
    """`module:function` that opens a result from its paths."""
    settings: Callable[[Settings], Values]
    """Those that it reads beyond its upstream stages'. In the workflow it is given no others."""
    upstream: tuple[str, ...] = ()
    sources: Callable[[Settings], list[str]] = lambda settings: []
    """The users' files and catalogue names that it opens."""
    applies: Callable[[Settings], bool] = lambda settings: True
    otherwise: str | None = None
    """The stage that stands in where this one does not apply. With none, the result is None."""
    in_parts: bool = False
    """Whether it yields a result for each shard, and so has a job for each part of the corpus."""
    is_prepared: bool = False
    """Whether its whole result is kept in the machine's cache."""


@dataclass(frozen=True)
class View:
    """Another stage's result under changed settings."""

    of: str
    settings: Callable[[Settings], Values]
    """Those that decide the changes."""
    changes: Callable[[Settings], Values]


def _extractor_settings(settings: Settings) -> Values:
    values = settings.definitions.for_extractor()
    return {f"definitions.{key}": value for key, value in values.items()} | {"seed": settings.seed}


def _lexicon_settings(settings: Settings) -> Values:
    return keys("language", "text.lowercase")(settings) | {"lexicon": settings.lexicon_name}


def _lexicon_sources(settings: Settings) -> list[str]:
    """The Open Multilingual Wordnet's borrow from WordNet."""
    name = settings.lexicon_name
    return [name, *(["wordnet"] if name.startswith("omw-") else [])]


STAGES: dict[str, Stage | View] = {
    "shards": Stage(
        "sw2v.workflow.corpus:make_shards",
        "sw2v.corpus.shard:load_shards",
        keys("corpus", "text", "language"),
        in_parts=True,
    ),
    "pool": View(
        "shards",
        keys("definitions.pool"),
        lambda settings: {"corpus": settings.definitions.pool} if settings.definitions.pool else {},
    ),
    "lexicon": Stage(
        "sw2v.lexicon.stage:make_lexicon",
        "sw2v.lexicon.lexicon:Lexicon.load",
        _lexicon_settings,
        sources=_lexicon_sources,
        is_prepared=True,
    ),
    "language": Stage(
        "sw2v.lexicon.language:check_language",
        "builtins:str",
        keys(),
        upstream=("shards", "lexicon"),
    ),
    "extractor": Stage(
        "sw2v.definitions.stage:make_extractor",
        "sw2v.definitions.extractor:Extractor.load",
        _extractor_settings,
        upstream=("pool",),
        sources=lambda settings: settings.definitions.own_seeds,
        applies=lambda settings: settings.is_english,
    ),
    "glossary": Stage(
        "sw2v.glossary.stage:make_glossary",
        "sw2v.glossary.entries:read_glossary",
        keys("definitions.min_score", "definitions.max_parsed"),
        upstream=("shards", "extractor"),
        applies=lambda settings: settings.is_english,
    ),
    "senses": Stage(
        "sw2v.new_senses.stage:make_senses",
        "sw2v.lexicon.lexicon:Lexicon.load",
        keys("glossary", "network.gloss_edges"),
        upstream=("lexicon", "glossary"),
        sources=lambda settings: [settings.glossary] if settings.glossary else [],
        applies=lambda settings: settings.adds_senses,
        otherwise="lexicon",
    ),
    "network": Stage(
        "sw2v.network.stage:make_network",
        "sw2v.network.graph:Network.load",
        keys("network"),
        upstream=("lexicon", "senses"),
        sources=lambda settings: settings.network.edges,
    ),
    "links": Stage(
        "sw2v.connect.stage:make_links",
        "sw2v.connect.links:load_links",
        keys("connect"),
        upstream=("shards", "senses", "network"),
        in_parts=True,
    ),
    "background": Stage(
        "sw2v.workflow.background:make_background",
        "sw2v.connect.links:load_links",
        keys("background", "network.gloss_edges", "connect"),
        upstream=("shards", "lexicon"),
        applies=lambda settings: bool(settings.background_sources),
    ),
    "trained": Stage(
        "sw2v.training.stage:make_trained",
        "sw2v.training.trained:Trained.load",
        keys("training", "seed"),
        upstream=("language", "links", "background", "senses"),
    ),
    "model": Stage(
        "sw2v.complete.stage:make_model",
        "sw2v.model.model:Model.load",
        keys("name", "completion", "new_senses", "background"),
        upstream=("trained", "senses", "network", "shards", "links", "background"),
    ),
}


def stage_named(name: str) -> Stage:
    """The stage itself, or the one that a view shows."""
    stage = STAGES[name]
    return stage_named(stage.of) if isinstance(stage, View) else stage


def in_effect(settings: Settings, name: str) -> str | None:
    """The stage whose result `name` has under these settings: itself, its stand-in, or none."""
    stage = STAGES[name]
    if isinstance(stage, View):
        return name if stage.changes(settings) else in_effect(settings, stage.of)
    if stage.applies(settings):
        return name
    return stage.otherwise and in_effect(settings, stage.otherwise)


def stage_settings(settings: Settings, name: str) -> Values:
    """Every setting on which a stage's result depends, through earlier stages too."""
    if (effective := in_effect(settings, name)) is None:
        return {}
    stage, values = STAGES[effective], {}
    if isinstance(stage, View):
        changes = stage.changes(settings)
        shown = stage_settings(settings.override(changes), stage.of)
        values = {key: value for key, value in shown.items() if key not in changes}
    else:
        for upstream in stage.upstream:
            values |= stage_settings(settings, upstream)
    return dict(sorted((values | stage.settings(settings)).items()))


def named_sources(settings: Settings) -> list[str]:
    """Every file or catalogue name that these settings give as something other than text."""
    stages = [stage for stage in STAGES.values() if isinstance(stage, Stage)]
    definitions, evaluation = settings.definitions, settings.evaluation
    return [
        *(source for stage in stages for source in stage.sources(settings)),
        *definitions.tests,
        *definitions.paper_seeds,
        *evaluation.inputs(),
        *evaluation.vectors.values(),
    ]
