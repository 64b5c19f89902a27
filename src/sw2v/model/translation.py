"""A word's senses in one model, with another model's words for each."""

from typing import NamedTuple

import numpy as np

from sw2v.errors import ConfigError
from sw2v.lexicon.ili import find_ili, has_interlingual_ids, ili_of
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model

_MOST_STEPS_UP = 3


class Translation(NamedTuple):
    synset: str
    """As the first model names it."""
    probability: float
    """The sense's share of the word's uses in the first model's corpus."""
    gloss: str
    words: list[str]
    """The other model's lemmas for the synset, the most used in that sense first."""
    counts: list[int]
    """Their uses in that model's corpus."""
    broader: list[str]
    """Where it has none, its lemmas for the nearest hypernym that has."""


def translate(word: str, source: Model, target: Model, pos: str | None = None) -> list[Translation]:
    """One entry for each of the word's senses, the most common first."""
    ours, theirs = source.lexicon, target.lexicon
    is_aligned = has_interlingual_ids(ours) and has_interlingual_ids(theirs)
    if not is_aligned and ours.title != theirs.title:
        raise ConfigError(
            f"{ours.title} and {theirs.title} share no synsets. Both models need a wordnet that "
            "is aligned with English."
        )

    def words_for(synset: int) -> tuple[list[str], list[int]]:
        if synset >= ours.source_synsets:  # A glossary's sense is its own model's alone.
            return [], []
        if is_aligned and (ili := ili_of(ours, synset)):
            return _by_use(target, find_ili(theirs, ili))
        same = theirs.synset_names.find(ours.synset_names[synset])
        return _by_use(target, same if ours.title == theirs.title else -1)

    translations: dict[str, Translation] = {}
    for sense in source.senses(word, pos):
        synset = int(ours.sense_synsets[sense.index])
        words, counts = words_for(synset)
        upward = (words_for(upper)[0] for upper in ([] if words else _hypernyms(ours, synset)))
        broader = next(filter(None, upward), [])
        # A synset's name gives a sense for each of its lemmas.
        earlier = translations[sense.synset].probability if sense.synset in translations else 0
        translations[sense.synset] = Translation(
            sense.synset, earlier + sense.probability, sense.gloss, words, counts, broader
        )
    return list(translations.values())


def _by_use(model: Model, synset: int) -> tuple[list[str], list[int]]:
    """Among lemmas never used in this sense, those that the corpus has at all come first."""
    if synset < 0:
        return [], []
    senses = np.array(model.lexicon.synset_senses(synset), int)
    counts, rows = model.sense_counts[senses], model.sense_words[senses]
    order = np.lexsort((rows < 0, -counts))
    return [model.lexicon.sense_spellings[s] for s in senses[order]], counts[order].tolist()


def _hypernyms(lexicon: Lexicon, synset: int) -> list[int]:
    """The nearest first."""
    lower, upper = lexicon.relations("hypernym", "instance_hypernym")
    found, level = [], np.array([synset])
    for _ in range(_MOST_STEPS_UP):
        level = upper[np.isin(lower, level)]
        found += level.tolist()
    return found
