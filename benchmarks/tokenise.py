"""Tokenising and counting on one core, against the usual ways to do it in Python.

    python benchmarks/tokenise.py $SW2V_DATA/wikipedia/wikipedia-00.txt.xz

The file is xz-compressed text with one paragraph a line.
"""

import argparse
import lzma
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import spacy
from gensim.utils import simple_preprocess

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import save_shards
from sw2v.corpus.shard import load_shards
from sw2v.text.tokeniser import tokenise

JOB = """
import sys
from sw2v.corpus.build import save_shards
from sw2v.config.sections.text import TextSettings
save_shards(sys.argv[1:2], TextSettings(), sys.argv[2])
"""


def show(name, work):
    """`work` returns the number of its own tokens."""
    began = time.perf_counter()
    tokens = work()
    seconds = time.perf_counter() - began
    print(f"{name:40}{tokens:12,} tokens{seconds:7.2f} s{tokens / seconds / 1e6:7.2f}M tokens/s")


def ours(path, folder, new_process=False):
    if new_process:
        subprocess.run([sys.executable, "-c", JOB, path, folder], check=True)
    else:
        save_shards([path], TextSettings(), folder)
    return sum(int(shard.counts.sum()) for shard in load_shards(folder))


def counted(path, split, lines=None):
    counts = Counter()
    with path.open(encoding="utf-8") as file:
        for line in islice(file, lines):
            counts.update(split(line))
    return counts.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--lines", type=int, default=20_000, help="for gensim and spaCy")
    options = parser.parse_args()
    tokenise(["Load the kernels, or compile them."])
    word, english = re.compile(r"\w+"), spacy.blank("en").tokenizer

    def by_spacy(line):
        return [token.lower for token in english(line) if not token.is_punct]

    with tempfile.TemporaryDirectory() as scratch:
        plain, shards = Path(scratch, "text.txt"), Path(scratch, "shards")
        plain.write_bytes(lzma.decompress(options.file.read_bytes()))
        show("sw2v, plain text", lambda: ours(plain, shards))
        show("sw2v, xz", lambda: ours(options.file, shards))
        show("sw2v, xz, with start-up", lambda: ours(options.file, shards, new_process=True))
        show("str.split and Counter", lambda: counted(plain, lambda line: line.lower().split()))
        show("re and Counter", lambda: counted(plain, lambda line: word.findall(line.lower())))
        show("gensim's simple_preprocess", lambda: counted(plain, simple_preprocess, options.lines))
        show("spaCy's tokenizer", lambda: counted(plain, by_spacy, options.lines))


if __name__ == "__main__":
    main()
