"""The stretches of a text that get senses, and their candidates."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sw2v.arrays import expand, run_starts
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Mentions


@dataclass(frozen=True, eq=False)
class Targets:
    """Runs of tokens, each with at least one candidate sense."""

    texts: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    forms: np.ndarray
    """The lexicon's form that each is written as, or -1."""
    owners: np.ndarray
    """The target of each candidate, ascending."""
    senses: np.ndarray
    entries: np.ndarray
    """Positions in the tagger's `priors`."""

    @classmethod
    def of(cls, lexicon: Lexicon, found: Mentions, text_starts: np.ndarray) -> "Targets":
        """Mentions, with every sense of their forms."""
        owners, entries = expand(lexicon.form_starts, found.forms)
        texts = np.searchsorted(text_starts, found.starts, "right") - 1
        ends, senses = found.starts + found.lengths, lexicon.form_senses[entries]
        return cls(texts, found.starts, ends, found.forms, owners, senses, entries)

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def candidate_starts(self) -> np.ndarray:
        """Each target's first candidate, then the number of candidates."""
        return np.append(np.flatnonzero(run_starts(self.owners)), len(self.owners))

    def select(self, chosen: np.ndarray) -> "Targets":
        """The targets at these positions, in that order."""
        owners, kept = expand(self.candidate_starts, chosen)
        places = {
            name: getattr(self, name)[chosen] for name in ("texts", "starts", "ends", "forms")
        }
        return Targets(
            **places, owners=owners, senses=self.senses[kept], entries=self.entries[kept]
        )

    def followed_by(self, other: "Targets") -> "Targets":
        names = ("texts", "starts", "ends", "forms", "senses", "entries")
        joined = {name: np.append(getattr(self, name), getattr(other, name)) for name in names}
        return Targets(**joined, owners=np.append(self.owners, other.owners + len(self)))
