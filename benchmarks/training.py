"""Training speed and quality beside gensim's `corpus_file` mode, and the speed of connectivity.

    python benchmarks/training.py $SW2V_DATA/wikipedia/wikipedia-00.txt.xz

Both tools get the same tokens, settings and mean learning rate. Only the epochs are timed, and raw
tokens are counted.
"""

import argparse
import tempfile
import time
from pathlib import Path

from gensim.models import Word2Vec
from side_by_side import THREADS, WORD2VEC, quality, use_instructions, without_senses

from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.network import NetworkSettings
from sw2v.config.sections.text import TextSettings
from sw2v.connect.shallow import connect
from sw2v.corpus.build import build_shards
from sw2v.lexicon.compile import compile_lexicon
from sw2v.network.build import build_network
from sw2v.study.word2vec import gensim_options, write_tokens
from sw2v.training.trainer import train

CASES = {
    "negative": {},
    "hierarchical": {"loss": "hierarchical"},
    "100-dimensions": {"dimensions": 100},
    "skipgram-negative": {"architecture": "skipgram", "epochs": 1},
    "skipgram-hierarchical": {"architecture": "skipgram", "loss": "hierarchical", "epochs": 1},
}
IN_DEPTH = ("negative", "hierarchical")
"""Cases that are also run with senses and on one thread."""


def gensim_run(tokens, settings):
    model = Word2Vec(**gensim_options(settings, 1, THREADS))
    model.build_vocab(corpus_file=tokens)
    began = time.perf_counter()
    model.train(corpus_file=tokens, total_words=model.corpus_total_words, epochs=settings.epochs)
    speed = model.corpus_total_words * settings.epochs / (time.perf_counter() - began)
    return speed, quality(model.wv.key_to_index, model.wv.vectors)


def with_gensims_mean_rate(settings):
    """Each of gensim's threads measures its own words against all, so within an epoch the rate
    falls only a share of the way. Over one epoch on two threads, its mean is half as high again."""
    factor = 1 + (1 - 1 / THREADS) / settings.epochs
    return settings.model_copy(update={"rate": settings.first_rate * factor})


def sw2v_run(links, lexicon, settings, threads):
    trained = train(links, lexicon, with_gensims_mean_rate(settings), seed=1, threads=threads)
    speed = trained.raw_tokens * settings.epochs / trained.seconds
    return speed, quality(trained.words.positions(), trained.word_vectors)


def timed_links(shards, lexicon):
    network = build_network(lexicon, NetworkSettings())
    connect(shards[0], lexicon, network, ConnectSettings())  # Loads the kernels.
    began = time.perf_counter()
    links = [connect(shard, lexicon, network, ConnectSettings()) for shard in shards]
    speed = sum(len(shard.ids) for shard in shards) / (time.perf_counter() - began)
    print(f"Connectivity with gloss edges, one core: {speed / 1e6:.2f}M tokens/s")
    return links


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--avx2", action="store_true", help="Keep both tools to AVX2.")
    options = parser.parse_args()
    use_instructions(options.avx2)

    shards = list(build_shards([options.file], TextSettings()))
    lexicon = compile_lexicon("wordnet")
    links = timed_links(shards, lexicon)
    words = list(map(without_senses, shards))
    with tempfile.TemporaryDirectory() as scratch:
        write_tokens(shards, tokens := Path(scratch, "tokens.txt"))
        for case in options.cases:
            settings = WORD2VEC.model_copy(update=CASES[case])
            runs = {"gensim": gensim_run(str(tokens), settings)}
            runs["sw2v, words"] = sw2v_run(words, lexicon, settings, THREADS)
            if case in IN_DEPTH and not options.avx2:
                both = settings.model_copy(update={"input": "both", "output": "both"})
                runs["sw2v, words, one thread"] = sw2v_run(words, lexicon, settings, 1)
                runs["sw2v, words and senses"] = sw2v_run(links, lexicon, both, THREADS)
            for name, (speed, scores) in runs.items():
                cells = f"{speed / 1e6:6.2f}M tokens/s{speed / runs['gensim'][0]:6.2f}x  {scores}"
                print(f"{case:23}{name:24}{cells}", flush=True)


if __name__ == "__main__":
    main()
