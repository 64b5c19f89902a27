"""The model that users load and query."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from sw2v.arrays import run_starts, take_rows, unit
from sw2v.errors import ConfigError, UnknownTermError
from sw2v.io.iterables import checked_rows, checked_text, checked_texts
from sw2v.model.candidates import candidates
from sw2v.model.card import model_card
from sw2v.model.results import GivenParts, Occurrence, Sense, Tag
from sw2v.model.soundness import check_model
from sw2v.model.space import Measure, Space
from sw2v.model.tagger import Tagger

if TYPE_CHECKING:
    from sw2v.corpus.read import Paragraph
    from sw2v.corpus.shard import Shard
    from sw2v.model.context import Reading
    from sw2v.model.targets import Targets

# Beside a word's likely synsets, the weights of its lemma and of the words around it.
_LEMMA_IN_CONTEXT = 0.5
_SURROUNDINGS = 0.4
_MENTIONS_AT_ONCE = 1 << 15


@dataclass(frozen=True, eq=False, repr=False)
class Model(Space):
    """Vectors for words and their senses, with the lexicon and all that queries need."""

    KIND = "model"
    VERSION = 2

    tagger: Tagger
    info: dict[str, Any]
    """How it was made: `name`, `completed`, `text`, `training`, `completion`, `losses`, ..."""

    def __post_init__(self) -> None:
        # Kernels trust these sizes, and a half-copied folder may mix two models' files.
        lexicon, tagger = self.lexicon, self.tagger
        words, units, senses = len(self.words), len(self.unit_ids), lexicon.sense_count
        sizes: dict[str, tuple[Any, ...]] = {
            "words": (words, self.word_counts, self.word_is_listed),
            "trained words": (
                len(tagger.index.order), tagger.contexts,
                tagger.context_scales, tagger.stems, tagger.stem_weights,
            ),
            "units": (units, tagger.signatures, tagger.signature_scales, tagger.gloss_starts[1:]),
            "rows": (words + units, self.vectors),
            "dimensions": (self.dimensions, tagger.contexts.T, tagger.signatures.T),
            "synsets": (lexicon.synset_count, self.synset_rows),
            "senses": (
                senses, self.sense_rows, self.sense_words, self.sense_counts, self.sense_learned,
                tagger.sense_signatures, tagger.sense_classes, tagger.sense_is_name,
            ),
            "entries": (
                len(lexicon.form_senses) + senses, tagger.priors, tagger.shares,
                tagger.lexeme_priors, tagger.counts,
            ),
            "gloss words": (tagger.gloss_starts[-1], tagger.gloss_stems),
        }  # fmt: skip
        for name, (size, *arrays) in sizes.items():
            if any(array is not None and len(array) != size for array in arrays):
                raise ValueError(f"its files disagree on the number of {name}")

    def __repr__(self) -> str:
        return (
            f"<Model {self.info['name']}: {len(self.words):,} words, "
            f"{len(self.unit_ids):,} {self.units}, {self.dimensions} dimensions>"
        )

    def documents(self) -> dict[str, str]:
        return {"README.md": model_card(self, self.info)}

    def check_indexes(self) -> None:
        check_model(self, self.tagger)

    def export(
        self,
        path: str | os.PathLike[str],
        format: str | None = None,
        kinds: Iterable[str] = ("words", "synsets", "senses"),
        limit: int | None = None,
    ) -> int:
        """Write `word2vec`, `word2vec-binary`, `spacy` or `projector` vectors, or the lexicon as
        `lmf`, and count what was written. Without a format, the suffix decides."""
        from sw2v.model.export import export

        return export(self, path, format, kinds, limit)

    def senses(self, word: str, pos: str | None = None) -> list[Sense]:
        """A word's senses, the most common in the corpus first. A synset gives its lemmas'.

        A function word has none unless `pos` asks for them: `me` is hardly ever Maine.
        """
        senses, entries = candidates(self.lexicon, word, pos)
        if not len(senses):
            self._term(word)
            return []
        if pos is None and self._is_function_word(word):
            return []
        counts = (
            self.sense_counts[senses] if self.tagger.counts is None else self.tagger.counts[entries]
        )
        shares = np.exp(self.tagger.shares[entries], dtype=float)
        if len(senses) > 1 and np.ptp(self.lexicon.sense_synsets[senses]) == 0:
            shares = self.sense_counts[senses] + 1.0
        shares /= shares.sum()
        order = np.argsort(-shares, kind="stable")
        return [self._sense(senses[i], counts[i], shares[i]) for i in order]

    def most_common_sense(self, word: str, pos: str | None = None) -> Sense:
        """The sense in which the corpus mostly uses a word."""
        if senses := self.senses(word, pos):
            return senses[0]
        if pos is None and self._is_function_word(word):
            raise UnknownTermError(
                f"{word!r} is a function word or number, which is never tagged. Give a part of "
                "speech for the lexicon's senses of it."
            )
        where = f" as part of speech {pos!r}" if pos else ""
        raise UnknownTermError(f"{word!r} has a vector, but no sense in the lexicon{where}.")

    def most_common_senses(self, items: Iterable[tuple[str, str | None]]) -> np.ndarray:
        """The same for many lemmas and parts of speech, as the lexicon's senses; -1 for none."""
        items = [
            (checked_text(lemma, "items", position), _optional(pos, "items", position))
            for position, (lemma, pos) in enumerate(checked_rows(items, "items", range(2, 3)))
        ]
        best = {}
        for item in set(items):
            senses, entries = candidates(self.lexicon, *item)
            best[item] = senses[self.tagger.shares[entries].argmax()] if len(senses) else -1
        return np.array([best[item] for item in items], np.int64)

    def disambiguate(self, text: str) -> list[Tag]:
        """The sense of each content word or multiword in a text."""
        return self.disambiguate_batch([checked_text(text, "text")])[0]

    def disambiguate_batch(
        self, texts: Iterable[str], parts: GivenParts | None = None
    ) -> list[list[Tag]]:
        """`disambiguate` for many texts, each read on its own.

        `parts` holds another tagger's parts of speech: for each text, its words' start, end, and
        `n`, `v`, `a`, `r`, or `x` for a function word. They overrule the model's own.
        """
        texts = list(checked_texts(texts))
        columns = self.tag_arrays(texts, parts)
        label, new = self._label, tuple.__new__  # Several times as fast as Tag().
        tags = [
            new(Tag, (start, end, texts[text][start:end], *label(sense), confidence))
            for text, start, end, sense, confidence in zip(
                *(column.tolist() for column in columns), strict=True
            )
        ]
        cuts = np.searchsorted(columns[0], range(len(texts) + 1)).tolist()
        return [tags[first:last] for first, last in pairwise(cuts)]

    def tag_arrays(
        self, texts: Iterable[str], parts: GivenParts | None = None
    ) -> tuple[np.ndarray, ...]:
        """The same tags as columns: text, start, end, the lexicon's sense, and confidence."""
        reading = self._read_texts(list(checked_texts(texts)), parts)
        targets, (senses, confidences, _) = reading.tag()
        starts, ends = reading.tokens.starts[targets.starts], reading.tokens.ends[targets.ends - 1]
        return targets.texts, starts, ends, senses, confidences.astype(float).round(4)

    def tag_shard(self, shard: "Shard", threads: int = 1) -> tuple[np.ndarray, ...]:
        """A shard's tags, paragraph by paragraph: first token, end, sense, confidence and fit.

        The fit is the cosine of the sense's signature and the words around the mention.
        """
        from concurrent.futures import ThreadPoolExecutor

        from sw2v.model.context import Reading

        reading = Reading.of_shard(self.lexicon, self.tagger, shard)
        starts = reading.meant.mentions.starts
        paragraphs = np.searchsorted(shard.paragraph_starts, starts[::_MENTIONS_AT_ONCE], "right")
        cuts = np.unique([0, *np.searchsorted(starts, shard.paragraph_starts[paragraphs - 1])])

        def tag(first: int, end: int) -> tuple[np.ndarray, ...]:
            targets, choices = reading.tag(slice(first, end))
            return targets.starts, targets.ends, *choices

        with ThreadPoolExecutor(threads) as pool:
            pieces = pool.map(tag, cuts, [*cuts[1:], len(starts)])
            return tuple(map(np.concatenate, zip(*pieces, strict=True)))

    def disambiguate_file(
        self, file: str | os.PathLike[str] | IO[bytes], encoding: str = "utf-8"
    ) -> Iterator[tuple["Paragraph", list[Tag]]]:
        """Stream a file of any size and corpus format. Offsets count within each paragraph."""
        from sw2v.config.sections.text import TextSettings
        from sw2v.corpus.read import batch_paragraphs, read_paragraphs, read_stream

        settings = TextSettings(**self.info["text"] | {"encoding": encoding})
        if isinstance(file, str | os.PathLike):
            paragraphs = read_paragraphs(file, settings)
        else:
            paragraphs = read_stream(file, str(getattr(file, "name", "stream")), settings)
        for batch in batch_paragraphs(paragraphs):
            yield from zip(batch, self.disambiguate_batch([p.text for p in batch]), strict=True)

    def choose_senses(self, occurrences: Iterable[Occurrence]) -> np.ndarray:
        """The lexicon's sense for each given word in its text; -1 where it has none."""
        occurrences = _checked_occurrences(occurrences, "occurrences")
        reading, targets, known = self._read_occurrences(occurrences)
        chosen = np.full(len(occurrences), -1)
        chosen[known] = reading.choose(targets)[0]
        # A sign such as % is no token, and so has no context, but its lemma may have senses.
        for i in np.flatnonzero(chosen < 0).tolist():
            if lemma := occurrences[i].lemma:
                chosen[i] = self.most_common_senses([(lemma, occurrences[i].pos)])[0]
        return chosen

    def similarity(
        self, a: str, b: str, by: Measure = "senses", contexts: tuple[str, str] | None = None
    ) -> float:
        """The cosine of the two closest senses or, `by="words"`, of the words' own vectors.

        With `contexts`, a text for each word, it is the cosine of what they mean there.
        """
        out_of_context = super().similarity(a, b, by)
        if contexts is None:
            return out_of_context
        texts = list(checked_texts(contexts, "contexts"))
        if len(texts) != 2:
            raise ConfigError(f"`contexts` needs two texts, one for each word, not {len(texts)}.")
        first, second = map(self._occurrence, (a, b), texts)
        return float(self.context_similarities([first], [second])[0])

    def context_similarities(
        self, first: Iterable[Occurrence], second: Iterable[Occurrence]
    ) -> np.ndarray:
        """The similarity of many pairs of words in context; NaN where one is unknown."""
        first, second = _checked_occurrences(first, "first"), _checked_occurrences(second, "second")
        if len(first) != len(second):
            raise ConfigError(f"`first` has {len(first)} items, but `second` has {len(second)}.")
        return np.einsum("ij,ij->i", self.context_vectors(first), self.context_vectors(second))

    def context_vectors(self, occurrences: Iterable[Occurrence]) -> np.ndarray:
        """A vector for what each word means in its text; NaN for an unknown word."""
        occurrences = _checked_occurrences(occurrences, "occurrences")
        reading, targets, known = self._read_occurrences(occurrences)
        senses = targets.senses
        meanings = take_rows(self.vectors, self.sense_rows[senses])
        meanings += _LEMMA_IN_CONTEXT * take_rows(self.vectors, self.sense_words[senses])
        meanings *= reading.probabilities(targets)[:, None]
        expected = np.add.reduceat(meanings, np.flatnonzero(run_starts(targets.owners)))
        vectors = np.zeros((len(occurrences), self.dimensions), np.float32)
        surroundings = reading.surroundings(reading.spans(targets))
        vectors[known] = unit(expected) + _SURROUNDINGS * surroundings * expected.any(1)[:, None]
        for i in np.flatnonzero(~vectors.any(axis=1)).tolist():
            text, start, end, lemma, _ = occurrences[i]
            term = self._find(lemma or text[start:end])
            vectors[i] = term.vector if term else np.nan
        return unit(vectors)

    def _is_function_word(self, word: str) -> bool:
        """A model that has not counted its tags gives every word shares."""
        form = self.lexicon.forms.find(self.lexicon.normalise(word))
        return (
            self.tagger.counts is not None and form >= 0 and not self.lexicon.form_is_content[form]
        )

    def embed(self, texts: Iterable[str]) -> np.ndarray:
        """A row of length 1 for each sentence or document, from its words and their senses.

        A text with no known word gets zeros.
        """
        from sw2v.model.embedding import in_batches, text_vectors

        batches = in_batches(checked_texts(texts))
        return np.concatenate([text_vectors(self._read_texts(batch)) for batch in batches])

    def _sense(self, sense: int, count: int, probability: float) -> Sense:
        name, synset, gloss = self._label(sense)
        return Sense(
            name=name,
            synset=synset,
            lemma=self.lexicon.sense_spellings[sense],
            pos=self.lexicon.pos(self.lexicon.sense_synsets[sense]),
            key=self.lexicon.sense_keys[sense],
            gloss=gloss,
            count=int(count),
            learned=bool(self.sense_learned[sense]),
            probability=float(probability),
            index=int(sense),
        )

    @cached_property
    def _label(self) -> Callable[[int], tuple[str, str, str]]:
        """A sense's name, synset and gloss."""
        lexicon = self.lexicon

        @cache
        def label(sense: int) -> tuple[str, str, str]:
            synset = lexicon.sense_synsets[sense]
            name = lexicon.sense_name(sense)
            return name, lexicon.synset_names[synset], lexicon.definitions[synset]

        return label

    def _read_texts(self, texts: Sequence[str], parts: GivenParts | None = None) -> "Reading":
        # Imported late: other queries should not wait for numba.
        from sw2v.model.context import Reading
        from sw2v.model.mentions import parts_of_tokens

        tokens = self.lexicon.tokenise(texts)
        given = None if parts is None else parts_of_tokens(tokens, parts)
        return Reading(self.lexicon, self.tagger, tokens, texts, given)

    def _read_occurrences(
        self, occurrences: Sequence[Occurrence]
    ) -> tuple["Reading", "Targets", np.ndarray]:
        """The texts, the occurrences that have senses, and the positions of those."""
        reading = self._read_texts(list(dict.fromkeys(word.text for word in occurrences)))
        return reading, *reading.targets_at(occurrences)

    def _occurrence(self, word: str, text: str) -> Occurrence:
        """The first place where a word, or an inflection of it, stands in a text."""
        reading = self._read_texts([text])
        span = reading.find(self.lexicon.normalise(word), candidates(self.lexicon, word).senses)
        if span is None:
            raise ConfigError(f"{word!r} does not occur in its context, {text[:80]!r}.")
        return Occurrence(text, *span, word)


def _optional(text: object, name: str, position: int) -> str | None:
    return None if text is None else checked_text(text, name, position)


def _checked_occurrences(rows: Iterable[Occurrence], name: str) -> list[Occurrence]:
    return [
        Occurrence(
            checked_text(text, name, position),
            start,
            end,
            *(_optional(hint, name, position) for hint in hints),
        )
        for position, (text, start, end, *hints) in enumerate(checked_rows(rows, name, range(3, 6)))
    ]
