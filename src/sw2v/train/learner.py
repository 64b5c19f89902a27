"""The weights, and the work that one thread does on them for one chunk of text."""

import threading

import numpy as np

from sw2v.train.kernel import LANES, LINE_BYTES, run_plan, scratch_rows
from sw2v.train.planner import Recipe, Text, make_plan, subsample
from sw2v.train.settings import TrainingSettings
from sw2v.train.targets import noise_targets, tree_targets
from sw2v.train.vocabulary import Vocabulary

HOT_NODES = 256
"""Tree nodes so often written that each thread works on copies of its own."""


def aligned_rows(rows: int, dimensions: int) -> np.ndarray:
    """Zeros, with each row padded to start on a cache line. numpy asks for huge pages itself."""
    width = -(-dimensions // LANES) * LANES
    memory = np.zeros(rows * width + LANES, np.float32)
    start = -memory.ctypes.data % LINE_BYTES // memory.itemsize
    return memory[start : start + rows * width].reshape(rows, width)


class Learner:
    """Threads share the weights without locks, as in word2vec."""

    def __init__(
        self, vocabulary: Vocabulary, settings: TrainingSettings, seed: int, threads: int
    ) -> None:
        hierarchical = settings.loss == "hierarchical"
        self.recipe = Recipe(
            words_in=settings.input != "senses",
            senses_in=settings.input != "words",
            words_out=settings.output != "senses",
            senses_out=settings.output != "words",
            skipgram=settings.architecture == "skipgram",
            window=settings.window,
            negative=0 if hierarchical else settings.negative,
        )
        build_targets = tree_targets if hierarchical else noise_targets
        self.targets = build_targets(vocabulary.word_counts, vocabulary.unit_counts)

        rows, dimensions = vocabulary.rows, settings.dimensions
        self._hot = min(HOT_NODES, rows) if hierarchical and threads > 1 else 0
        self._merging = threading.Lock()
        self._scratch = [
            aligned_rows(scratch_rows(settings.window), dimensions) for _ in range(threads)
        ]
        self._weights = aligned_rows(2 * rows + threads * self._hot, dimensions)
        self.inputs, self.outputs, self._copies = np.split(self._weights, [rows, 2 * rows])
        np.random.default_rng(seed).random(out=self.inputs, dtype=np.float32)
        self.inputs -= 0.5
        self.inputs *= 2 / dimensions
        self.inputs[:, dimensions:] = 0

    def learn(
        self, thread: int, text: Text, start: int, end: int, seeds: np.ndarray, rate: float
    ) -> tuple[float, int]:
        """Train on tokens `start` to `end`; return the summed loss and the predictions made."""
        private = len(self.outputs) + thread * self._hot
        kept = subsample(text, start, end, seeds[0])
        plan, predictions = make_plan(kept, self.targets, self.recipe, self._hot, private, seeds[1])

        shared = self.outputs[: self._hot]
        copies = self._copies[thread * self._hot : (thread + 1) * self._hot]
        copies[:] = before = shared.copy()
        loss = run_plan(
            plan,
            self._weights,
            len(self.inputs),
            self._scratch[thread],
            self.recipe.window,
            rate,
        )
        # Each copy of a busy node moves most of the way to its optimum within a chunk, so adding
        # all threads' changes in full would overshoot.
        copies -= before
        copies /= len(self._scratch)
        with self._merging:
            shared += copies
        return loss, predictions
