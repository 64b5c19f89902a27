"""Scoring the senses of words in their context."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher
from sw2v.lexicon.matcher_kernels import find_sorted
from sw2v.model import context_kernels as kernels
from sw2v.model.arrays import log_softmax, owners, run_argmax, run_items, run_starts
from sw2v.model.results import Occurrence
from sw2v.model.tagger import Tagger
from sw2v.text.tokeniser import tokenise


@dataclass(frozen=True, eq=False)
class Targets:
    """Runs of tokens, each with at least one candidate sense."""

    texts: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    candidate_starts: np.ndarray
    senses: np.ndarray
    priors: np.ndarray


class Reading:
    """Some texts, ready for their words' senses to be scored."""

    def __init__(self, lexicon: Lexicon, tagger: Tagger, texts: Sequence[str]) -> None:
        self.lexicon, self.tagger = lexicon, tagger
        self.tokens = tokens = tokenise(texts, lexicon.lowercase)
        types = tokens.types
        rows = find_sorted(tagger.words.data, tagger.words.starts, types.data, types.starts)
        self.rows = rows[tokens.ids]

    def mentions(self) -> Targets:
        """The lexicon's content words and multiwords."""
        lexicon, tokens = self.lexicon, self.tokens
        found = Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, True).longest()
        firsts = lexicon.form_starts[found.forms]
        counts = lexicon.form_starts[found.forms + 1] - firsts
        entries = run_items(firsts, counts)
        return Targets(
            np.searchsorted(tokens.text_starts, found.starts, "right") - 1,
            found.starts,
            found.starts + found.lengths,
            run_starts(counts),
            lexicon.form_senses[entries],
            self.tagger.form_priors[entries],
        )

    def locate(self, text: int, occurrence: Occurrence) -> tuple[int, int]:
        """The tokens that an occurrence touches."""
        first, last = self.tokens.text_starts[text : text + 2]
        start = np.searchsorted(self.tokens.ends[first:last], occurrence.start, "right")
        end = np.searchsorted(self.tokens.starts[first:last], occurrence.end)
        return first + start, first + end

    def probabilities(self, targets: Targets) -> np.ndarray:
        """Each candidate's probability."""
        tagger = self.tagger
        fits = kernels.context_fits(
            self.rows,
            tagger.contexts,
            tagger.context_scales,
            self.tokens.text_starts[targets.texts],
            self.tokens.text_starts[targets.texts + 1],
            targets.starts,
            targets.ends,
            targets.candidate_starts,
            tagger.sense_signatures[targets.senses],
            tagger.signatures,
            tagger.signature_scales,
        )
        scores = targets.priors + tagger.weights["context"] * fits
        return np.exp(log_softmax(scores, owners(targets.candidate_starts)))

    def choose(self, targets: Targets) -> tuple[np.ndarray, np.ndarray]:
        """Each target's best sense, and its probability."""
        probabilities = self.probabilities(targets)
        best = run_argmax(probabilities, targets.candidate_starts)
        return targets.senses[best], probabilities[best]
