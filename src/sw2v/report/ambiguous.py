"""Words that show a model's senses well."""

from itertools import islice
from typing import Any

import numpy as np

from sw2v.lexicon.lexicon import NOUN
from sw2v.model.model import Model
from sw2v.model.nearest import nearest
from sw2v.report.page import clip, pack_vectors
from sw2v.report.word_senses import listed_words, word_senses

_WORDS_TRIED = 3000
_SENSES_MAPPED = 4
_NEIGHBOURS_MAPPED = 7
_FAMILIAR_COUNT = 50
_FAMILIAR_WORDS = 2000, 30_000


def ambiguous_words(model: Model, count: int) -> list[str]:
    """Common words whose two main senses are both well attested and lie far apart.

    Those with a sense from the user's glossary come first, then nouns.
    """
    lexicon = model.lexicon
    words = [word for word in islice(model.words, _WORDS_TRIED) if len(word) > 3]
    found = word_senses(model, words)
    seconds = np.flatnonzero(found.ranks == 1)
    senses = found.senses[np.array([seconds - 1, seconds])]
    synsets = lexicon.sense_synsets[senses]
    cosines = np.vecdot(*map(model.synset_vectors, synsets))
    scores = np.log(2 + found.counts[np.array([seconds - 1, seconds])].min(axis=0)) * (1 - cosines)
    scores *= np.sqrt(found.shares[seconds])
    nouns = (lexicon.synset_pos[synsets] == NOUN).all(axis=0)
    ranking = np.lexsort((-scores, ~nouns, ~lexicon.is_users(synsets).any(axis=0)))
    ranking = ranking[(model.sense_rows[senses] >= 0).all(axis=0)[ranking]]
    chosen: list[str] = []
    shown: set[int] = set()
    for candidate in ranking:
        position = found.words[seconds[candidate]]
        meanings = lexicon.sense_synsets[found.senses[found.words == position]].tolist()
        is_lemma = lexicon.sense_spellings[senses[0, candidate]] == words[position]
        if is_lemma and shown.isdisjoint(meanings):
            chosen.append(words[position])
            shown.update(meanings)
        if len(chosen) == count:
            break
    return chosen


def sense_map(model: Model, word: str) -> dict[str, Any]:
    """What `map.js` draws: a word's main senses, each with its nearest familiar words."""
    held = [sense for sense in model.senses(word) if model.sense_rows[sense.index] >= 0]
    senses = held[:2] + [sense for sense in held[2:] if sense.pos == held[0].pos and sense.count]
    senses = senses[:_SENSES_MAPPED]
    centres = model.synset_vectors(model.lexicon.sense_synsets[[sense.index for sense in senses]])
    common = np.count_nonzero(model.word_counts >= _FAMILIAR_COUNT)
    familiar = model.vectors[: len(model.words)][: np.clip(common, *_FAMILIAR_WORDS)]
    groups: dict[int, int] = {}
    hidden = np.flatnonzero(~listed_words(model, np.arange(len(familiar))))
    for group, (rows, _) in enumerate(nearest(familiar, centres, 3 * _NEIGHBOURS_MAPPED, hidden)):
        fresh = [row for row in rows.tolist() if row not in groups and model.words[row] != word]
        groups |= dict.fromkeys(fresh[:_NEIGHBOURS_MAPPED], group)
    points = [{"label": s.synset, "group": group, "sense": True} for group, s in enumerate(senses)]
    points += [{"label": model.words[row], "group": group} for row, group in groups.items()]
    vectors = pack_vectors(np.vstack([centres, familiar[list(groups)]]))
    return {
        "word": word,
        "legend": [(sense.synset, clip(sense.gloss, 120)) for sense in senses],
        "data": {"points": points, "vectors": vectors},
    }
