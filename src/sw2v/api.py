"""Text to model in one call, through the same table of stages as the workflow."""

import logging
import os
from collections.abc import Iterable
from typing import Any

from joblib import cpu_count

from sw2v.config.sections.training import TrainingSettings
from sw2v.config.settings import Settings
from sw2v.config.systems import left_out
from sw2v.corpus.build import text_shards
from sw2v.errors import ConfigError
from sw2v.model.model import Model
from sw2v.workflow.stages import Results

log = logging.getLogger(__name__)

Source = str | os.PathLike[str]


def train(
    corpus: Source | Iterable[Source] | None = None,
    *,
    texts: Iterable[str] | None = None,
    threads: int | None = None,
    **settings: Any,
) -> Model:
    """Build a model from a file, folder, glob or catalogue name, or a list of them.

    `texts` is any iterable of strings, to use in place of a corpus.

    `settings` are the config's keys, such as `new_senses=False` or `training={"epochs": 3}`; those
    of `training` may stand alone, as `epochs=3`. `threads` defaults to every core. No stage is
    cached: keep the result with `model.save(folder)`.
    """
    threads = cpu_count() if threads is None else threads
    if not isinstance(threads, int) or threads < 1:
        raise ConfigError(f"threads cannot be {threads!r}: give a whole number from 1.")
    if (corpus is None) == (texts is None):
        raise ConfigError("Give either a corpus of files or `texts`, an iterable of strings.")
    corpus = "texts" if corpus is None else corpus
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
    given = (
        {} if texts is None else {"shards": list(text_shards(texts, config.text, config.language))}
    )
    return Results(config, threads, **given)["model"]
