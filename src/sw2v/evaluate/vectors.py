"""Anyone's vectors in word2vec's format, scored as a model's are."""

import lzma
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np

from sw2v.errors import InputError
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.arrays import unit

_HEADER = re.compile(rb"(\d+) (\d+)\s*")
_TEXT_ROW = re.compile(rb"\S+( [-+.\w]+)+\s*")


@dataclass(frozen=True, eq=False)
class Vectors:
    """With a lexicon, a word stands for those of its senses whose names are among the keys."""

    rows: dict[str, int]
    table: np.ndarray
    lexicon: Lexicon | None = None

    @classmethod
    def read(cls, path: str | PathLike[str], lexicon: Lexicon | None = None) -> Self:
        """Read text or binary, compressed or not. Text may lack the header, as GloVe's does."""
        from gensim.models import KeyedVectors

        try:
            vectors = KeyedVectors.load_word2vec_format(
                str(Path(path).absolute()), unicode_errors="replace", **_layout(path)
            )
        except (OSError, EOFError, ValueError, lzma.LZMAError) as error:
            raise InputError.at(
                path,
                None,
                f"cannot be read as word2vec's text or binary format ({str(error)[:200]}). "
                "Give a model folder, or a whole file of keys and their numbers.",
            ) from error
        if not np.isfinite(vectors.vectors).all():
            raise InputError.at(path, None, "some vectors hold NaN or infinity. Train them again.")
        return cls(vectors.key_to_index, vectors.vectors, lexicon)

    def pair_similarities(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """The cosine of the closest senses, or else of the words; NaN where one is unknown."""
        meanings = cache(lambda word: unit(self.table[self._sense_rows(word) or self._row(word)]))
        cosines = (meanings(first) @ meanings(second).T for first, second in pairs)
        return np.array([cosine.max() if cosine.size else np.nan for cosine in cosines], float)

    def _row(self, word: str) -> list[int]:
        word = word.replace(" ", "_")
        return self._first(word, word.lower(), word.title(), word.upper())

    def _sense_rows(self, word: str) -> list[int]:
        if (lexicon := self.lexicon) is None:
            return []
        rows = []
        for sense in lexicon.senses_of_word(word):
            synset = lexicon.sense_synsets[sense]
            rows += self._first(
                lexicon.sense_name(sense),
                lexicon.sense_keys[sense],
                lexicon.synset_names[synset],
                lexicon.synset_aliases[synset],
            )
        return rows

    def _first(self, *keys: str) -> list[int]:
        return [self.rows[key] for key in keys if key in self.rows][:1]


def _layout(path: str | PathLike[str]) -> dict[str, Any]:
    """gensim must be told the format, and would read text as binary without complaint."""
    import smart_open

    with smart_open.open(Path(path), "rb") as file:
        first, second = file.readline(1 << 20), file.readline(1 << 20)
    if header := _HEADER.fullmatch(first):
        is_text = _TEXT_ROW.fullmatch(second) and len(second.split()) == int(header[2]) + 1
        return {"binary": not is_text}
    if not _TEXT_ROW.fullmatch(first):
        raise ValueError("line 1 is neither two counts nor a key and its numbers")
    return {"no_header": True}
