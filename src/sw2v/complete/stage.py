"""The stage `model`."""

from sw2v.complete.build import build_model
from sw2v.complete.completion import Corpus
from sw2v.config.settings import Settings, nested
from sw2v.config.stages import stage_settings
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.data.catalogue import catalogue, is_catalogued
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.network.graph import Network
from sw2v.training.trained import Trained


def make_model(
    settings: Settings,
    threads: int,
    trained: Trained,
    senses: Lexicon,
    network: Network,
    shards: list[Shard],
    links: list[Links],
    background: list[Links] | None,
) -> Model:
    credits = list(map(_credit, settings.background_sources))
    return build_model(
        trained,
        senses,
        Corpus(shards, links, background or (), credits if background else ()),
        settings.text,
        settings.completion,
        network=network,
        threads=threads,
        name=settings.name,
        provenance=nested(stage_settings(settings, "model")),
    )


def _credit(source: str) -> str:
    if not is_catalogued(source):
        return f"`{source}`: your own text."
    entry = catalogue()[source]
    return f"`{source}`: {entry.credit}. Licence: {entry.licence}."
