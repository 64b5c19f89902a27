"""Checks that stop a run which cannot give a good model."""

import math

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.errors import TrainingError
from sw2v.io.memory import require_memory
from sw2v.training.planner import OutputLayers
from sw2v.training.vocabulary import Vocabulary

DIVERGED = 2.0
"""A run has diverged when its loss is this many times that of guessing."""


def check_vocabulary(vocabulary: Vocabulary, settings: TrainingSettings) -> None:
    if len(vocabulary.words) < 2:
        raise TrainingError(
            f"The corpus has {len(vocabulary.words)} word(s) that occur {settings.min_count} times "
            "or more. Add text or lower training.min_count."
        )
    if "senses" in (settings.input, settings.output) and len(vocabulary.unit_ids) < 2:
        raise TrainingError(
            f"Training on senses alone needs senses that are linked {settings.min_count} times or "
            "more. Add text, raise connect.delta, or set training.input and training.output to "
            "both."
        )


def check_memory(rows: int, dimensions: int) -> None:
    """Refuse before allocating input and output weights that the machine cannot hold."""
    require_memory(
        2 * rows * dimensions * 4,
        f"Training {rows:,} words and senses at {dimensions} dimensions",
        "Lower training.dimensions or raise training.min_count.",
    )


def guessing_loss(
    vocabulary: Vocabulary, targets: OutputLayers, settings: TrainingSettings
) -> float:
    """About the loss of a prediction at the start, when every decision is a coin toss."""
    if settings.loss == "negative":
        return (settings.negative + 1) * math.log(2)
    counts = np.concatenate([vocabulary.word_counts, vocabulary.unit_counts])
    return float(np.average(np.diff(targets.path_starts), weights=counts)) * math.log(2)


def check_loss(loss: float, predictions: int, guessing: float, rate: float) -> None:
    if not loss <= DIVERGED * guessing * predictions:
        raise _diverged(rate)


def check_weights(weights: np.ndarray, rate: float) -> None:
    # The extremes show any NaN or infinity without a second array of the weights' size.
    if not np.isfinite([weights.min(), weights.max()]).all():
        raise _diverged(rate)


def _diverged(rate: float) -> TrainingError:
    return TrainingError(f"Training diverged at a rate of {rate:g}. Lower training.rate.")
