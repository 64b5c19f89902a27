"""A SensEmbed-style model (Iacobacci et al. 2015): word2vec on text with senses for its words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.config.sections.training import TrainingSettings
from sw2v.connect.links import Links
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.training.trainer import train


def train_sensembed(
    links: Sequence[Links], lexicon: Lexicon, settings: TrainingSettings, seed: int, threads: int
) -> tuple[list[str], np.ndarray]:
    """The names of the senses and of the words left unlinked, and their vectors."""
    random = np.random.default_rng(seed)
    texts = [replace_words(shard, lexicon, random) for shard in links]
    # With words in and out our trainer is word2vec, and several times quicker than gensim's.
    settings = settings.model_copy(update={"input": "words", "output": "words"})
    trained = train(texts, lexicon, settings, seed=seed, threads=threads)
    return [word.replace(" ", "_") for word in trained.words], trained.word_vectors


def replace_words(links: Links, lexicon: Lexicon, random: np.random.Generator) -> Links:
    """Each linked word becomes the name of its sense, or of one drawn from its tied senses."""
    drawn = best_of_each(links.link_tokens, random.random(len(links.link_tokens)))
    senses, positions = np.unique(links.link_senses[drawn], return_inverse=True)
    tokens = links.tokens.copy()
    tokens[links.link_tokens[drawn]] = len(links.words) + positions
    return replace(
        links,
        words=Strings.of(chain(links.words, map(lexicon.sense_name, senses))),
        tokens=tokens,
        link_tokens=links.link_tokens[:0],
        link_senses=links.link_senses[:0],
    )
