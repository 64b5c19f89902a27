"""How far the training kernel is from one core's arithmetic and memory limits.

python benchmarks/limits.py $SW2V_DATA/wikipedia/wikipedia-00.txt.xz
"""

import argparse
import time
from pathlib import Path

import numpy as np
from numba import njit
from side_by_side import WORD2VEC, use_instructions, without_senses
from threadpoolctl import threadpool_limits

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.training.kernel import _spread, run_plan, scratch_rows
from sw2v.training.learner import Learner, aligned_rows
from sw2v.training.planner import make_plan, subsample
from sw2v.training.schedule import MAX_CHUNK
from sw2v.training.vocabulary import build_vocabulary

CHUNKS = 100
WINDOW_WRITES = 10
"""Rows written for a CBOW target besides its outputs: sums, states, changes and its input row."""


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return result, time.perf_counter() - began


@njit
def add_to_rows(table, rows, ahead):
    start, size = np.int64(table.ctypes.data), table.strides[0]
    for at in range(len(rows) - ahead):
        _spread(start, (start + rows[at] * size,), (), size, start + rows[at + ahead] * size)


def machine_limits():
    """Floating-point operations a second in a matrix product; seconds to update a cached row."""
    random = np.random.default_rng(0)
    matrix = random.random((2000, 2000), np.float32)
    with threadpool_limits(1):
        flops = 2 * len(matrix) ** 3 / min(timed(np.dot, matrix, matrix)[1] for _ in range(3))
    print(f"Matrix product: {flops / 1e9:.0f} GFLOP/s")
    updates = {}
    for level, count in {"L1": 16, "L2": 400, "L3": 8000, "memory": 400_000}.items():
        table, rows = aligned_rows(count, WORD2VEC.dimensions), random.integers(count, size=10**6)
        updates[level] = min(timed(add_to_rows, table, rows, 4)[1] for _ in range(3)) / len(rows)
        print(f"Adding to a random row in {level}: {updates[level] * 1e9:.1f} ns")
    return flops, updates


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    options = parser.parse_args()
    use_instructions()
    flops, updates = machine_limits()
    shard = next(build_shards([options.file], TextSettings()))
    links = without_senses(shard)
    for loss in ("negative", "hierarchical"):
        settings = WORD2VEC.model_copy(update={"loss": loss})
        vocabulary = build_vocabulary([links], np.zeros(0, np.int32), settings)
        learner = Learner(vocabulary, settings, seed=1, threads=1)
        weights = aligned_rows(2 * vocabulary.rows, settings.dimensions)
        weights[: vocabulary.rows], weights[vocabulary.rows :] = learner.inputs, learner.outputs
        scratch = aligned_rows(scratch_rows(settings.window), settings.dimensions)

        def plan_from(start, text=vocabulary.texts[0], learner=learner):
            kept = subsample(text, start, start + MAX_CHUNK, np.uint64(start))
            return make_plan(kept, learner.targets, learner.recipe, np.uint64(start + 1))[0]

        chunks = []
        for start in range(0, min(CHUNKS * MAX_CHUNK, len(shard.ids) - MAX_CHUNK), MAX_CHUNK):
            plan, planning = timed(plan_from, start)
            _, running = timed(run_plan, plan, weights, scratch, settings.window, 0.025)
            chunks.append([planning, running, len(plan.steps), len(plan.decisions)])
        planning, running, targets, decisions = np.median(chunks, axis=0) / MAX_CHUNK
        # A decision is a dot product and two scaled additions.
        arithmetic = (6 * decisions + WINDOW_WRITES * targets) * settings.dimensions / flops
        writes = (decisions + WINDOW_WRITES * targets) * updates["L2"]
        print(
            f"{loss}, ns a raw token: planner {planning * 1e9:.0f}, kernel {running * 1e9:.0f}; "
            f"its arithmetic at the limit {arithmetic * 1e9:.0f}, its row writes at L2's limit "
            f"{writes * 1e9:.0f} ({decisions:.1f} decisions a token)"
        )


if __name__ == "__main__":
    main()
