"""The weights, and the work that one thread does on them for one chunk of text."""

from typing import NamedTuple

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.training.copies import choose_rows, merge, redirect
from sw2v.training.kernel import LANES, LINE_BYTES, run_plan, scratch_rows
from sw2v.training.planner import Rules, Text, make_plan, subsample
from sw2v.training.schedule import chunk_length
from sw2v.training.targets import noise_targets, tree_targets
from sw2v.training.vocabulary import Vocabulary

WELL_TRAINED = 1500
"""Visits in a whole run that outweigh a random start of length 1."""


def aligned_rows(rows: int, dimensions: int) -> np.ndarray:
    """Zeros, with each row padded to start on a cache line. numpy asks for huge pages itself."""
    width = -(-dimensions // LANES) * LANES
    memory = np.zeros(rows * width + LANES, np.float32)
    start = -memory.ctypes.data % LINE_BYTES // memory.itemsize
    return memory[start : start + rows * width].reshape(rows, width)


def _first_spreads(vocabulary: Vocabulary, settings: TrainingSettings) -> np.ndarray:
    """How far from 0 each input row's first weights may lie.

    Negative sampling is slow to leave word2vec's tiny start. Rows that will be visited enough to
    forget a larger one get it; rare rows would keep it as noise.
    """
    spreads = np.full(vocabulary.rows, 1 / settings.dimensions, np.float32)
    if settings.loss == "negative" and settings.input != "senses":
        lengths = np.minimum(vocabulary.visits * settings.epochs / WELL_TRAINED, 1)
        np.maximum(spreads, lengths * np.sqrt(3 / settings.dimensions), out=spreads)
    return spreads


class _Thread(NamedTuple):
    scratch: np.ndarray
    first_copy: int
    copies: np.ndarray
    originals: np.ndarray
    """The copies as they were when last merged."""


class Learner:
    """One table holds the input rows, the output rows, and then each thread's copies."""

    def __init__(
        self, vocabulary: Vocabulary, settings: TrainingSettings, seed: int, threads: int
    ) -> None:
        self.recipe = recipe = Rules(
            words_in=settings.input != "senses",
            senses_in=settings.input != "words",
            words_out=settings.output != "senses",
            senses_out=settings.output != "words",
            skipgram=settings.architecture == "skipgram",
            window=settings.window,
            negative=settings.negative if settings.loss == "negative" else 0,
        )
        words, rows, dimensions = len(vocabulary.words), vocabulary.rows, settings.dimensions
        if recipe.negative:
            self.targets, output_visits = noise_targets(vocabulary, recipe.negative)
            layer_starts = [0, words, rows, rows + words]
        else:
            self.targets, output_visits = tree_targets(vocabulary)
            layer_starts = [0, words, rows]
        tokens = sum(len(text.tokens) for text in vocabulary.texts)
        visits = np.concatenate([vocabulary.visits, output_visits])
        visits *= chunk_length(tokens, settings) / tokens
        self._copied = choose_rows(visits, layer_starts, threads)

        copied = len(self._copied.rows)
        self._weights = aligned_rows(2 * rows + threads * copied, dimensions)
        self.inputs, self.outputs = self._weights[:rows], self._weights[rows : 2 * rows]
        np.random.default_rng(seed).random(out=self.inputs, dtype=np.float32)
        self.inputs -= 0.5
        self.inputs *= 2 * _first_spreads(vocabulary, settings)[:, None]
        self.inputs[:, dimensions:] = 0
        self._threads = [
            _Thread(
                scratch=aligned_rows(scratch_rows(settings.window), dimensions),
                first_copy=first,
                copies=self._weights[first : first + copied],
                originals=aligned_rows(copied, dimensions),
            )
            for first in (2 * rows + thread * copied for thread in range(threads))
        ]
        self.refresh_copies()

    def learn(
        self, thread: int, text: Text, start: int, end: int, seeds: np.ndarray, rate: float
    ) -> tuple[float, int]:
        """Train on tokens `start` to `end`; return the summed loss and the predictions made."""
        own = self._threads[thread]
        kept = subsample(text, start, end, seeds[0])
        plan, predictions = make_plan(kept, self.targets, self.recipe, seeds[1])
        for entries, scale in ((plan.rows, 1), (plan.fetches, 1), (plan.decisions, 2)):
            redirect(entries.view(np.uint32), scale, self._copied.runs, own.first_copy)
        loss = run_plan(plan, self._weights, own.scratch, self.recipe.window, rate)
        merge(self._copied, self._weights, own.copies, own.originals)
        return loss, predictions

    def refresh_copies(self) -> None:
        """Call this after setting `inputs` or `outputs`."""
        for own in self._threads:
            own.copies[:] = own.originals[:] = self._weights[self._copied.rows]
