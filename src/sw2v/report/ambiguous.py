"""Words that show a model's senses well."""

from typing import Any

import numpy as np

from sw2v.model.model import Model
from sw2v.model.results import Sense
from sw2v.report.page import clip, pack_vectors

_WORDS_TRIED = 2000
_SENSES_MAPPED = 4
_NEIGHBOURS_MAPPED = 6


def _used_senses(model: Model, word: str) -> list[Sense]:
    """The word's senses that have a vector, of the same part of speech as its commonest."""
    senses = [sense for sense in model.senses(word) if model.sense_rows[sense.index] >= 0]
    return [sense for sense in senses if sense.pos == senses[0].pos]


def ambiguous_words(model: Model, count: int) -> list[str]:
    """Common words whose two main senses are both well attested and lie far apart."""
    scores = {}
    for position in range(min(_WORDS_TRIED, len(model.words))):
        word = model.words[position]
        senses = _used_senses(model, word)[:2]
        if len(senses) == 2 and len(word) > 3 and senses[0].lemma == word:
            first, second = model.synset_vectors(
                model.lexicon.sense_synsets[[sense.index for sense in senses]]
            )
            rarer = min(sense.count for sense in senses)
            scores[word] = (senses[0].pos == "n", np.log(2 + rarer) * (1 - first @ second))
    return sorted(scores, key=scores.__getitem__, reverse=True)[:count]


def sense_map(model: Model, word: str) -> dict[str, Any]:
    """What `map.js` draws: a word's main senses, each with its nearest words."""
    senses = _used_senses(model, word)[:_SENSES_MAPPED]
    keys = [sense.synset for sense in senses]
    vectors = list(model.synset_vectors(model.lexicon.sense_synsets[[s.index for s in senses]]))
    points = [{"label": key, "group": group, "sense": True} for group, key in enumerate(keys)]
    seen = {word}
    for group, near in enumerate(model.most_similar_batch(vectors, _NEIGHBOURS_MAPPED, "words")):
        for key, _ in near:
            if key not in seen:
                seen.add(key)
                vectors.append(model[key])
                points.append({"label": key, "group": group, "sense": False})
    return {
        "word": word,
        "legend": [(sense.synset, clip(sense.gloss, 120)) for sense in senses],
        "data": {"points": points, "vectors": pack_vectors(np.array(vectors))},
    }
