"""Time a model's queries: neighbours beside gensim, the command from cold, and disambiguation.

python benchmarks/queries.py results/wiki/model LARGE_FILE.txt
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from side_by_side import use_instructions

import sw2v
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.read import batch_paragraphs, read_paragraphs
from sw2v.text.tokeniser import tokenise

ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def command(*arguments, **environment):
    """The seconds that a fresh process takes."""
    line, environment = (
        [Path(sys.executable).with_name("sw2v"), *arguments],
        os.environ | environment,
    )
    return timed(
        lambda: subprocess.run(line, stdout=subprocess.DEVNULL, env=environment, check=True)
    )[0]


def neighbours(model, count):
    """The same table, queries and threads for both."""
    keys = list(model)
    peer = KeyedVectors(model.dimensions)
    peer.add_vectors(keys, np.array(model.vectors))
    queries = [keys[row] for row in np.linspace(0, len(model.words) - 1, count, dtype=int)]
    peer.most_similar(queries[0])
    model.most_similar(queries[0])
    ours, found = timed(lambda: model.most_similar_batch(queries))
    theirs, expected = timed(lambda: [peer.most_similar(query) for query in queries])
    same = np.mean([dict(a).keys() == dict(b).keys() for a, b in zip(found, expected, strict=True)])
    print(
        f"{count:,} neighbour queries over {len(keys):,} vectors: {ours:.2f} s, gensim "
        f"{theirs:.1f} s, {theirs / ours:.1f}x; {same:.1%} have the same ten"
    )


def disambiguation(folder, model, file):
    batches = batch_paragraphs(read_paragraphs(file, TextSettings()))
    tokens = sum(len(tokenise([paragraph.text for paragraph in batch]).ids) for batch in batches)
    model.disambiguate("The bank compiles or loads the kernels.")
    runs = {
        "Python": timed(lambda: sum(1 for _ in model.disambiguate_file(file)))[0],
        "command, TSV": command("disambiguate", file, "-m", folder, **ONE_CORE),
        "command, JSON": command("disambiguate", file, "-m", folder, "--json", **ONE_CORE),
    }
    for name, seconds in runs.items():
        print(f"disambiguate {tokens:,} tokens, {name}: {tokens / seconds:,.0f} tokens/s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("file")
    parser.add_argument("--queries", type=int, default=1000)
    parser.add_argument("--avx2", action="store_true", help="hold both tools to AVX2")
    args = parser.parse_args()
    use_instructions(args.avx2)
    model = sw2v.load(args.model)
    neighbours(model, args.queries)
    seconds = np.median([command("neighbors", "bank.n.01", "-m", args.model) for _ in range(5)])
    print(f"sw2v neighbors, a fresh process: {seconds:.2f} s")
    disambiguation(args.model, model, args.file)


if __name__ == "__main__":
    main()
