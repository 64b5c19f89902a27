"""The words and senses that the explorer holds, and those of them that bring their vectors."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Self

import numpy as np

from sw2v.arrays import expand, take_rows
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH
from sw2v.model.model import Model
from sw2v.report.page import clip, columns
from sw2v.report.word_senses import WordSenses, listed_words, word_senses

# All of WordNet fits, with every inflection.
MAX_WORDS = 450_000
MAX_MEANINGS = 700_000
MAX_SENSES = 260_000
MAX_SENSES_OF_A_WORD = 150
MAX_TERMS = 8_000
MAX_VECTORS = 60_000
MAX_NUMBERS = MAX_VECTORS * 300


@dataclass(frozen=True)
class PageWords:
    model: Model
    counts: np.ndarray
    """The mentions that are tagged with each of the lexicon's senses."""
    words: list[str]
    """The glossary's terms, the corpus's words by frequency, then the lexicon's other forms."""
    rows: np.ndarray
    """Each word's row in the model, or -1."""
    meanings: WordSenses
    senses: np.ndarray
    """Ascending, and all of each synset that is held."""
    mapped_words: int
    """How many of the first words bring their vectors, and those of their synsets."""

    @classmethod
    def of(cls, model: Model, counts: np.ndarray, defined: Iterable[str]) -> Self:
        """`defined` are the glossary's terms, normalised."""
        lexicon = model.lexicon
        rows = {word: row for row, word in enumerate(islice(model.words, MAX_WORDS))}
        terms = chain(_new_terms(model, counts), filter(model.__contains__, defined))
        in_corpus = dict.fromkeys(chain(islice(terms, MAX_TERMS), _used_words(model, counts)))
        words = list(dict.fromkeys(chain(in_corpus, rows, islice(lexicon.forms, MAX_WORDS))))
        found = word_senses(model, words)
        found = found.where(found.ranks < MAX_SENSES_OF_A_WORD)
        synsets, firsts = np.unique(lexicon.sense_synsets[found.senses], return_index=True)
        sizes = np.diff(lexicon.synset_starts)

        def fitting(room: int, owners: np.ndarray, costs: Any = None, each: int = 0) -> int:
            """How many of the first words have room, with what they are the first to need."""
            totals = (each + np.bincount(owners, costs, len(words))).cumsum()
            return int(np.searchsorted(totals, room, "right"))

        held = min(
            MAX_WORDS,
            fitting(MAX_MEANINGS, found.words),
            fitting(MAX_SENSES, found.words[firsts], sizes[synsets]),
        )
        vectors = min(MAX_VECTORS, MAX_NUMBERS // model.dimensions)
        mapped = min(held, len(in_corpus), fitting(vectors, found.words[firsts], each=1))
        if lexicon.sense_count <= MAX_SENSES:
            senses = np.arange(lexicon.sense_count)
        else:
            senses = expand(lexicon.synset_starts, synsets[found.words[firsts] < held])[1]
        positions = np.array([rows.get(word, -1) for word in words[:held]])
        found = found.where(found.words < held)
        return cls(model, counts, words[:held], positions, found, senses, mapped)

    @property
    def is_whole(self) -> bool:
        """Whether it holds all that the model knows."""
        has_every_sense = len(self.senses) == self.model.lexicon.sense_count
        return has_every_sense and len(self.words) < MAX_WORDS

    @property
    def synsets(self) -> np.ndarray:
        return np.unique(self.model.lexicon.sense_synsets[self.senses])

    def tables(self) -> dict[str, Any]:
        """What `lexicon.js` reads. A table refers to another's rows by their positions."""
        model, lexicon, senses, synsets = self.model, self.model.lexicon, self.senses, self.synsets
        return {
            "words": columns(
                name=self.words,
                count=take_rows(model.word_counts, self.rows),
                meanings=np.bincount(self.meanings.words, minlength=len(self.words)),
                isGenerated=self._is_generated().astype(int),
            ),
            "meanings": columns(
                sense=np.searchsorted(senses, self.meanings.senses),
                count=self.meanings.counts,
                percent=np.rint(100 * self.meanings.shares).astype(int),
            ),
            "senses": columns(
                lemma=_texts(lexicon.sense_spellings, senses, 100),
                rank=lexicon.sense_ranks[senses],
                uses=self.counts[senses],
                learned=model.sense_learned[senses].astype(int),
            ),
            "synsets": columns(
                name=_texts(lexicon.synset_names, synsets, 200),
                pos=np.array(list(PARTS_OF_SPEECH))[lexicon.synset_pos[synsets]],
                gloss=_texts(lexicon.definitions, synsets, 600),
                senses=np.diff(lexicon.synset_starts)[synsets],
            ),
            "firstNew": int(np.searchsorted(synsets, lexicon.source_synsets)),
            "mappedWords": self.mapped_words,
            "isNeighbour": listed_words(model, self.rows[: self.mapped_words]).astype(int).tolist(),
            "mappedSynsets": np.searchsorted(synsets, self._mapped_synsets()).tolist(),
            "lowercase": lexicon.lowercase,
        }

    def vectors(self) -> np.ndarray:
        """Those of the mapped words, then of the mapped synsets."""
        model, rows = self.model, self.rows[: self.mapped_words]
        words = take_rows(model.vectors, rows)
        for position in np.flatnonzero(rows < 0).tolist():
            words[position] = model[self.words[position]]
        return np.vstack([words, model.synset_vectors(self._mapped_synsets())])

    def _is_generated(self) -> np.ndarray:
        """The inflections that only a rule has made. Some are no words, so none is suggested."""
        lexicon, meanings = self.model.lexicon, self.meanings
        is_plain = lexicon.sense_forms[meanings.senses] == meanings.forms
        return (self.rows < 0) & (np.bincount(meanings.words, is_plain, len(self.words)) == 0)

    def _mapped_synsets(self) -> np.ndarray:
        senses = self.meanings.senses[self.meanings.words < self.mapped_words]
        synsets = np.unique(self.model.lexicon.sense_synsets[senses])
        return synsets[self.model.synset_rows[synsets] >= 0]


def _texts(strings: Strings, positions: np.ndarray, longest: int) -> list[str]:
    chosen = strings if len(positions) == len(strings) else map(strings.__getitem__, positions)
    return [clip(text, longest) for text in chosen]


def _used_words(model: Model, counts: np.ndarray) -> list[str]:
    """The corpus's words and the lemmas of its tags, the commonest first."""
    lexicon = model.lexicon
    senses = np.flatnonzero((counts > 0) & (lexicon.sense_forms >= 0) & (model.sense_rows >= 0))
    uses = np.bincount(lexicon.sense_forms[senses], counts[senses])
    forms, rows = np.flatnonzero(uses), np.flatnonzero(model.word_counts)
    order = np.argsort(-np.append(model.word_counts[rows], uses[forms]), kind="stable")
    return [
        model.words[rows[at]] if at < len(rows) else lexicon.forms[forms[at - len(rows)]]
        for at in order[:MAX_VECTORS].tolist()
    ]


def _new_terms(model: Model, counts: np.ndarray) -> list[str]:
    """The forms of the senses that glossaries added: the user's own, then the most used."""
    lexicon = model.lexicon
    senses = np.arange(lexicon.synset_starts[lexicon.source_synsets], lexicon.sense_count)
    senses = senses[(lexicon.sense_forms[senses] >= 0) & (model.sense_rows[senses] >= 0)]
    extracted = ~lexicon.is_users(lexicon.sense_synsets[senses])
    senses = senses[np.lexsort((-counts[senses], extracted))]
    return [lexicon.forms[form] for form in lexicon.sense_forms[senses[:MAX_TERMS]]]
