"""Sentences of the corpus that show each sense in use."""

from collections.abc import Iterator, Sequence
from itertools import batched

import numpy as np

from sw2v.arrays import run_starts
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.model.model import Model
from sw2v.report.word_senses import ranks_in_runs

EXAMPLES_PER_SENSE = 2
_LEAST_CONFIDENCE = 0.5
_TOKENS = 5, 40
_MOST_BYTES = 280
_TAGGED_TOGETHER = 10_000

EXAMPLE = np.dtype(
    [(name, np.int32) for name in ("shard", "sentence", "start", "end", "sense")]
    + [("confidence", np.float32)]
)
"""The sense stands at `[start:end]` of that sentence of that shard."""


def find_examples(
    model: Model,
    shards: Sequence[Shard],
    links: Sequence[Links],
    words: Sequence[str],
    senses: np.ndarray,
) -> np.ndarray:
    """The `EXAMPLE`s in which the model is surest of these senses, by sense and then best first.

    Only a sample is tagged: a few sentences for each word, and a few linked to each sense.
    """
    positions = {word: position for position, word in enumerate(words)}
    words_needed = np.append(np.full(len(words), EXAMPLES_PER_SENSE), 0)
    senses_needed = np.zeros(model.lexicon.sense_count, int)
    senses_needed[senses] = EXAMPLES_PER_SENSE
    wanted = senses_needed > 0
    found = [np.zeros(0, EXAMPLE)]
    seen: set[str] = set()
    for number, (shard, linked) in enumerate(zip(shards, links, strict=True)):
        word_positions = np.array([positions.get(word, -1) for word in linked.words], np.int32)
        sentences = _quotable_sentences(shard, linked)
        sample = _pick(word_positions[linked.tokens], sentences, words_needed)
        sample |= _pick(linked.link_senses, sentences[linked.link_tokens], senses_needed)
        texts = {shard.sentence_text(sentence): sentence for sentence in sorted(sample)}
        unseen = {text: sentence for text, sentence in texts.items() if text not in seen}
        seen.update(unseen)
        found += [
            tags[wanted[tags["sense"]] & (tags["confidence"] >= _LEAST_CONFIDENCE)]
            for tags in _tag(model, number, unseen)
        ]
    examples = np.concatenate(found)
    # A stable sort leaves a sentence's tags of one sense side by side.
    examples = examples[np.argsort(examples["sense"], kind="stable")]
    examples = examples[run_starts(examples["sense"], examples["shard"], examples["sentence"])]
    examples = examples[np.lexsort((-examples["confidence"], examples["sense"]))]
    return examples[ranks_in_runs(examples["sense"]) < EXAMPLES_PER_SENSE]


def _quotable_sentences(shard: Shard, linked: Links) -> np.ndarray:
    """Each token's sentence, or -1 if that is too short or too long to quote."""
    lengths = np.diff(linked.sentence_starts)
    fits = (lengths >= _TOKENS[0]) & (lengths <= _TOKENS[1])
    fits &= np.diff(shard.sentence_spans).ravel() <= _MOST_BYTES
    return np.repeat(np.where(fits, np.arange(len(fits), dtype=np.int32), -1), lengths)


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


def _tag(model: Model, shard: int, sentences: dict[str, int]) -> Iterator[np.ndarray]:
    for texts in batched(sentences, _TAGGED_TOGETHER):
        positions, *columns = model.tag_arrays(texts)
        numbers = np.array([sentences[text] for text in texts])[positions]
        yield np.rec.fromarrays([np.full(len(numbers), shard), numbers, *columns], dtype=EXAMPLE)
