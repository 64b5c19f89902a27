"""Text to model in one call, from the stage functions that the workflow's rules call."""

import logging
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from joblib import cpu_count

from sw2v.complete.build import build_model
from sw2v.config.sections.training import TrainingSettings
from sw2v.config.settings import Settings
from sw2v.config.systems import adds_senses, left_out, stage_settings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.corpus.shard import Shard
from sw2v.data.catalogue import cache_folder
from sw2v.data.locate import lexicon_source, locate, resolve
from sw2v.errors import ConfigError
from sw2v.glossary.entries import read_glossary
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.language import check_language
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.network.build import build_network
from sw2v.training import trainer
from sw2v.workflow.plans import plan_corpus, write_nltk_texts

log = logging.getLogger(__name__)

Source = str | os.PathLike[str]


def train(
    corpus: Source | Iterable[Source], *, threads: int | None = None, **settings: Any
) -> Model:
    """Build a model from a file, folder, glob or catalogue name, or a list of them.

    `settings` are the config's keys, such as `new_senses=False` or `training={"epochs": 3}`; those
    of `training` may stand alone, as `epochs=3`. `threads` defaults to every core. No stage is
    cached: keep the result with `model.save(folder)`.
    """
    threads = cpu_count() if threads is None else threads
    if not isinstance(threads, int) or threads < 1:
        raise ConfigError(f"threads cannot be {threads!r}: give a whole number from 1.")
    sources = [corpus] if isinstance(corpus, str | os.PathLike) else list(corpus)
    config = Settings.parse(
        {"name": "model", "corpus": sources}
        | {
            f"training.{key}" if key in TrainingSettings.model_fields else key: value
            for key, value in settings.items()
        }
    )
    for note in left_out(config):
        log.warning(note)

    shards = _read(config.corpus, config, threads)
    lexicon = compile_lexicon(
        lexicon_source(config.lexicon), config.language, config.text.lowercase
    )
    check_language(shards, lexicon, config)
    if adds_senses(config):
        lexicon = _add_senses(lexicon, shards, config, threads)
    network = build_network(lexicon, config.network, list(map(resolve, config.network.edges)))
    with ThreadPoolExecutor(threads) as pool:
        links = list(
            pool.map(lambda shard: connect(shard, lexicon, network, config.connect), shards)
        )
    del shards
    trained = trainer.train(links, lexicon, config.training, seed=config.seed, threads=threads)
    return build_model(
        trained,
        lexicon,
        links,
        config.text,
        config.completion,
        network=network,
        threads=threads,
        name=config.name,
        provenance=stage_settings(config, "model"),
    )


def _read(corpus: Sequence[str], config: Settings, threads: int) -> list[Shard]:
    texts = cache_folder() / "texts"
    plans = plan_corpus(corpus, texts)
    for plan in plans:
        if plan.nltk:
            write_nltk_texts(plan.nltk, texts)
        elif plan.download:
            locate(plan.download)
    with ThreadPoolExecutor(threads) as pool:
        built = pool.map(lambda plan: list(build_shards(plan.files, config.text)), plans)
        return [shard for shards in built for shard in shards]


def _add_senses(lexicon: Lexicon, shards: list[Shard], config: Settings, threads: int) -> Lexicon:
    # Imported late: spaCy takes seconds to load, and only this step needs it.
    from sw2v.definitions.stage import build_extractor
    from sw2v.glossary.build import build_glossary
    from sw2v.new_senses.add import add_senses

    own = read_glossary(config.glossary) if config.glossary else []
    extracted = []
    if config.is_english:
        settings = config.definitions
        pool = _read(settings.pool, config, threads) if settings.pool else shards
        extractor = build_extractor(pool, settings, seed=config.seed, threads=threads)
        extracted = build_glossary(shards, lexicon, extractor, settings, threads=threads)
    return add_senses(lexicon, extracted, own, config.network.gloss_edges != "unordered")
