"""What the training benchmarks share: settings, instruction sets and word similarity."""

import os
import sys

import numpy as np

from sw2v.arrays import unit
from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.evaluate.benchmarks import word_pairs
from sw2v.evaluate.statistics import spearman

THREADS = 2
WORD2VEC = TrainingSettings(
    input="words", output="words", architecture="cbow", loss="negative", negative=5,
    dimensions=300, window=8, epochs=5, min_count=5, sample=1e-3, rate=None,
)  # fmt: skip
# Without the empty feature list, numba would still use the host's AVX-512.
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "", "OPENBLAS_CORETYPE": "Haswell"}


def use_instructions(avx2: bool = False) -> None:
    """Give both tools the CPU's best instructions, or both AVX2. Libraries choose when loaded."""
    controlled = {*AVX2, "OPENBLAS_L2_SIZE"}
    wanted = {key: value for key, value in os.environ.items() if key not in controlled}
    wanted |= AVX2 if avx2 else {}
    if wanted != dict(os.environ):
        os.execve(sys.executable, sys.orig_argv, wanted)


def without_senses(shard: Shard) -> Links:
    """The very tokens that gensim reads: no links, and no joined multiwords."""
    return Links(
        words=shard.types,
        tokens=shard.ids,
        paragraph_starts=shard.paragraph_starts,
        sentence_starts=shard.sentence_starts,
        link_tokens=np.zeros(0, np.int64),
        link_senses=np.zeros(0, np.int32),
        statistics={"tokens": len(shard.ids)},
    )


def quality(rows: dict[str, int], vectors: np.ndarray) -> str:
    """Spearman on WS-Sim and MEN dev, over the pairs whose words have vectors, and their share."""
    cells = []
    for data in map(word_pairs, ("ws-sim", "men")):
        pairs = np.array([[rows.get(word.lower(), -1) for word in pair] for pair in data.pairs])
        known = data.development & (pairs >= 0).all(axis=1)
        cosines = np.prod([unit(vectors[words]) for words in pairs[known].T], axis=0).sum(axis=1)
        (score,) = spearman(cosines, data.gold[known], np.ones((1, len(cosines))))
        cells.append(f"{data.name} {score:.3f} ({known.sum() / data.development.sum():.0%})")
    return "  ".join(cells)
