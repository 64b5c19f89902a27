"""Table 3's word2vec: gensim's, on the same tokens and with the same settings."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from sw2v.config.sections.training import TrainingSettings
from sw2v.corpus.shard import Shard
from sw2v.errors import ResourceError
from sw2v.io.atomic import atomic_path


def train_word2vec(
    shards: Sequence[Shard], settings: TrainingSettings, seed: int, threads: int, scratch: Path
) -> tuple[list[str], np.ndarray]:
    """The words and their vectors. The file `scratch` holds the text meanwhile, for speed."""
    try:
        from gensim.models import Word2Vec
    except ImportError as error:
        raise ResourceError('The study needs gensim: pip install ".[study]"') from error
    try:
        write_tokens(shards, scratch)
        vectors = Word2Vec(corpus_file=str(scratch), **gensim_options(settings, seed, threads)).wv
    finally:
        scratch.unlink(missing_ok=True)
    return vectors.index_to_key, vectors.vectors


def gensim_options(settings: TrainingSettings, seed: int, threads: int) -> dict[str, float]:
    """The same settings, under `Word2Vec`'s names."""
    hierarchical = settings.loss == "hierarchical"
    return {
        "sg": int(settings.architecture == "skipgram"),
        "hs": int(hierarchical),
        "negative": 0 if hierarchical else settings.negative,
        "vector_size": settings.dimensions,
        "window": settings.window,
        "epochs": settings.epochs,
        "min_count": settings.min_count,
        "sample": settings.sample,
        "alpha": settings.first_rate,
        "seed": seed,
        "workers": threads,
    }


def write_tokens(shards: Sequence[Shard], path: Path) -> None:
    """One paragraph a line. Long ones are cut, since gensim drops the rest of a long line."""
    from gensim.models.word2vec import MAX_WORDS_IN_BATCH

    with atomic_path(path) as draft, draft.open("w", encoding="utf-8") as file:
        for shard in shards:
            types = np.array(list(shard.types), object)
            for first, end in pairwise(shard.paragraph_starts.tolist()):
                for start in range(first, end, MAX_WORDS_IN_BATCH):
                    ids = shard.ids[start : min(end, start + MAX_WORDS_IN_BATCH)]
                    file.write(" ".join(types[ids].tolist()) + "\n")
