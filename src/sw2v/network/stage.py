"""The stage `network`."""

from sw2v.config.settings import Settings
from sw2v.data.locate import resolve
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.build import build_network
from sw2v.network.graph import Network


def make_network(settings: Settings, threads: int, senses: Lexicon) -> Network:
    return build_network(senses, settings.network, list(map(resolve, settings.network.edges)))
