"""Words and senses in one vector space: look-up, similarity and neighbours."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from sw2v.arrays import take_rows, unit
from sw2v.errors import ConfigError, UnknownTermError
from sw2v.io.iterables import checked_items, checked_rows, checked_text, checked_texts
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.guessing import stand_ins
from sw2v.model.nearest import nearest
from sw2v.model.results import Guess, Neighbour
from sw2v.model.suggestions import close_spellings

Kind = Literal["both", "words", "senses"]
Among = Literal["corpus", "all"]
Measure = Literal["senses", "words"]
Terms = str | np.ndarray | Iterable[str | np.ndarray]


class _Term(NamedTuple):
    row: int
    """Its own row of the table, or -1."""
    vector: np.ndarray
    meanings: np.ndarray
    """The vectors of a word's senses, or else `vector` alone."""


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise ConfigError(f"`{name}` is {value!r}. Choose from {', '.join(map(str, choices))}.")


@dataclass(frozen=True, eq=False, repr=False)
class Space(Stored):
    """A key is a word (`ice cream`), a synset (`bank.n.01`) or a sense (`bank.n.01.bank`)."""

    lexicon: Lexicon
    words: Strings
    """Searchable, most frequent first."""
    word_counts: np.ndarray
    """In the corpus. A word that only the background has counts 0."""
    units: str
    """Whether the rows after the words' are `synsets` or `senses`."""
    unit_ids: np.ndarray
    """The lexicon's synset or sense for each of those rows."""
    vectors: np.ndarray
    """float32 rows of length 1: the words', then the units'."""
    synset_rows: np.ndarray
    """Each synset's row, or -1. With sense units, that of its most frequent sense."""
    sense_rows: np.ndarray
    """The row of each sense's unit, or -1."""
    sense_words: np.ndarray
    """The row of each sense's lemma, or -1."""
    sense_counts: np.ndarray
    """The corpus's mentions that are tagged with each sense; without completion, its links."""
    sense_learned: np.ndarray
    """Whether training reached each sense."""
    word_share: float
    """A sense's vector is its unit's plus this much of its lemma's, scaled to length 1."""
    word_is_listed: np.ndarray | None = field(default=None, kw_only=True)
    """Whether a word is offered as a neighbour. Numbers and the background's words are not."""

    @property
    def dimensions(self) -> int:
        return self.vectors.shape[1]

    def __getitem__(self, key: str | Iterable[str]) -> np.ndarray:
        """A key's vector, or a row for each of many keys."""
        if isinstance(key, str | bytes) or not isinstance(key, Iterable):
            return self._term(key).vector
        vectors = [self._term(one).vector for one in checked_texts(key, "keys")]
        return np.array(vectors, np.float32).reshape(-1, self.dimensions)

    def __len__(self) -> int:
        """The keys that iteration gives: the words, and then the synsets or senses."""
        return len(self.vectors)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self._find(key) is not None

    def __iter__(self) -> Iterator[str]:
        return map(self.row_key, range(len(self.vectors)))

    def gloss(self, key: str) -> str:
        """The definition of a synset or sense; empty for a word. An unknown key raises."""
        if self.words.find(checked_text(key, "key")) >= 0:
            return ""
        if (synset := self.lexicon.find_synset(key)) >= 0:
            return self.lexicon.definitions[synset]
        self._term(key)
        return ""

    def row_key(self, row: int) -> str:
        """The word, synset or sense that a row of `vectors` stands for."""
        if row < len(self.words):
            return self.words[row]
        unit_id = self.unit_ids[row - len(self.words)]
        if self.units == "senses":
            return self.lexicon.sense_name(unit_id)
        return self.lexicon.synset_names[unit_id]

    def word_row(self, word: str) -> int:
        """The row of a normalised word, or -1. An identifier is listed with its underscores."""
        row = self.words.find(word)
        return row if row >= 0 or " " not in word else self.words.find(word.replace(" ", "_"))

    def synset_vectors(self, synsets: Sequence[int] | np.ndarray) -> np.ndarray:
        """The vectors of the lexicon's synsets; zeros for one that has none."""
        return take_rows(self.vectors, self.synset_rows[np.asarray(synsets, np.intp)])

    def sense_vectors(self, senses: Sequence[int] | np.ndarray) -> np.ndarray:
        """The same for its senses."""
        senses = np.asarray(senses, np.intp)
        lemmas = take_rows(self.vectors, self.sense_words[senses])
        return unit(take_rows(self.vectors, self.sense_rows[senses]) + self.word_share * lemmas)

    def guess(self, term: str) -> Guess:
        """A vector for a phrase, inflection or misspelling that the model lacks.

        The answer says what it was made from; for a key of the model, that is the key itself.
        """
        if known := self._find(checked_text(term, "term")):
            return Guess(known.vector, False, (term,))
        words = self.lexicon.normalise(term).split()
        sources = stand_ins(words, self.__contains__, self.words, self.lexicon.language)
        if not sources:
            raise self._unknown(term)
        return Guess(unit(np.sum([self[key] for key in sources], axis=0)), True, tuple(sources))

    def similarity(self, a: str, b: str, by: Measure = "senses") -> float:
        """The cosine of the two closest senses or, `by="words"`, of the words' own vectors."""
        return _cosine(self._term(a), self._term(b), by)

    def pair_similarities(
        self, pairs: Iterable[tuple[str, str]], by: Measure = "senses"
    ) -> np.ndarray:
        """`similarity` for many pairs; NaN where a term is unknown."""
        terms = (
            [self._find(checked_text(key, "pairs", position)) for key in pair]
            for position, pair in enumerate(checked_rows(pairs, "pairs", range(2, 3)))
        )
        return np.array([_cosine(a, b, by) if a and b else np.nan for a, b in terms])

    def most_similar(
        self,
        term: Terms | None = None,
        topn: int = 10,
        kind: Kind | None = None,
        among: Among = "corpus",
        *,
        positive: Terms | None = None,
        negative: Terms | None = None,
    ) -> list[Neighbour]:
        """The words, senses or both that are nearest to a key or a vector, best first.

        A sense has the neighbours of its synset: its own vector leans towards its word's.
        `among="all"` also offers numbers, and words that only the background has.

        As in gensim, the `positive` terms are added up, the `negative` ones taken away, and all
        are left out of the answer. Several words give words, unless `kind` says otherwise.
        """
        signed = [(1, one) for one in (*_terms(term), *_terms(positive))]
        signed += [(-1, one) for one in _terms(negative)]
        if not signed:
            raise ConfigError("Give a key or a vector, or some `positive` or `negative` ones.")
        found = [self._query(one, position) for position, (_, one) in enumerate(signed)]
        keys = [one for _, one in signed if isinstance(one, str)]
        if len(signed) == 1 and signed[0][0] > 0:
            return self._neighbours(
                [found[0].vector], [{found[0].row}], topn, kind or "both", among
            )[0]
        vector = unit(
            np.array([sign for sign, _ in signed], np.float32) @ [one.vector for one in found]
        )
        senses = [sense for key in keys for sense in self.lexicon.senses_of_word(key)]
        inputs = {one.row for one in found} | set(self.sense_rows[senses].tolist())
        are_words = len(keys) == len(found) and all(one.row < len(self.words) for one in found)
        return self._neighbours(
            [vector], [inputs], topn, kind or ("words" if are_words else "both"), among
        )[0]

    def most_similar_cosmul(
        self, positive: Terms, negative: Terms | None = None, topn: int = 10
    ) -> list[Neighbour]:
        """The words that complete an analogy, by Levy and Goldberg's product of similarities.

        In a sum the nearest input drowns the others: `king + woman - man` finds mostly kings.
        """
        if not (found := [self._query(one, i) for i, one in enumerate(_terms(positive))]):
            raise ConfigError("Give at least one `positive` key or vector.")
        wanted = len(found)
        found += [self._query(one, i) for i, one in enumerate(_terms(negative), wanted)]
        halves = (1 + self.vectors[: len(self.words)] @ np.array([t.vector for t in found]).T) / 2
        scores = halves[:, :wanted].prod(axis=1) / (halves[:, wanted:].prod(axis=1) + 1e-6)
        is_offered = ~np.isin(np.arange(len(scores)), [term.row for term in found])
        if self.word_is_listed is not None:
            is_offered &= self.word_is_listed
        rows = np.flatnonzero(is_offered)
        best = rows[np.argsort(-scores[rows], kind="stable")[: _checked_topn(topn)]]
        return [Neighbour(self.words[row], float(scores[row])) for row in best]

    def most_similar_batch(
        self,
        terms: Iterable[str | np.ndarray],
        topn: int = 10,
        kind: Kind = "both",
        among: Among = "corpus",
    ) -> list[list[Neighbour]]:
        """`most_similar` for many terms, far faster than a loop."""
        items = enumerate(checked_items(terms, "terms"))
        found = [self._query(term, position) for position, term in items]
        vectors, own_rows = [term.vector for term in found], [{term.row} for term in found]
        return self._neighbours(vectors, own_rows, topn, kind, among)

    def _neighbours(
        self,
        vectors: list[np.ndarray],
        left_out: list[set[int]],
        topn: int,
        kind: Kind,
        among: Among,
    ) -> list[list[Neighbour]]:
        check_choice("kind", kind, get_args(Kind))
        check_choice("among", among, get_args(Among))
        first = len(self.words) if kind == "senses" else 0
        table = self.vectors[first : len(self.words) if kind == "words" else None]
        hidden = np.zeros(0, np.int64)
        if self.word_is_listed is not None and among == "corpus" and kind != "senses":
            hidden = np.flatnonzero(~self.word_is_listed)
        if self.lexicon.borrowed and among == "corpus" and kind != "words":
            # The language has no word for most of WordNet's synsets.
            wordless = self.synset_rows[np.diff(self.lexicon.synset_starts) == 0]
            hidden = np.concatenate([hidden, wordless[wordless >= 0] - first])
        queries = np.array(vectors, np.float32)
        count = _checked_topn(topn) + max(map(len, left_out), default=0)
        return [
            [
                Neighbour(self.row_key(first + row), score)
                for row, score in zip(rows.tolist(), scores.tolist(), strict=True)
                if first + row not in inputs
            ][:topn]
            for inputs, (rows, scores) in zip(
                left_out, nearest(table, queries, count, hidden), strict=True
            )
        ]

    def _query(self, key: str | np.ndarray, position: int) -> _Term:
        if isinstance(key, Iterable) and not isinstance(key, str):
            return self._free(key)
        term = self._term(checked_text(key, "terms", position))
        return term._replace(vector=self.vectors[term.row]) if term.row >= 0 else term

    def _free(self, vector: np.ndarray) -> _Term:
        vector = np.asarray(vector, np.float32)
        if vector.shape != (self.dimensions,) or not np.isfinite(vector).all():
            raise ConfigError(f"Give a key, or a vector of {self.dimensions} finite numbers.")
        return _Term(-1, unit(vector), vector[None])

    def _term(self, key: str) -> _Term:
        if term := self._find(checked_text(key, "key")):
            return term
        raise self._unknown(key)

    def _find(self, key: str) -> _Term | None:
        # A network's ids may look like words. Then the word wins.
        if self.words.find(key) < 0:
            if (sense := self.lexicon.find_sense(key)) >= 0:
                return _single(self.sense_rows[sense], self.sense_vectors([sense]))
            if (synset := self.lexicon.find_synset(key)) >= 0:
                return _single(self.synset_rows[synset], self.synset_vectors([synset]))
        word = self.lexicon.normalise(key)
        form = self.lexicon.forms.find(word)
        senses = (
            self.lexicon.senses_of_form(form) if form >= 0 else self.lexicon.senses_of_lemma(key)
        )
        meanings = self.sense_vectors(senses[self.sense_rows[senses] >= 0])
        if (row := self.word_row(word)) >= 0:
            vector = self.vectors[row].copy()
            return _Term(row, vector, meanings if len(meanings) else vector[None])
        if not len(meanings) and (named := self.lexicon.find_proper_name(key)) >= 0:
            return _single(self.synset_rows[named], self.synset_vectors([named]))
        return _Term(-1, unit(meanings.sum(axis=0)), meanings) if len(meanings) else None

    def _unknown(self, key: str) -> UnknownTermError:
        lexicon = self.lexicon
        if lexicon.find_synset(key) >= 0 or len(lexicon.senses_of_lemma(key)):
            return UnknownTermError(
                f"{key!r} is in the lexicon, but training did not reach it and this model was "
                "built without completion."
            )
        lemma, _, rest = key.partition(".")
        if rest and len(senses := lexicon.senses_of_lemma(lemma)):
            near = [lexicon.synset_names[synset] for synset in lexicon.sense_synsets[senses[:5]]]
        else:
            near = close_spellings(key.lower(), self.words, lexicon.lemmas)
        advice = f" Did you mean {', '.join(near)}?" if near else ""
        return UnknownTermError(f"{key!r} is not in the model.{advice}")


def _checked_topn(topn: int) -> int:
    if topn < 1:
        raise ConfigError(f"`topn` is {topn}. Ask for at least one neighbour.")
    return topn


def _terms(given: Terms | None) -> list[Any]:
    """One key or vector, or several, as a list."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [] if given is None else [given]
    items = list(given)
    return [items] if items and isinstance(items[0], Real) else items


def _single(row: int, vectors: np.ndarray) -> _Term | None:
    return _Term(int(row), vectors[0], vectors) if row >= 0 else None


def _cosine(a: _Term, b: _Term, by: Measure) -> float:
    check_choice("by", by, get_args(Measure))
    cosine = a.vector @ b.vector if by == "words" else (a.meanings @ b.meanings.T).max()
    return min(1.0, max(-1.0, float(cosine)))
