"""The stage `links`."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from sw2v.config.settings import Settings
from sw2v.connect.links import Links
from sw2v.connect.shallow import connect
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.graph import Network


def make_links(
    settings: Settings, threads: int, shards: list[Shard], senses: Lexicon, network: Network
) -> Iterator[Links]:
    with ThreadPoolExecutor(threads) as pool:
        yield from pool.map(lambda shard: connect(shard, senses, network, settings.connect), shards)
