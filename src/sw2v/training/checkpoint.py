"""Saved training state, and the fingerprint that ties it to one corpus and one set of settings."""

import logging
from dataclasses import asdict, dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.errors import StorageError
from sw2v.io.atomic import discard
from sw2v.io.fingerprint import run_fingerprint
from sw2v.io.storage import Stored
from sw2v.training.learner import Learner
from sw2v.training.vocabulary import Vocabulary

log = logging.getLogger(__name__)


@dataclass
class Progress:
    """How far a run has come. With the weights, this is its whole state."""

    chunk: int = 0
    """The next chunk of the epoch under way."""
    loss: float = 0.0
    predictions: int = 0
    losses: list[float] = field(default_factory=list)
    """Of the finished epochs."""
    seconds: float = 0.0

    @property
    def epoch(self) -> int:
        return len(self.losses)

    def finish_epoch(self) -> None:
        self.losses.append(self.loss / self.predictions if self.predictions else 0.0)
        self.chunk, self.loss, self.predictions = 0, 0.0, 0


@dataclass(frozen=True, eq=False)
class Checkpoint(Stored):
    KIND = "training checkpoint"

    fingerprint: str
    progress: dict[str, Any]
    inputs: np.ndarray
    outputs: np.ndarray


def fingerprint(vocabulary: Vocabulary, settings: TrainingSettings, seed: int) -> str:
    """A digest of all that decides the vectors: text, links, settings, seed and this package."""
    return run_fingerprint(
        "sw2v.training.trainer", (settings.model_dump_json(), seed), chain(*vocabulary.texts)
    )


def save(folder: Path, run: str, progress: Progress, learner: Learner) -> None:
    Checkpoint(run, asdict(progress), learner.inputs, learner.outputs).save(folder)


def resume(folder: Path, run: str, learner: Learner) -> Progress:
    """Load the weights that this same run saved in `folder`, if it did, and say where it was."""
    if not folder.exists():
        return Progress()
    try:
        saved = Checkpoint.load(folder)
    except StorageError:
        log.warning("The checkpoint in %s cannot be read; starting afresh.", folder)
        discard(folder)
        return Progress()
    if saved.fingerprint != run:
        log.info("The checkpoint in %s is from other settings or text; starting afresh.", folder)
        return Progress()
    learner.inputs[:], learner.outputs[:] = saved.inputs, saved.outputs
    learner.refresh_copies()
    progress = Progress(**saved.progress)
    log.info("Resuming from the checkpoint in epoch %d.", progress.epoch + 1)
    return progress
