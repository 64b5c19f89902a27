"""Raw text to completed model through the workflow, beside gensim on ready tokens.

    python benchmarks/end_to_end.py $SW2V_DATA/wikipedia
    python benchmarks/end_to_end.py $SW2V_DATA/wikipedia --repeats 1 10 --epochs 1 --no-gensim

Compile the kernels first with any run. Memory is the peak of all the workflow's processes together,
without the page cache.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from gensim.models import Word2Vec
from side_by_side import THREADS, quality, use_instructions

import sw2v
from sw2v.config.sections.training import TrainingSettings
from sw2v.corpus.files import find_files
from sw2v.corpus.shard import load_shards
from sw2v.study.word2vec import gensim_options, write_tokens
from sw2v.training.trained import Trained


def own_memory(process):
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            memory = member.memory_info()
            total += memory.rss - memory.shared
    return total


def run_workflow(folder, corpus, settings):
    """The seconds and the peak memory of the target `model`."""
    config = {"name": "run", "corpus": str(corpus), "new_senses": False}
    (folder / "run.json").write_text(json.dumps(config | {"training": settings.model_dump()}))
    command = [Path(sys.executable).with_name("sw2v"), "run", "model", "--quiet", "all"]
    command += ["--cores", str(THREADS), "--configfile", "run.json"]
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(command, cwd=folder)
    while process.poll() is None:
        peak = max(peak, own_memory(process))
        time.sleep(0.2)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - began, peak


def run_gensim(work, settings):
    tokens = work / "tokens.txt"
    write_tokens(load_shards(*sorted(work.glob("shards/default/*"))), tokens)
    began = time.perf_counter()
    vectors = Word2Vec(corpus_file=str(tokens), **gensim_options(settings, 1, THREADS)).wv
    return time.perf_counter() - began, quality(vectors.key_to_index, vectors.vectors)


def measure(folder, options, repeats):
    (corpus := folder / "corpus").mkdir()
    for number, file in enumerate(find_files([options.corpus]) * repeats):
        shutil.copyfile(file, corpus / f"{number}-{Path(file).name}")
    # The cut-off grows with the repeats, so that the vocabulary stays the same.
    settings = TrainingSettings(
        architecture="cbow", loss="negative", negative=5, epochs=options.epochs,
        min_count=5 * repeats,
    )  # fmt: skip
    seconds, peak = run_workflow(folder, corpus, settings)
    work = folder / "results/run/work"
    trained = Trained.load(work / "trained/default")
    model = sw2v.load(folder / "results/run/model")
    disk = sum(file.stat().st_size for file in work.rglob("*"))
    print(
        f"sw2v: {trained.raw_tokens:,} tokens in {seconds:.1f} s, {trained.seconds:.1f} s of it in "
        f"epochs; memory {peak / 1e9:.2f} GB, disk {disk / 1e9:.1f} GB; word vectors as "
        f"trained: {quality(trained.words.positions(), trained.word_vectors)}; "
        f"of the model: {quality(model.words.positions(), model.vectors)}",
        flush=True,
    )
    if not options.no_gensim:
        peer, scores = run_gensim(work, settings)
        print(f"gensim: {peer:.1f} s; {scores}. sw2v takes {seconds / peer:.2f} of that time.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--repeats", type=int, nargs="+", default=[1], help="Copies of the corpus.")
    parser.add_argument("--no-gensim", action="store_true")
    options = parser.parse_args()
    use_instructions()
    for repeats in options.repeats:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), options, repeats)


if __name__ == "__main__":
    main()
