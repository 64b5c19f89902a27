"""The default extractor from a config and a corpus."""

import logging
from collections.abc import Sequence

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.settings import Settings
from sw2v.corpus.shard import Shard
from sw2v.definitions.default import LEAST_SEEDS, fit_extractor
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.parser import parse
from sw2v.definitions.pool import sample_pool
from sw2v.definitions.seeds import load_seeds

logger = logging.getLogger(__name__)


def make_extractor(settings: Settings, threads: int, pool: Sequence[Shard]) -> Extractor:
    return build_extractor(pool, settings.definitions, settings.seed, threads)


def build_extractor(
    shards: Sequence[Shard], settings: DefinitionSettings, seed: int = 1, threads: int = 1
) -> Extractor:
    """Fit on the seeds, and bootstrap on a sample of `shards`."""
    seeds = load_seeds(settings.seeds, LEAST_SEEDS, seed, threads)
    rounds = min(settings.rounds, settings.iterations)
    pool = parse(sample_pool(shards, settings.pool_size if rounds else 0, seed), threads)
    logger.info("Fitting on %d seeds and a pool of %d sentences.", len(seeds.labels), len(pool))
    return fit_extractor(pool, seeds, rounds, settings.round_size)
