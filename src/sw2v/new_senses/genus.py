"""Finding the hypernym that a definition names."""

from collections.abc import Sequence

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.lexicon.lexicon import Lexicon
from sw2v.network.gloss_words import GlossWords, odds_by_cue
from sw2v.network.glosses import Glosses

_LAST_PHRASE = 4
_PSEUDO_MENTIONS = 2
_USUAL_RATE = 0.02
_OVERLAP_FLOOR = 0.005


def find_genera(glosses: Glosses, given: Sequence[str]) -> np.ndarray:
    """The hypernym of each of the glossary's synsets, or -1. `given` has a phrase for each, or ''.

    The source's own definitions show where a genus stands and which senses serve as one.
    """
    lexicon, words = glosses.lexicon, glosses.words
    first, mentions = lexicon.source_synsets, words.candidate_mentions
    is_genus = _are_hypernyms(lexicon, glosses.owners, glosses.synsets)
    is_known = glosses.owners < first
    mentioned, served = (
        np.bincount(glosses.synsets[chosen], minlength=lexicon.synset_count)
        for chosen in (is_known, is_genus)
    )
    rates = (served + _PSEUDO_MENTIONS * _USUAL_RATE) / (mentioned + _PSEUDO_MENTIONS)

    same_pos = lexicon.synset_pos[glosses.owners] == lexicon.synset_pos[glosses.synsets]
    # A definition may repeat its term: "a kernel is a function that ...".
    is_term = _any_of_each(mentions, glosses.owners == glosses.synsets)
    runs_on = _runs_on(words)
    is_head = _any_of_each(mentions, same_pos) & ~runs_on & ~is_term
    heads = np.cumsum(is_head) - is_head
    phrases = np.minimum(heads - heads[np.searchsorted(words.owners, words.owners)], _LAST_PHRASE)
    odds = ~is_term / (1 + phrases) ** 2
    labels = _any_of_each(mentions, is_genus)
    for cues in (2 * phrases + runs_on, words.before, words.after):
        odds *= odds_by_cue(cues, labels, words.owners < first, 2)[cues, 1]

    scores = odds[mentions] * rates[glosses.synsets] * (glosses.overlaps + _OVERLAP_FLOOR)
    chosen = np.flatnonzero(~is_known & same_pos & (scores > 0))
    best = chosen[best_of_each(glosses.owners[chosen], scores[chosen])]
    genera = np.full(len(given), -1)
    genera[glosses.owners[best] - first] = glosses.synsets[best]
    for entry, phrase in enumerate(given):
        if phrase and (genus := _resolve(glosses, first + entry, phrase, rates)) >= 0:
            genera[entry] = genus
    return genera


def _are_hypernyms(lexicon: Lexicon, lower: np.ndarray, upper: np.ndarray) -> np.ndarray:
    sources, targets = lexicon.relations("hypernym", "instance_hypernym")
    size = np.int64(lexicon.synset_count)
    answer = np.zeros(len(lower), bool)
    likely = np.flatnonzero(np.bincount(targets, minlength=size)[upper])
    answer[likely] = np.isin(lower[likely] * size + upper[likely], sources * size + targets)
    return answer


def _runs_on(words: GlossWords) -> np.ndarray:
    """Whether the next mention follows at once, as in "a network architecture"."""
    starts, ends = words.mentions.starts, words.mentions.starts + words.mentions.lengths
    runs_on = np.zeros(len(starts), bool)
    runs_on[:-1] = (starts[1:] == ends[:-1]) & words.tokens.joined[starts[1:]]
    return runs_on


def _any_of_each(mentions: np.ndarray, flags: np.ndarray) -> np.ndarray:
    return np.bincount(mentions, flags) > 0


def _resolve(glosses: Glosses, synset: int, phrase: str, rates: np.ndarray) -> int:
    """A synset's name, or the best sense of the phrase's longest ending that has any."""
    lexicon = glosses.lexicon
    if (named := lexicon.find_synset(phrase)) not in (-1, synset):
        return named
    tokens = lexicon.normalise(phrase).split()
    for start in range(len(tokens)):
        form = lexicon.forms.find(" ".join(tokens[start:]))
        if form < 0:
            continue
        senses = lexicon.senses_of_form(form)
        synsets = lexicon.sense_synsets[senses]
        suits = (lexicon.synset_pos[synsets] == lexicon.synset_pos[synset]) & (synsets != synset)
        if suits.any():
            overlaps = glosses.signatures.overlaps(
                np.full(len(senses), synset), synsets, np.full(len(senses), form)
            )
            return int(synsets[np.argmax(suits * rates[synsets] * (overlaps + _OVERLAP_FLOOR))])
    return -1
