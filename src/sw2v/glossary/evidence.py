"""What the whole corpus says of a term and of each of its definitions."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from sw2v.definitions.candidates import Candidate
from sw2v.definitions.linear import chance
from sw2v.glossary.meanings import likeness, telling_words
from sw2v.glossary.mentions import TermMentions
from sw2v.glossary.terms import NounPhrases, forms_of, specificity

_NEARBY = 12
"""Sentences."""
_STRETCHES = 64
"""Spread counts equal stretches of the corpus, so that one file and many are alike."""
_MANY = 300


def corpus_traits(
    group: Sequence[Candidate], mentions: TermMentions, phrases: NounPhrases
) -> Iterator[dict[str, float]]:
    """For each of one term's candidates."""
    term = group[0].term
    sentences = mentions.sentences(*forms_of(term))
    count = max(len(sentences), 1)
    edges = np.linspace(0, mentions.sentence_count, _STRETCHES + 1)
    stretches = int(np.count_nonzero(np.diff(np.searchsorted(sentences, edges))))
    chances = [chance(one.traits["introduced"]) for one in group]
    shared = {
        "single mention": count == 1,
        "specificity": specificity(term, count, mentions.token_count),
        "whole phrase": min(1, (phrases.count(term) + 0.5) / (count + 1)),
        "spread": math.log(max(stretches, 1)),
        "several words": " " in term,
    }
    words = [telling_words(one) for one in group]
    places = np.array([one.position for one in group])[:, None] + [-_NEARBY, 0, 1, _NEARBY + 1]
    for at, (far, here, after, further) in enumerate(np.searchsorted(sentences, places).tolist()):
        others = (likeness(words[at], other) for other in words if other != words[at])
        yield shared | {
            "first mention": here == 0,
            "earlier mentions": math.log1p(min(far, _MANY)),
            "mentions just before": math.log1p(here - far),
            "mentions just after": math.log1p(further - after),
            "introduced elsewhere": min(1, sum(chances) - chances[at]),
            "agreement": max(others, default=0),
        }
