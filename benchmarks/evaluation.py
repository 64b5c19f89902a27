"""Time `sw2v evaluate` and gensim from a cold start, scoring a file of vectors on SimLex-999.

python benchmarks/evaluation.py --words 50000
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path

import numpy as np

from sw2v.evaluate.benchmarks import word_pairs
from sw2v.evaluate.vector_files import write_vectors

SW2V = "from sw2v.cli import main; main()"
GENSIM = """
import sys
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
vectors = KeyedVectors.load_word2vec_format(sys.argv[1], binary=sys.argv[1].endswith(".bin"))
print(vectors.evaluate_word_pairs(datapath("simlex999.txt"))[1].statistic)
"""


def write_files(folder, words):
    """Random vectors as text and binary. The work does not depend on their values."""
    needed = sorted(set(chain(*word_pairs("simlex").pairs)))
    keys = needed + [f"word{i}" for i in range(words - len(needed))]
    table = np.random.default_rng(0).normal(size=(len(needed), 300)).round(5)
    numbers = [" ".join(f"{value:.5f}" for value in row) for row in table]
    with (folder / "vectors.txt").open("w") as file:
        file.write(f"{len(keys)} 300\n")
        file.writelines(f"{key} {numbers[i % len(table)]}\n" for i, key in enumerate(keys))
    write_vectors(folder / "vectors.bin", keys, np.resize(table, (len(keys), 300)))
    return folder / "vectors.txt", folder / "vectors.bin"


def timed(code, *arguments):
    started = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", code, *arguments], text=True)
    return time.perf_counter() - started, output.splitlines()[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=50_000)
    with tempfile.TemporaryDirectory() as folder:
        for path in write_files(Path(folder), parser.parse_args().words):
            ours, row = timed(SW2V, "evaluate", path, "--benchmark", "simlex", "--json")
            theirs, score = timed(GENSIM, path)
            print(
                f"{path.name}: sw2v {ours:.2f} s (Spearman {json.loads(row)['value']:.4f}), "
                f"gensim {theirs:.2f} s ({float(score):.4f})"
            )


if __name__ == "__main__":
    main()
