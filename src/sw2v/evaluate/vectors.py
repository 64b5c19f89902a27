"""Word similarity by anyone's vectors, measured as a model's is."""

import re
from collections.abc import Sequence
from itertools import chain
from os import PathLike

import numpy as np

from sw2v.arrays import unit
from sw2v.evaluate.vector_files import read_vectors
from sw2v.lexicon.lexicon import Lexicon

# NASARI adds a title to BabelNet's ids, and AutoExtend a version to WordNet's offsets.
_DECORATED = re.compile(r"(bn:\d+[nvar])__.*|wn-3\.0-(\d{8}-[nvar])")


def file_similarities(
    path: str | PathLike[str], pairs: Sequence[tuple[str, str]], lexicon: Lexicon | None = None
) -> np.ndarray:
    """The cosine of the closest senses, or else of the words; NaN where one is unknown.

    With a lexicon, a word stands for those of its senses whose names are among the file's keys.
    """
    words = set(chain(*pairs))
    spellings = {word: _spellings(word) for word in words}
    senses = {word: _sense_names(word, lexicon) if lexicon else [] for word in words}
    wanted = set(chain(*spellings.values(), *chain(*senses.values())))
    found = read_vectors(path, lambda key: _plain(key) in wanted)
    vectors = {_plain(key): vector for key, vector in found.items() if vector.any()}

    def first(keys: Sequence[str]) -> list[np.ndarray]:
        return [vectors[key] for key in keys if key in vectors][:1]

    meanings = {
        word: unit(np.array(rows))
        for word in words
        if (rows := list(chain(*map(first, senses[word]))) or first(spellings[word]))
    }
    cosines = [
        (meanings[a] @ meanings[b].T).max() if a in meanings and b in meanings else np.nan
        for a, b in pairs
    ]
    return np.array(cosines, float)


def _plain(key: str) -> str:
    match = _DECORATED.fullmatch(key)
    return match[1] or match[2] if match else key


def _spellings(word: str) -> list[str]:
    word = word.replace(" ", "_")
    return [word, word.lower(), word.title(), word.upper()]


def _sense_names(word: str, lexicon: Lexicon) -> list[tuple[str, ...]]:
    """For each of a word's senses, the keys that may stand for it, the most exact first."""
    return [
        (
            lexicon.sense_name(sense),
            lexicon.sense_keys[sense],
            lexicon.synset_names[lexicon.sense_synsets[sense]],
            lexicon.synset_aliases[lexicon.sense_synsets[sense]],
        )
        for sense in lexicon.senses_of_word(word)
    ]
