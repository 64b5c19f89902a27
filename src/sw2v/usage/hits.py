"""Finding the mentions of a word, sense or synset."""

from typing import NamedTuple

import numpy as np

from sw2v.arrays import expand
from sw2v.corpus.shard import Shard
from sw2v.errors import ConfigError
from sw2v.io.iterables import checked_text
from sw2v.lexicon.lexicon import POS_CODES, Lexicon
from sw2v.model.space import check_choice
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.usage.tags import CONFIDENCE_STEPS

HIT = np.dtype(
    [(name, np.int32) for name in ("shard", "paragraph", "first", "end", "sense")]
    + [("confidence", np.float64)]
)
"""The tokens `[first:end]` of a shard. Words that were not tagged have the sense -1."""


class Found(NamedTuple):
    hits: np.ndarray
    total: int
    """With those that were not asked for."""


def find_hits(
    corpus: TaggedCorpus,
    key: str,
    hyponyms: bool = False,
    pos: str | None = None,
    surest: int | None = None,
) -> Found:
    """A word has its lemma's mentions, and those spelt like it: `saw` finds `saws` and `saw it`.

    A word or phrase that is never tagged is found as it is spelt. See `hits_of` for `surest`.
    """
    key = checked_text(key, "key").strip()
    senses, spelt_alike, words = _senses_of(corpus, key)
    senses, spelt_alike = (
        some[has_pos(corpus.lexicon, some, pos)] for some in (senses, spelt_alike)
    )
    if hyponyms:
        senses = np.union1d(senses, _kinds(corpus, key, senses if len(senses) else spelt_alike))
        spelt_alike = np.setdiff1d(spelt_alike, senses)
    own, others = int(corpus.counts[senses].sum()), hits_of(corpus, spelt_alike)
    others = others[_are_spelt(corpus, others, words)]
    if not own + len(others) and words and pos is None:
        others = _untagged(corpus, words)
    if not len(others) + len(senses):
        corpus.model.gloss(key)  # Raises for an unknown key, with suggestions.
    return Found(np.append(hits_of(corpus, senses, surest), others), own + len(others))


def has_pos(lexicon: Lexicon, senses: np.ndarray, pos: str | None) -> np.ndarray:
    if pos is None:
        return np.ones(len(senses), bool)
    check_choice("pos", pos, list(POS_CODES))
    return lexicon.synset_pos[lexicon.sense_synsets[senses]] == POS_CODES[pos]


def hits_of(corpus: TaggedCorpus, senses: np.ndarray, surest: int | None = None) -> np.ndarray:
    """The mentions that are tagged with these senses, or at least so many of the `surest`."""
    found = []
    for number, tags in enumerate(corpus.tags):
        of_sense, mentions = expand(tags.sense_starts, senses)
        if surest and len(mentions) > surest:
            confidences = tags.confidences[mentions]
            kept = confidences >= np.partition(confidences, -surest)[-surest]
            of_sense, mentions = of_sense[kept], mentions[kept]
        hits = _hits(corpus, number, tags.tokens[mentions], tags.lengths[mentions])
        hits["sense"] = senses[of_sense]
        hits["confidence"] = tags.confidences[mentions] / CONFIDENCE_STEPS
        found.append(hits)
    return np.concatenate(found)


def meet(hits: np.ndarray, of_paragraphs: list[np.ndarray]) -> np.ndarray:
    """For each hit, its paragraph's entry in one array a shard."""
    entries = np.empty(len(hits), of_paragraphs[0].dtype)
    for number, of_shard in enumerate(of_paragraphs):
        here = hits["shard"] == number
        entries[here] = of_shard[hits["paragraph"][here]]
    return entries


def _hits(corpus: TaggedCorpus, shard: int, first: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    hits = np.zeros(len(first), HIT)
    hits["shard"], hits["first"], hits["end"], hits["sense"] = shard, first, first + lengths, -1
    hits["paragraph"] = np.searchsorted(corpus.shards[shard].paragraph_starts, first, "right") - 1
    return hits


def _senses_of(corpus: TaggedCorpus, key: str) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """The key's own senses, those of other lemmas that may be spelt like it, and its tokens."""
    lexicon, none = corpus.lexicon, np.zeros(0, np.int32)
    own = lexicon.senses_of_lemma(key)
    # A network's ids may look like words. Then the word wins.
    if not len(own):
        if (sense := lexicon.find_sense(key)) >= 0:
            return np.array([sense]), none, []
        if (synset := lexicon.find_synset(key)) >= 0:
            return np.array(lexicon.synset_senses(synset)), none, []
    words = lexicon.normalise(key).split()
    return own, np.setdiff1d(lexicon.senses_of_word(key), own), words


def _kinds(corpus: TaggedCorpus, key: str, senses: np.ndarray) -> np.ndarray:
    """The senses below the commonest of these: below all, `bird` would find chicken dinners."""
    lexicon = corpus.lexicon
    if not len(senses):
        raise ConfigError(f"{key!r} has no sense in the lexicon, and so no hyponyms.")
    commonest = np.lexsort((lexicon.sense_ranks[senses], -corpus.counts[senses]))[0]
    below = _below(lexicon, int(lexicon.sense_synsets[senses[commonest]]))
    return expand(lexicon.synset_starts, below)[1]


def _below(lexicon: Lexicon, synset: int) -> np.ndarray:
    """The synset, and its kinds and instances at any depth."""
    upward = lexicon.relations("hypernym", "instance_hypernym")
    downward = lexicon.relations("hyponym", "instance_hyponym")
    lower, upper = np.append(upward[0], downward[1]), np.append(upward[1], downward[0])
    reached, fresh = np.zeros(lexicon.synset_count, bool), np.array([synset])
    while len(fresh):
        reached[fresh] = True
        fresh = lower[reached[upper] & ~reached[lower]]
    return np.flatnonzero(reached)


def _are_spelt(corpus: TaggedCorpus, hits: np.ndarray, words: list[str]) -> np.ndarray:
    is_spelt = hits["end"] - hits["first"] == len(words)
    for number in np.unique(hits["shard"]).tolist():
        shard, here = corpus.shards[number], np.flatnonzero(is_spelt & (hits["shard"] == number))
        for offset, word in enumerate(words):
            is_spelt[here] &= shard.ids[hits["first"][here] + offset] == _type_of(shard, word)
    return is_spelt


def _untagged(corpus: TaggedCorpus, words: list[str]) -> np.ndarray:
    found = []
    for number, shard in enumerate(corpus.shards):
        first = np.flatnonzero(
            shard.ids[: len(shard.ids) - len(words) + 1] == _type_of(shard, words[0])
        )
        for offset, word in enumerate(words[1:], 1):
            following = first + offset
            first = first[(shard.ids[following] == _type_of(shard, word)) & shard.joined[following]]
        found.append(_hits(corpus, number, first, np.array(len(words))))
    return np.concatenate(found)


def _type_of(shard: Shard, word: str) -> int:
    """A shard's types are not sorted, but searching their bytes takes a millisecond."""
    types, wanted = shard.types, np.frombuffer(word.encode(), np.uint8)
    alike = np.flatnonzero(np.diff(types.starts) == len(wanted))
    for offset, byte in enumerate(wanted):
        alike = alike[types.data[types.starts[alike] + offset] == byte]
    return int(alike[0]) if len(alike) else -1
