"""Sentences of the corpus that show each sense in use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np

from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.model.model import Model

EXAMPLES_PER_SENSE = 2
_TOKENS = 5, 40
_MOST_BYTES = 280
_TAGGED_TOGETHER = 2000


class Example(NamedTuple):
    """The sense stands at `[start:end]` of sentence `sentence` of shard `shard`."""

    confidence: float
    shard: int
    sentence: int
    start: int
    end: int


def find_examples(
    model: Model,
    shards: Sequence[Shard],
    links: Sequence[Links],
    words: Sequence[str],
    senses: Mapping[str, int],
) -> dict[str, list[Example]]:
    """For each named sense, the sentences in which the model is surest of it.

    Only a sample is tagged: a few sentences for each word, and a few linked to each sense.
    """
    positions = {word: position for position, word in enumerate(words)}
    words_needed = np.append(np.full(len(words), EXAMPLES_PER_SENSE), 0)
    senses_needed = np.zeros(model.lexicon.sense_count, int)
    senses_needed[list(senses.values())] = EXAMPLES_PER_SENSE
    found: dict[str, dict[str, Example]] = defaultdict(dict)
    for number, (shard, linked) in enumerate(zip(shards, links, strict=True)):
        lengths = np.diff(linked.sentence_starts)
        fits = (lengths >= _TOKENS[0]) & (lengths <= _TOKENS[1])
        fits &= np.diff(shard.sentence_spans).ravel() <= _MOST_BYTES
        sentences = np.repeat(np.where(fits, np.arange(len(fits), dtype=np.int32), -1), lengths)
        word_positions = np.array([positions.get(word, -1) for word in linked.words], np.int32)
        sample = _pick(word_positions[linked.tokens], sentences, words_needed)
        sample |= _pick(linked.link_senses, sentences[linked.link_tokens], senses_needed)
        for sense, text, example in _tag(model, shard, number, sorted(sample)):
            if sense in senses:
                found[sense].setdefault(text, example)
    return {
        sense: sorted(examples.values(), reverse=True)[:EXAMPLES_PER_SENSE]
        for sense, examples in found.items()
    }


def _pick(keys: np.ndarray, sentences: np.ndarray, needed: np.ndarray) -> set[int]:
    """Different sentences for each key, as many as it still needs, which are counted off."""
    picked: set[int] = set()
    open_places = (sentences >= 0) & (needed > 0)[keys]
    while len(keys := keys[open_places]):
        sentences = sentences[open_places]
        chosen = np.full(len(needed), -1, sentences.dtype)
        chosen[keys] = sentences
        picked.update(chosen[chosen >= 0].tolist())
        needed -= chosen >= 0
        open_places = (needed > 0)[keys] & (sentences != chosen[keys])
    return picked


def _tag(
    model: Model, shard: Shard, number: int, sentences: Sequence[int]
) -> Iterable[tuple[str, str, Example]]:
    for batch in batched(sentences, _TAGGED_TOGETHER):
        texts = [shard.sentence_text(sentence) for sentence in batch]
        for sentence, text, tags in zip(batch, texts, model.disambiguate_batch(texts), strict=True):
            for tag in tags:
                yield tag.sense, text, Example(tag.confidence, number, sentence, tag.start, tag.end)
