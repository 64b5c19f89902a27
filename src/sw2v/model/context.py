"""Scoring the senses of words in their context."""

from collections.abc import Sequence
from functools import cache, cached_property, partial, reduce
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sw2v.arrays import best_of_each, expand, log_softmax, owners, read_only
from sw2v.errors import ConfigError
from sw2v.lexicon.lexicon import NOUN, OTHER, Lexicon
from sw2v.lexicon.matcher import Matcher, Mentions
from sw2v.model import context_kernels as kernels
from sw2v.model.candidates import candidates_as_written
from sw2v.model.clues import Clues
from sw2v.model.collocation_kernels import collocation_scores, neighbour_codes
from sw2v.model.mentions import UNTAGGED, Meant, meant_mentions
from sw2v.model.parsing import Parsing
from sw2v.model.results import Occurrence
from sw2v.model.tagger import CUE_OFFSETS, Tagger, cues_at
from sw2v.model.targets import Targets
from sw2v.text.shapes import CAPITAL
from sw2v.text.tokeniser import Tokens

if TYPE_CHECKING:
    from sw2v.corpus.shard import Shard

_TARGETS_AT_ONCE = 1024
"""Their context vectors then stay in the processor's cache, however long the text."""
_GIVEN = 30
"""The log odds of a part of speech that the caller gives. It yields only if the word lacks it."""


class Choices(NamedTuple):
    """One entry a target."""

    senses: np.ndarray
    confidences: np.ndarray
    fits: np.ndarray
    """The cosine of the sense's signature and the words around. It is low where no sense suits."""


class Reading:
    """Some texts, ready for their words' senses to be scored."""

    def __init__(
        self,
        lexicon: Lexicon,
        tagger: Tagger,
        tokens: Tokens,
        texts: Sequence[str] = (),
        given_parts: np.ndarray | None = None,
    ) -> None:
        """`given_parts` holds each token's part of speech, or `UNTAGGED`."""
        self.lexicon, self.tagger, self.tokens, self.texts = lexicon, tagger, tokens, texts
        self.given_parts = given_parts
        self.rows = tagger.index.rows(tokens.types)[tokens.ids]
        self.sentences = owners(tokens.sentence_starts)
        self.parsing = tagger.grammar and Parsing(lexicon, tagger.grammar, tokens, self.sentences)

    @classmethod
    def of_shard(cls, lexicon: Lexicon, tagger: Tagger, shard: "Shard") -> "Reading":
        """Each paragraph is a text. The tokens have no offsets in characters."""
        none = np.zeros(0, np.int64)
        tokens = Tokens(
            shard.types, shard.ids, shard.joined, shard.shapes, none, none,
            shard.sentence_starts, shard.paragraph_starts,
        )  # fmt: skip
        return cls(lexicon, tagger, tokens)

    @cached_property
    def matches(self) -> Mentions:
        """Every content form that the tokens spell, meant or not."""
        tokens = self.tokens
        return Matcher(self.lexicon, tokens.types).find(tokens.ids, tokens.joined, True)

    @cached_property
    def meant(self) -> Meant:
        if not self.parsing:
            longest = self.matches.longest()
            return Meant(longest, np.ones(len(longest)))
        return meant_mentions(self.parsing, self.matches, self.tagger.weights, self.given_parts)

    @cached_property
    def mentions(self) -> Targets:
        """The lexicon's content words and multiwords, without overlaps."""
        return self.targets_of(self.meant.mentions)

    def targets_of(self, found: Mentions) -> Targets:
        return Targets.of(self.lexicon, found, self.tokens.text_starts)

    def targets_at(self, occurrences: Sequence[Occurrence]) -> tuple[Targets, np.ndarray]:
        """Those of these words of the texts that have senses, and their positions in the list."""
        numbers = {text: number for number, text in enumerate(self.texts)}
        look_up = cache(partial(candidates_as_written, self.lexicon))
        form_of = cache(lambda word: self.lexicon.forms.find(self.lexicon.normalise(word)))
        places, senses, entries = [], [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
        for position, (text, start, end, lemma, pos) in enumerate(occurrences):
            if not 0 <= start < end <= len(text):
                raise ConfigError(f"[{start}:{end}] is no stretch of the text {text[:80]!r}.")
            found = look_up(text[start:end], lemma or text[start:end], pos)
            first, last = self._tokens_at(numbers[text], start, end)
            if len(found.senses) and first < last:
                places.append(
                    (
                        position,
                        numbers[text],
                        first,
                        last,
                        form_of(text[start:end]),
                        len(found.senses),
                    )
                )
                senses.append(found.senses)
                entries.append(found.entries)
        known, texts, starts, ends, forms, sizes = (
            np.array(places, np.int64).reshape(-1, 6).T.copy()
        )
        targets = np.repeat(np.arange(len(known)), sizes)
        joined = np.concatenate(senses), np.concatenate(entries)
        return Targets(texts, starts, ends, forms, targets, *joined), known

    def _tokens_at(self, text: int, start: int, end: int) -> tuple[int, int]:
        first, last = self.tokens.text_starts[text : text + 2]
        return (
            first + self.tokens.ends[first:last].searchsorted(start, "right"),
            first + self.tokens.starts[first:last].searchsorted(end),
        )

    def find(self, word: str, senses: np.ndarray) -> tuple[int, int] | None:
        """The offsets of the first run of tokens that is this normalised word, else of the first
        that may have one of these senses."""
        words, wanted = self.tokens.words(), word.split(" ")
        spans = [
            (start, start + len(wanted))
            for start in range(len(words))
            if words[start : start + len(wanted)] == wanted
        ]
        forms = self.targets_of(self.matches)
        inflected = forms.owners[np.isin(forms.senses, senses)]
        spans += zip(forms.starts[inflected], forms.ends[inflected], strict=True)
        if not spans:
            return None
        return int(self.tokens.starts[spans[0][0]]), int(self.tokens.ends[spans[0][1] - 1])

    def tag(self, chosen: slice = slice(None)) -> tuple[Targets, Choices]:
        """The mentions and their senses. A slice of the mentions must hold whole texts."""
        targets = self.targets_of(self.meant.mentions.select(chosen))
        senses, confidences, fits = _best(targets, *self._weigh(targets, are_all=True))
        chances = self.meant.chances[chosen] * self.tagger.chances_of_any_sense(senses, fits)
        return targets, Choices(senses, confidences * chances, fits)

    def choose(self, targets: Targets) -> Choices:
        """Each target's best sense."""
        return _best(targets, *self._weigh(targets))

    def probabilities(self, targets: Targets) -> np.ndarray:
        """Each candidate's probability."""
        return self._weigh(targets)[0]

    def _weigh(self, targets: Targets, are_all: bool = False) -> tuple[np.ndarray, np.ndarray]:
        """Each candidate's probability and fit. `are_all` says that the texts have no others."""
        if self.tagger.lexeme_priors is None:
            return self._weigh_in_one_step(targets, are_all)
        whole, kept = (targets, slice(None)) if are_all else self.with_other_mentions(targets)
        clues = self.clues(whole)
        probabilities = clues.probabilities(self.tagger.priors, self.tagger.lexeme_priors)
        return probabilities[kept], clues.fits[kept]

    def with_other_mentions(self, targets: Targets) -> tuple[Targets, np.ndarray]:
        """The targets among the texts' other mentions, and where their candidates stand there."""
        others = np.flatnonzero(~np.isin(self.mentions.starts, targets.starts))
        whole = targets.followed_by(self.mentions.select(others))
        order = np.argsort(whole.texts, kind="stable")
        whole = whole.select(order)
        return whole, expand(whole.candidate_starts, np.argsort(order)[: len(targets)])[1]

    def clues(self, targets: Targets) -> Clues:
        """All that the text says of the candidates. The targets stand in the order of texts."""
        lexicon, weights = self.lexicon, self.tagger.weights
        parts = lexicon.synset_pos[lexicon.sense_synsets[targets.senses]]
        lexemes = lexicon.sense_lemmas[targets.senses].astype(np.int64) << 3 | parts
        evidence = self.evidence(targets, parts)
        of_part, fits = evidence.pop("part"), evidence["context"]
        return Clues(
            entries=targets.entries,
            senses=targets.senses,
            owners=targets.owners,
            texts=targets.texts[targets.owners],
            lexemes=kernels.first_alike(targets.owners, lexemes),
            fits=fits,
            of_sense=reduce(np.add, (weights[name] * values for name, values in evidence.items())),
            of_part=of_part,
            weights=weights,
        )

    def evidence(self, targets: Targets, parts: np.ndarray) -> dict[str, np.ndarray]:
        """By the name of its weight, each kind of evidence from near the targets.

        `part` speaks of a candidate's part of speech, and the rest of its sense.
        """
        fits, nothing = self._fits(targets), np.zeros(len(parts), np.float32)
        of_part, of_class = nothing.copy(), nothing
        if self.parsing and (grammar := self.parsing.grammar).is_english:
            outputs = self.parsing.outputs(targets.starts, targets.ends, targets.forms)
            classes = grammar.sense_outputs[targets.senses]
            of_part = outputs[targets.owners, parts] * (parts != OTHER)
            of_class = outputs[targets.owners, classes] * (classes >= 0)
        if self.given_parts is not None:
            is_word = targets.ends - targets.starts == 1
            given = np.where(is_word, self.given_parts[targets.starts], UNTAGGED)
            of_part[given[targets.owners] == parts] += _GIVEN
        return {
            "part": of_part,
            "context": fits,
            "context_of_nouns": fits * (parts == NOUN),
            "overlap": self._overlaps(targets),
            "capitals": self._capitals(targets),
            "cues": self._cues(targets),
            "classes": of_class,
            "collocations": self._collocations(targets, parts),
        }

    def _collocations(self, targets: Targets, parts: np.ndarray) -> np.ndarray:
        tagger = self.tagger
        if tagger.collocations is None:
            return np.zeros(len(parts), np.float32)
        spans = self.sentences, targets.starts, targets.ends
        codes = neighbour_codes(self.rows, read_only(tagger.stems), *spans)
        synsets = np.where(parts == NOUN, -1, tagger.sense_signatures[targets.senses])
        return collocation_scores(codes, targets.owners, synsets, read_only(tagger.collocations))

    def _weigh_in_one_step(self, targets: Targets, are_all: bool) -> tuple[np.ndarray, np.ndarray]:
        """As a tagger without lexemes does: all candidates compete at once."""
        tagger, weights = self.tagger, self.tagger.weights
        fits = self._fits(targets)
        scores = (
            tagger.priors[targets.entries]
            + weights["context"] * fits
            + weights["discourse"] * self._fits_elsewhere(targets, fits, are_all)
            + weights["overlap"] * self._overlaps(targets)
            + weights["capitals"] * self._capitals(targets)
            + self._cues(targets)
        )
        return np.exp(log_softmax(scores, targets.owners)), fits

    def surroundings(self, spans: np.ndarray) -> np.ndarray:
        """A vector for the words around each of `spans`."""
        tables = map(read_only, (self.tagger.contexts, self.tagger.context_scales))
        return kernels.context_vectors(self.rows, self.sentences, spans, *tables)

    def spans(self, targets: Targets) -> np.ndarray:
        """Each target's first token and end, between those of its text."""
        first, last = (self.tokens.text_starts[targets.texts + side] for side in (0, 1))
        return np.stack([first, targets.starts, targets.ends, last], axis=1)

    def _fits(self, targets: Targets) -> np.ndarray:
        tagger, spans = self.tagger, self.spans(targets)
        rows = tagger.sense_signatures[targets.senses]
        fits = np.empty(len(rows), np.float32)
        for first in range(0, len(spans), _TARGETS_AT_ONCE):
            last = first + _TARGETS_AT_ONCE
            batch = slice(*np.searchsorted(targets.owners, (first, last)))
            fits[batch] = kernels.signature_fits(
                self.surroundings(spans[first:last]),
                targets.owners[batch] - first,
                rows[batch],
                read_only(tagger.signatures),
                read_only(tagger.signature_scales),
            )
        return fits

    def _fits_elsewhere(self, targets: Targets, fits: np.ndarray, are_all: bool) -> np.ndarray:
        """Each candidate's mean fit wherever its text may use it: a text keeps to one sense."""

        def keys(of: Targets) -> np.ndarray:
            return of.texts[of.owners] * self.lexicon.sense_count + of.senses

        everywhere = keys(targets)
        if not are_all:
            everywhere = np.concatenate([everywhere, keys(self.mentions)])
            fits = np.concatenate([fits, self._fits(self.mentions)])
        groups = np.unique(everywhere, return_inverse=True)[1]
        return (np.bincount(groups, fits) / np.bincount(groups))[groups[: len(targets.senses)]]

    def _overlaps(self, targets: Targets) -> np.ndarray:
        tagger = self.tagger
        return kernels.gloss_overlaps(
            self.rows,
            read_only(tagger.stems),
            read_only(tagger.stem_weights),
            self.spans(targets),
            targets.owners,
            tagger.sense_signatures[targets.senses],
            read_only(tagger.gloss_starts),
            read_only(tagger.gloss_stems),
        )

    def _capitals(self, targets: Targets) -> np.ndarray:
        """-1 for a name without a capital, and for any other sense with one in mid-sentence."""
        is_capital = self.tokens.shapes[targets.starts] & CAPITAL > 0
        opens = self.tokens.sentence_starts[self.sentences[targets.starts]] == targets.starts
        is_odd = self.tagger.sense_is_name[targets.senses] != is_capital[targets.owners]
        return np.float32(-1) * (is_odd & ~(is_capital & opens)[targets.owners])

    def _cues(self, targets: Targets) -> np.ndarray:
        classes = self.tagger.sense_classes[targets.senses]
        scores = np.zeros(len(classes), np.float32)
        for offset, odds in zip(CUE_OFFSETS, self.tagger.cues, strict=True):
            edges = targets.starts if offset < 0 else targets.ends - 1
            cues = cues_at(self.rows, self.sentences, edges, offset, len(odds))
            scores += odds[cues[targets.owners], classes]
        return scores


def _best(targets: Targets, probabilities: np.ndarray, fits: np.ndarray) -> Choices:
    best = best_of_each(targets.owners, probabilities)
    return Choices(targets.senses[best], probabilities[best], fits[best])
