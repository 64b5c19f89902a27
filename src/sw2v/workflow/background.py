"""The stage `background`: general text, linked to the source's senses, for a small corpus."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from sw2v.config.sections.text import TextSettings
from sw2v.config.sections.training import SMALL_CORPUS
from sw2v.config.settings import Settings
from sw2v.config.stages import keys
from sw2v.connect.links import Links
from sw2v.connect.stage import make_links
from sw2v.corpus.shard import Shard
from sw2v.data.catalogue import catalogue, is_catalogued
from sw2v.data.prepared import prepared
from sw2v.errors import ResourceError
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.stage import make_network
from sw2v.workflow.corpus import make_shards

log = logging.getLogger(__name__)


def make_background(
    settings: Settings, threads: int, shards: list[Shard], lexicon: Lexicon
) -> list[Links]:
    """Empty where `auto` finds the corpus large enough."""
    tokens, sources = sum(len(shard.ids) for shard in shards), settings.background_sources
    if settings.background == ["auto"] and tokens >= SMALL_CORPUS:
        return []
    log.info(f"The corpus's {tokens:,} tokens are trained together with {', '.join(sources)}.")
    is_public = all(map(is_catalogued, sources))
    text = TextSettings(lowercase=settings.text.lowercase) if is_public else settings.text
    # A file of further edges may name a glossary's senses, which the background does not have.
    network = settings.network.model_copy(update={"edges": []})
    general = settings.model_copy(update={"corpus": sources, "text": text, "network": network})

    def link() -> list[Links]:
        edges = make_network(general, threads, lexicon, lexicon)
        with TemporaryDirectory() as texts:
            read = list(make_shards(general, threads, Path(texts)))
        return list(make_links(general, threads, read, lexicon, edges))

    try:
        if not is_public or not all(catalogue()[name].nltk for name in sources):
            return link()
        # NLTK's corpora make one shard together.
        values = keys("corpus", "network", "connect")(general) | {"senses": lexicon.sense_count}
        return [prepared(Links.load, lambda: link()[0], settings, "background", values)]
    except ResourceError as error:
        raise ResourceError(f"{error} To train without it, set background=none.") from error
