"""The stage `network`."""

from sw2v.config.settings import Settings
from sw2v.config.stages import keys
from sw2v.data.locate import resolve
from sw2v.data.prepared import prepared
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.build import build_network
from sw2v.network.graph import Network


def make_network(settings: Settings, threads: int, lexicon: Lexicon, senses: Lexicon) -> Network:
    """The source's prepared network, with the glossaries' senses and the further edges."""
    source = prepared(
        Network.load,
        lambda: build_network(lexicon, settings.network, []),
        settings,
        "network",
        keys("network.gloss_edges")(settings) | {"senses": lexicon.sense_count},
    )
    files = list(map(resolve, settings.network.edges))
    return build_network(senses, settings.network, files, source)
