"""The stage `extractor`."""

import logging
from collections.abc import Sequence

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.settings import Settings
from sw2v.corpus.shard import Shard
from sw2v.definitions.adapt import LEAST_SEEDS, fit_extractor
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.parser import parse
from sw2v.definitions.pool import sample_pool
from sw2v.definitions.seeds import Seeds, read_seeds, require_both_labels
from sw2v.errors import InputError

logger = logging.getLogger(__name__)


def make_extractor(settings: Settings, threads: int, pool: Sequence[Shard]) -> Extractor:
    return build_extractor(pool, settings.definitions, settings.seed, threads)


def build_extractor(
    shards: Sequence[Shard], settings: DefinitionSettings, seed: int = 1, threads: int = 1
) -> Extractor:
    """The shipped one, adapted to any seeds and bootstrapped on a sample of `shards`."""
    if not settings.own_seeds:
        return Extractor.shipped()
    examples = read_seeds(settings.own_seeds)
    try:
        require_both_labels(examples, settings.own_seeds, LEAST_SEEDS)
    except InputError as error:
        if "wordnet" not in settings.seeds:
            raise
        logger.warning("%s Until then, the extractor is the shipped one.", error)
        return Extractor.shipped()
    seeds = Seeds.of(examples, threads)
    rounds = min(settings.rounds, settings.iterations)
    pool = parse(sample_pool(shards, settings.pool_size if rounds else 0, seed), threads)
    logger.info("Fitting on %d seeds and a pool of %d sentences.", len(seeds.labels), len(pool))
    return fit_extractor(pool, seeds, rounds, settings.round_size, threads)
