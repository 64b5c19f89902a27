"""What `sw2v evaluate` does."""

import logging
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from sw2v.config.sections.evaluation import BENCHMARKS, resources_of
from sw2v.config.settings import Settings
from sw2v.data.catalogue import find
from sw2v.errors import ConfigError
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.suite import evaluate_model, evaluate_vectors
from sw2v.model.model import Model

logger = logging.getLogger(__name__)


def evaluate(
    source: str | PathLike[str],
    benchmarks: Sequence[str] = (),
    pairs: Sequence[str | PathLike[str]] = (),
    sense_pairs: tuple[str | PathLike[str], str | PathLike[str]] | None = None,
    development_only: bool = False,
    lexicon_from: str | PathLike[str] | None = None,
    **files: Sequence[str | PathLike[str]],
) -> list[Metric]:
    """Score a model folder, or a file of vectors in word2vec's format.

    With no data named, every benchmark that needs no download is run. `sense_pairs` are a file for
    tuning the clustering threshold and a file to score.
    `lexicon_from` is a model whose lexicon names the senses among a file's keys. `files` are the
    settings `field_senses`, `chapters` and `rare_senses`.
    """
    chosen = list(BENCHMARKS) if "all" in benchmarks else list(benchmarks)
    if not (chosen or pairs or sense_pairs or any(files.values())):
        chosen = [name for name in BENCHMARKS if all(map(find, resources_of([name])))]
        if missing := [name for name in BENCHMARKS if name not in chosen]:
            logger.warning("Not downloaded, so left out unless named: %s.", ", ".join(missing))
    changes: dict[str, object] = {
        "benchmarks": chosen,
        "pairs": list(pairs),
        "development_only": development_only,
        **files,
    }
    if sense_pairs:
        changes["sense_pairs"] = {"sense-pairs": {"tuning": sense_pairs[0], "test": sense_pairs[1]}}
    settings = Settings.parse({"evaluation": changes})
    if Path(source).is_dir():
        model = Model.load(source)
        # The workflow keeps the default system in `model` and the others in `models/SYSTEM`.
        folder = Path(source).resolve()
        system = folder.name if folder.parent.name == "models" else "default"
        metrics = evaluate_model(model, settings.evaluation, system)
    else:
        lexicon = Model.load(lexicon_from).lexicon if lexicon_from else None
        metrics = evaluate_vectors(source, settings.evaluation, Path(source).name, lexicon)
    if not metrics:
        raise ConfigError(
            f"None of the chosen data sets applies to {source}"
            + (" and has a development part" if development_only else "")
            + ". Name other benchmarks, or give a file of word pairs."
        )
    return metrics
