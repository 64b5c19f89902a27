"""The model that users load and query."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from sw2v.errors import ConfigError, UnknownTermError
from sw2v.lexicon.lexicon import POS_CODES
from sw2v.model.arrays import run_starts, unit
from sw2v.model.card import model_card
from sw2v.model.results import Occurrence, Sense, Tag
from sw2v.model.space import Measure, Space, check_choice
from sw2v.model.tagger import Tagger
from sw2v.text.tokeniser import normalise

if TYPE_CHECKING:
    from sw2v.corpus.read import Paragraph
    from sw2v.model.context import Reading, Targets

_BATCH_CHARACTERS = 1 << 18


@dataclass(frozen=True, eq=False, repr=False)
class Model(Space):
    """Vectors for words and their senses, with the lexicon and all that queries need."""

    KIND = "model"

    tagger: Tagger
    info: dict[str, Any]
    """How it was made: `name`, `completed`, `text`, `training`, `completion`, `losses`, ..."""

    def __repr__(self) -> str:
        return (
            f"<Model {self.info['name']}: {len(self.words):,} words, "
            f"{len(self.unit_ids):,} {self.units}, {self.dimensions} dimensions>"
        )

    def write(self, folder: Path) -> None:
        super().write(folder)
        (folder / "README.md").write_text(model_card(self), encoding="utf-8")

    def export(
        self,
        path: str | os.PathLike[str],
        format: str = "word2vec",
        kinds: Sequence[str] = ("words", "synsets", "senses"),
        limit: int | None = None,
    ) -> int:
        """Write `word2vec`, `word2vec-binary`, `spacy` or `projector` vectors, and count them."""
        from sw2v.model.export import export

        return export(self, path, format, kinds, limit)

    def senses(self, word: str, pos: str | None = None) -> list[Sense]:
        """A word's senses, the most common in the corpus first. A synset gives its lemmas'."""
        senses, priors = self._candidates(word, pos)
        if not len(senses):
            self._term(word)
            return []
        shares = np.exp(priors - np.logaddexp.reduce(priors))
        return [self._sense(senses[i], shares[i]) for i in np.argsort(-priors, kind="stable")]

    def most_common_sense(self, word: str, pos: str | None = None) -> Sense:
        """The sense in which the corpus mostly uses a word."""
        if senses := self.senses(word, pos):
            return senses[0]
        where = f" as part of speech {pos!r}" if pos else ""
        raise UnknownTermError(f"{word!r} has a vector, but no sense in the lexicon{where}.")

    def most_common_senses(self, items: Sequence[tuple[str, str | None]]) -> np.ndarray:
        """The same for many lemmas and parts of speech, as the lexicon's senses; -1 for none."""
        best = {}
        for item in set(items):
            senses, priors = self._candidates(*item)
            best[item] = senses[priors.argmax()] if len(senses) else -1
        return np.array([best[item] for item in items], np.int64)

    def disambiguate(self, text: str) -> list[Tag]:
        """The sense of each content word or multiword in a text."""
        return self.disambiguate_batch([text])[0]

    def disambiguate_batch(self, texts: Sequence[str]) -> list[list[Tag]]:
        """`disambiguate` for many texts, each read on its own."""
        columns = self.tag_arrays(texts)
        tags: list[list[Tag]] = [[] for _ in texts]
        labels = self._labels
        for text, start, end, sense, confidence in zip(*(c.tolist() for c in columns), strict=True):
            name, synset, gloss = labels.get(sense) or self._label(sense)
            tag = start, end, texts[text][start:end], name, synset, gloss, confidence
            tags[text].append(Tag._make(tag))
        return tags

    def tag_arrays(self, texts: Sequence[str]) -> tuple[np.ndarray, ...]:
        """The same tags as columns: text, start, end, the lexicon's sense, and confidence."""
        reading = self._read_texts(texts)
        targets = reading.mentions()
        senses, confidences = reading.choose(targets)
        starts, ends = reading.tokens.starts[targets.starts], reading.tokens.ends[targets.ends - 1]
        return targets.texts, starts, ends, senses, confidences.round(4)

    def disambiguate_file(
        self, file: str | os.PathLike[str] | IO[bytes]
    ) -> Iterator[tuple["Paragraph", list[Tag]]]:
        """Stream a file of any size and corpus format. Offsets count within each paragraph."""
        from sw2v.corpus.read import read_paragraphs, read_stream
        from sw2v.corpus.settings import TextSettings

        settings = TextSettings(**self.info["text"])
        if isinstance(file, str | os.PathLike):
            paragraphs = read_paragraphs(file, settings)
        else:
            paragraphs = read_stream(file, str(getattr(file, "name", "stream")), settings)
        for batch in _batches(paragraphs):
            yield from zip(batch, self.disambiguate_batch([p.text for p in batch]), strict=True)

    def choose_senses(self, occurrences: Sequence[Occurrence]) -> np.ndarray:
        """The lexicon's sense for each given word in its text; -1 where it has none."""
        reading, targets, known = self._read_occurrences(occurrences)
        chosen = np.full(len(occurrences), -1)
        chosen[known] = reading.choose(targets)[0]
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
        first, second = self._occurrence(a, contexts[0]), self._occurrence(b, contexts[1])
        return float(self.context_similarities([first], [second])[0])

    def context_similarities(
        self, first: Sequence[Occurrence], second: Sequence[Occurrence]
    ) -> np.ndarray:
        """The similarity of many pairs of words in context; NaN where one is unknown."""
        return np.einsum("ij,ij->i", self.context_vectors(first), self.context_vectors(second))

    def context_vectors(self, occurrences: Sequence[Occurrence]) -> np.ndarray:
        """A vector for what each word means in its text; NaN for an unknown word."""
        reading, targets, known = self._read_occurrences(occurrences)
        weighted = self.sense_vectors(targets.senses) * reading.probabilities(targets)[:, None]
        vectors = np.zeros((len(occurrences), self.dimensions), np.float32)
        vectors[known] = np.add.reduceat(weighted, targets.candidate_starts[:-1])
        for i in np.flatnonzero(~vectors.any(axis=1)):
            term = self._find(_spelling(occurrences[i]))
            vectors[i] = term.vector if term else np.nan
        return unit(vectors)

    def _candidates(self, word: str, pos: str | None) -> tuple[np.ndarray, np.ndarray]:
        """A word's senses and their log priors. Given a part of speech, it is first a lemma."""
        lexicon = self.lexicon
        if pos is not None:
            check_choice("pos", pos, list(POS_CODES))
        senses = lexicon.senses_of_lemma(word, pos)
        if pos is None or not len(senses):
            if (form := lexicon.forms.find(normalise(word, lexicon.lowercase))) >= 0:
                entries = np.arange(*lexicon.form_starts[form : form + 2])
                if pos is not None:
                    synsets = lexicon.sense_synsets[lexicon.form_senses[entries]]
                    entries = entries[lexicon.synset_pos[synsets] == POS_CODES[pos]]
                return lexicon.form_senses[entries], self.tagger.form_priors[entries]
            if not len(senses) and (synset := lexicon.find_synset(word)) >= 0:
                sense = lexicon.find_sense(word)
                senses = np.array([sense] if sense >= 0 else lexicon.synset_senses(synset))
                return senses, np.log1p(self.sense_counts[senses])
        # `Earth` and `earth` are one lemma, twice in one synset.
        senses = senses[np.unique(lexicon.sense_synsets[senses], return_index=True)[1]]
        return senses, self.tagger.sense_priors[senses]

    def _sense(self, sense: int, probability: float) -> Sense:
        name, synset, gloss = self._label(sense)
        return Sense(
            name=name,
            synset=synset,
            lemma=self.lexicon.sense_spellings[sense],
            pos=self.lexicon.pos(self.lexicon.sense_synsets[sense]),
            key=self.lexicon.sense_keys[sense],
            gloss=gloss,
            count=int(self.sense_counts[sense]),
            learned=bool(self.sense_learned[sense]),
            probability=float(probability),
            index=int(sense),
        )

    @cached_property
    def _labels(self) -> dict[int, tuple[str, str, str]]:
        return {}

    def _label(self, sense: int) -> tuple[str, str, str]:
        lexicon, synset = self.lexicon, self.lexicon.sense_synsets[sense]
        label = lexicon.sense_name(sense), lexicon.synset_names[synset], lexicon.definitions[synset]
        self._labels[sense] = label
        return label

    def _read_texts(self, texts: Sequence[str]) -> "Reading":
        # Imported late: other queries should not wait for numba.
        from sw2v.model.context import Reading

        return Reading(self.lexicon, self.tagger, texts)

    def _read_occurrences(
        self, occurrences: Sequence[Occurrence]
    ) -> tuple["Reading", "Targets", np.ndarray]:
        """The texts, the occurrences that have senses, and the positions of those."""
        from sw2v.model.context import Targets

        texts = {text: i for i, text in enumerate({o.text: None for o in occurrences})}
        reading = self._read_texts(list(texts))
        words = [(_spelling(occurrence), occurrence.pos) for occurrence in occurrences]
        candidates = {}
        for word, pos in set(words):
            found = self._candidates(word, pos)
            # A wrong part of speech must not leave a word without senses.
            candidates[word, pos] = found if len(found[0]) else self._candidates(word, None)
        known = [i for i, word in enumerate(words) if len(candidates[word][0])]
        numbers = [texts[occurrences[i].text] for i in known]
        spans = [reading.locate(n, occurrences[i]) for n, i in zip(numbers, known, strict=True)]
        starts, ends = np.array(spans, np.int64).reshape(-1, 2).T.copy()
        senses, priors = ([candidates[words[i]][part] for i in known] for part in (0, 1))
        targets = Targets(
            np.array(numbers, np.int64),
            starts,
            ends,
            run_starts(np.array([len(found) for found in senses], np.int64)),
            np.concatenate([np.zeros(0, np.int32), *senses]),
            np.concatenate([np.zeros(0, np.float32), *priors]),
        )
        return reading, targets, np.array(known, np.intp)

    def _occurrence(self, word: str, text: str) -> Occurrence:
        """The first place where a word, or an inflection of it, stands in a text."""
        reading = self._read_texts([text])
        span = reading.find(
            normalise(word, self.lexicon.lowercase), self._candidates(word, None)[0]
        )
        if span is None:
            raise ConfigError(f"{word!r} does not occur in its context, {text[:80]!r}.")
        return Occurrence(text, *span, word)


def _spelling(occurrence: Occurrence) -> str:
    return occurrence.lemma or occurrence.text[occurrence.start : occurrence.end]


def _batches(paragraphs: Iterable["Paragraph"]) -> Iterator[list["Paragraph"]]:
    batch, size = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        size += len(paragraph.text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
