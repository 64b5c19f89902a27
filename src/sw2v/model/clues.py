"""From what a text says of each candidate to its probability: first the lexeme, then the sense."""

from dataclasses import dataclass

import numpy as np

from sw2v.model import context_kernels as kernels

_HALF_REPEATED = 3
"""With so many other mentions in the text, `repeats` has half of its weight."""


@dataclass(frozen=True, eq=False)
class Clues:
    """One entry a candidate. Priors play no part in them, so one reading serves many priors."""

    entries: np.ndarray
    senses: np.ndarray
    owners: np.ndarray
    texts: np.ndarray
    lexemes: np.ndarray
    """The first candidate of the same target and lexeme."""
    fits: np.ndarray
    of_sense: np.ndarray
    """The weighted evidence from near the target."""
    of_part: np.ndarray
    """The evidence for the candidate's part of speech."""
    weights: dict[str, float]

    def probabilities(self, priors: np.ndarray, lexeme_priors: np.ndarray) -> np.ndarray:
        """Each candidate's probability, given these priors of all entries."""
        scores = priors[self.entries] + self.of_sense
        of_lexeme = self.lexeme_chances(scores, lexeme_priors)
        for name, values in self.from_elsewhere(of_lexeme).items():
            scores += np.float32(self.weights[name]) * values
        return of_lexeme * np.exp(scores - kernels.log_sums(scores, self.lexemes))

    def lexeme_chances(self, scores: np.ndarray, lexeme_priors: np.ndarray) -> np.ndarray:
        """The probability of each candidate's lexeme, given the `scores` of its senses."""
        support = kernels.log_sums(scores, self.lexemes)
        odds = lexeme_priors[self.entries] + self.of_part + self.weights["support"] * support
        is_first = self.lexemes == np.arange(len(scores))
        once = np.where(is_first, odds, np.float32(-1e9))
        return np.exp(odds - kernels.log_sums(once, self.owners))

    def from_elsewhere(self, lexeme_chances: np.ndarray) -> dict[str, np.ndarray]:
        """By the name of its weight, the evidence of the lexeme's other mentions in the text."""
        others, fits = kernels.sums_elsewhere(
            self.texts, self.senses, self.fits, lexeme_chances, self.senses.max(initial=0) + 1
        )
        mean = (fits + self.fits) / (others + 1)
        return {"discourse": mean, "repeats": mean * others / (others + _HALF_REPEATED)}
