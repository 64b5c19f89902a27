"""The training loop: threads, progress and checkpoints around the kernels."""

import logging
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.errors import TrainingError
from sw2v.io.atomic import discard
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.training import checkpoint as checkpoints
from sw2v.training import guards
from sw2v.training.checkpoint import Progress
from sw2v.training.learner import Learner
from sw2v.training.schedule import Epoch, plan_epoch
from sw2v.training.trained import Trained
from sw2v.training.vocabulary import Vocabulary, build_vocabulary

log = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
"""Threads come to rest this often. Ctrl-C, progress and checkpoints happen in between."""
REPORT_SECONDS = 10
CHECKPOINT_SECONDS = 60.0
CHECKPOINT_SHARE = 0.02
"""Large models are saved less often, so that saving takes at most this share of the time."""


def train(
    links: Sequence[Links],
    lexicon: Lexicon,
    settings: TrainingSettings,
    *,
    seed: int,
    threads: int,
    checkpoint: Path | None = None,
    background: Sequence[Links] = (),
) -> Trained:
    """Train words and senses together. With one thread, the same seed gives the same bits.

    `background` is general text that is read beside the corpus, with less weight.
    The run resumes from the folder `checkpoint`, saves there now and then, and at last removes it.
    """
    vocabulary = build_vocabulary(links, lexicon.sense_synsets, settings, background)
    guards.check_vocabulary(vocabulary, settings)
    guards.check_memory(vocabulary.rows, settings.dimensions)
    words, units = len(vocabulary.words), len(vocabulary.unit_ids)
    log.info("Training %s words and %s %s.", f"{words:,}", f"{units:,}", settings.units)

    learner = Learner(vocabulary, settings, seed, threads)
    progress = Progress()
    if checkpoint:
        run = checkpoints.fingerprint(vocabulary, settings, seed)
        progress = checkpoints.resume(checkpoint, run, learner)
    save_at = progress.seconds + CHECKPOINT_SECONDS
    for _ in _rounds(learner, vocabulary, settings, progress, seed, threads):
        if checkpoint and progress.seconds >= save_at:
            started = time.perf_counter()
            checkpoints.save(checkpoint, run, progress, learner)
            cost = time.perf_counter() - started
            save_at = progress.seconds + max(CHECKPOINT_SECONDS, cost / CHECKPOINT_SHARE)
    if checkpoint:
        discard(checkpoint)
    if not any(progress.losses):
        raise TrainingError(
            "No word had another beside it to learn from. Add running text, not a list of words, "
            "or set training.sample to 0 for a very small corpus."
        )

    inputs, outputs = (w[:, : settings.dimensions] for w in (learner.inputs, learner.outputs))
    recipe = learner.recipe
    return Trained(
        words=Strings.of(vocabulary.words, searchable=True),
        word_counts=vocabulary.word_counts,
        word_vectors=inputs[:words],
        word_outputs=outputs[:words] if recipe.negative and recipe.words_out else outputs[:0],
        unit_ids=vocabulary.unit_ids,
        unit_counts=vocabulary.unit_counts,
        unit_vectors=inputs[words:],
        unit_outputs=outputs[words:] if recipe.negative and recipe.senses_out else outputs[:0],
        sense_counts=vocabulary.sense_counts,
        settings=settings.model_dump(),
        losses=progress.losses,
        raw_tokens=sum(shard.statistics["tokens"] for shard in links),
        seconds=progress.seconds,
    )


def _rounds(
    learner: Learner,
    vocabulary: Vocabulary,
    settings: TrainingSettings,
    progress: Progress,
    seed: int,
    threads: int,
) -> Iterator[None]:
    """Train to the end, yielding whenever the threads rest and `progress` matches the weights."""
    sizes = [len(text.tokens) for text in vocabulary.texts]
    guessing = guards.guessing_loss(vocabulary, learner.targets, settings)
    report_at = progress.seconds + REPORT_SECONDS

    def work(thread: int, epoch: Epoch, waiting: deque[int], until: float) -> np.ndarray:
        totals = np.zeros(2)
        while waiting:
            with suppress(IndexError):  # Another thread took the last chunk.
                chunk = waiting.popleft()
                shard, start, end = epoch.chunks[chunk]
                text, seeds, rate = vocabulary.texts[shard], epoch.seeds[chunk], epoch.rates[chunk]
                totals += learner.learn(thread, text, start, end, seeds, rate)
            if time.perf_counter() >= until:
                break
        return totals

    # An empty chunk loads or compiles the kernels, which would otherwise spoil the time estimate.
    learner.learn(0, vocabulary.texts[0], 0, 0, np.zeros(2, np.uint64), 0.0)
    with ThreadPoolExecutor(threads) as pool:
        while progress.epoch < settings.epochs:
            epoch = plan_epoch(sizes, settings, seed, progress.epoch)
            waiting = deque(range(progress.chunk, len(epoch.chunks)))
            while waiting:
                started = time.perf_counter()
                until = started + ROUND_SECONDS
                jobs = [pool.submit(work, t, epoch, waiting, until) for t in range(threads)]
                loss, predictions = np.sum([job.result() for job in jobs], axis=0).tolist()
                progress.chunk = len(epoch.chunks) - len(waiting)
                progress.loss += loss
                progress.predictions += int(predictions)
                progress.seconds += time.perf_counter() - started
                guards.check_loss(
                    progress.loss, progress.predictions, guessing, settings.first_rate
                )
                if progress.seconds >= report_at:
                    report_at += REPORT_SECONDS
                    done = int(epoch.tokens_before[progress.chunk])
                    _report(done, sum(sizes) * settings.epochs, progress.seconds)
                yield
            guards.check_weights(learner.inputs, settings.first_rate)
            progress.finish_epoch()
            log.info(
                "Epoch %d of %d: loss %.4f", progress.epoch, settings.epochs, progress.losses[-1]
            )


def _report(done: int, total: int, seconds: float) -> None:
    speed = done / seconds
    left = timedelta(seconds=round((total - done) / speed))
    log.info("%.0f%% trained, %.2fM tokens/s, %s left", 100 * done / total, speed / 1e6, left)
