"""Generate a large network as TSV, compile it, and connect generated text against it.

    python benchmarks/large_network.py SCRATCH_FOLDER --synsets 10000000 --edges 100000000

Each step runs in a process of its own, so that its peak memory is its own.
"""

import argparse
import logging
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.network import NetworkSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.build import build_network
from sw2v.network.graph import Network

TOPIC = 1000
"""Most edges, and all of a paragraph's words, stay within a run of this many synsets."""
PARAGRAPH = 100


def spell(numbers, alphabet, width):
    """A row of bytes for each number: its digits in the alphabet's base."""
    places = len(alphabet) ** np.arange(width - 1, -1, -1, dtype=np.int32)
    return np.frombuffer(alphabet, np.uint8)[
        numbers.astype(np.int32)[:, None] // places % len(alphabet)
    ]


def words(synsets, vocabulary):
    return spell(synsets % vocabulary, b"abcdefghijklmnopqrstuvwxyz", 6)


def join(*pieces):
    """Rows of bytes side by side; a `bytes` piece is repeated in every row."""
    rows = max(len(piece) for piece in pieces if isinstance(piece, np.ndarray))
    return np.hstack(
        [
            np.tile(np.frombuffer(p, np.uint8), (rows, 1)) if isinstance(p, bytes) else p
            for p in pieces
        ]
    )


def generate(folder, args):
    """Every synset has a word with four senses; the first half also have a two-word lemma."""
    random = np.random.default_rng(0)
    count, vocabulary, degree = args.synsets, args.synsets // 4, args.edges // args.synsets
    ids = join(b"s", spell(np.arange(count), b"0123456789", 8), b"|")
    with (folder / "network.tsv").open("wb") as file:
        file.write(b"id\tlemmas\trelated\n")
        for synsets in np.array_split(np.arange(count), 100):
            lemmas = [words(synsets, vocabulary)]
            if synsets[0] < count // 2:
                lemmas += [b"|", lemmas[0], b" ", words(synsets // 7, vocabulary)]
            shape = (len(synsets), degree)
            near = synsets[:, None] + random.integers(1, TOPIC, shape)
            # Cubing makes hubs of the first synsets.
            far = (count * random.random(shape) ** 3).astype(np.int64)
            targets = np.where(random.random(shape) < 0.7, near % count, far)
            related = ids[targets].reshape(len(synsets), -1)[:, :-1]
            file.write(join(ids[synsets, :-1], b"\t", *lemmas, b"\t", related, b"\n").tobytes())
    topics = random.integers(0, count, args.tokens // PARAGRAPH).repeat(PARAGRAPH)
    text = join(words(topics + random.integers(0, TOPIC, len(topics)), vocabulary), b" ")
    text[PARAGRAPH - 1 :: PARAGRAPH, -1] = ord("\n")
    (folder / "text.txt").write_bytes(text.tobytes())


def compile_network(folder, args):
    compile_lexicon(folder / "network.tsv", "und").save(folder / "lexicon")


def join_edges(folder, args):
    build_network(Lexicon.load(folder / "lexicon"), NetworkSettings()).save(folder / "network")


def connect_text(folder, args):
    lexicon, network = Lexicon.load(folder / "lexicon"), Network.load(folder / "network")
    for shard in build_shards([folder / "text.txt"], TextSettings(layout="lines")):
        connect(shard, lexicon, network, ConnectSettings())


def measure(step, folder, args):
    logging.basicConfig(level=logging.INFO, format="  %(message)s")
    start = time.process_time()
    step(folder, args)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return f"{step.__name__}: {time.process_time() - start:.1f} CPU seconds, {peak:.1f} GB at most"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", help="needs about 5 GB; what is written there is removed")
    parser.add_argument("--synsets", type=int, default=10_000_000)
    parser.add_argument("--edges", type=int, default=100_000_000)
    parser.add_argument("--tokens", type=int, default=10_000_000)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(dir=args.scratch) as folder,
        ProcessPoolExecutor(1, max_tasks_per_child=1) as pool,
    ):
        for step in (generate, compile_network, join_edges, connect_text):
            print(pool.submit(measure, step, Path(folder), args).result(), flush=True)


if __name__ == "__main__":
    main()
