"""Scoring the senses of words in their context."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np

from sw2v.arrays import best_of_each, expand, log_softmax, owners, read_only
from sw2v.errors import ConfigError
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher, Mentions
from sw2v.model import context_kernels as kernels
from sw2v.model.candidates import candidates_as_written
from sw2v.model.results import Occurrence
from sw2v.model.tagger import CUE_OFFSETS, Tagger, cues_at
from sw2v.text.tokeniser import tokenise

_TARGETS_AT_ONCE = 1024
"""Their context vectors then stay in the processor's cache, however long the text."""


@dataclass(frozen=True, eq=False)
class Targets:
    """Runs of tokens, each with at least one candidate sense."""

    texts: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    owners: np.ndarray
    """The target of each candidate, ascending."""
    senses: np.ndarray
    entries: np.ndarray
    """Positions in the tagger's `priors`."""


class Reading:
    """Some texts, ready for their words' senses to be scored."""

    def __init__(self, lexicon: Lexicon, tagger: Tagger, texts: Sequence[str]) -> None:
        self.lexicon, self.tagger, self.texts = lexicon, tagger, texts
        self.tokens = tokens = tokenise(texts, lexicon.lowercase)
        self.rows = tagger.index.rows(tokens.types)[tokens.ids]
        self.sentences = owners(tokens.sentence_starts)

    @cached_property
    def _forms(self) -> Mentions:
        tokens = self.tokens
        return Matcher(self.lexicon, tokens.types).find(tokens.ids, tokens.joined, True)

    @cached_property
    def mentions(self) -> Targets:
        """The lexicon's content words and multiwords, without overlaps."""
        return self._targets(self._forms.longest())

    def _targets(self, found: Mentions) -> Targets:
        targets, entries = expand(self.lexicon.form_starts, found.forms)
        texts = np.searchsorted(self.tokens.text_starts, found.starts, "right") - 1
        senses = self.lexicon.form_senses[entries]
        return Targets(texts, found.starts, found.starts + found.lengths, targets, senses, entries)

    def targets_at(self, occurrences: Sequence[Occurrence]) -> tuple[Targets, np.ndarray]:
        """Those of these words of the texts that have senses, and their positions in the list."""
        numbers = {text: number for number, text in enumerate(self.texts)}
        look_up = cache(partial(candidates_as_written, self.lexicon))
        places, senses, entries = [], [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
        for position, (text, start, end, lemma, pos) in enumerate(occurrences):
            if not 0 <= start < end <= len(text):
                raise ConfigError(f"[{start}:{end}] is no stretch of the text {text[:80]!r}.")
            found = look_up(text[start:end], lemma or text[start:end], pos)
            first, last = self._tokens_at(numbers[text], start, end)
            if len(found.senses) and first < last:
                places.append((position, numbers[text], first, last, len(found.senses)))
                senses.append(found.senses)
                entries.append(found.entries)
        known, texts, starts, ends, sizes = np.array(places, np.int64).reshape(-1, 5).T
        targets = np.repeat(np.arange(len(known)), sizes)
        joined = np.concatenate(senses), np.concatenate(entries)
        return Targets(texts, starts, ends, targets, *joined), known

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
        forms = self._targets(self._forms)
        inflected = forms.owners[np.isin(forms.senses, senses)]
        spans += zip(forms.starts[inflected], forms.ends[inflected], strict=True)
        if not spans:
            return None
        return int(self.tokens.starts[spans[0][0]]), int(self.tokens.ends[spans[0][1] - 1])

    def choose(self, targets: Targets) -> tuple[np.ndarray, np.ndarray]:
        """Each target's best sense, and its probability."""
        probabilities = self.probabilities(targets)
        best = best_of_each(targets.owners, probabilities)
        return targets.senses[best], probabilities[best]

    def probabilities(self, targets: Targets) -> np.ndarray:
        """Each candidate's probability."""
        tagger, weights = self.tagger, self.tagger.weights
        fits = self._fits(targets)
        scores = (
            tagger.priors[targets.entries]
            + weights["context"] * fits
            + weights["discourse"] * self._fits_elsewhere(targets, fits)
            + weights["overlap"] * self._overlaps(targets)
            + weights["capitals"] * self._capitals(targets)
            + self._cues(targets)
        )
        return np.exp(log_softmax(scores, targets.owners))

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

    def _fits_elsewhere(self, targets: Targets, fits: np.ndarray) -> np.ndarray:
        """Each candidate's mean fit wherever its text may use it: a text keeps to one sense."""

        def keys(of: Targets) -> np.ndarray:
            return of.texts[of.owners] * self.lexicon.sense_count + of.senses

        everywhere = keys(targets)
        if targets is not self.mentions:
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
        places = zip(
            targets.texts.tolist(), self.tokens.starts[targets.starts].tolist(), strict=True
        )
        is_capital = np.array([self.texts[text][start].isupper() for text, start in places], bool)
        opens = self.tokens.sentence_starts[self.sentences[targets.starts]] == targets.starts
        is_odd = self.tagger.sense_is_name[targets.senses] != is_capital[targets.owners]
        return -1.0 * (is_odd & ~(is_capital & opens)[targets.owners])

    def _cues(self, targets: Targets) -> np.ndarray:
        classes = self.tagger.sense_classes[targets.senses]
        scores = np.zeros(len(classes), np.float32)
        for offset, odds in zip(CUE_OFFSETS, self.tagger.cues, strict=True):
            edges = targets.starts if offset < 0 else targets.ends - 1
            cues = cues_at(self.rows, self.sentences, edges, offset, len(odds))
            scores += odds[cues[targets.owners], classes]
        return scores
