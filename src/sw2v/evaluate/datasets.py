"""The kinds of data set, and their split into a part for tuning and a part for reporting."""

from dataclasses import dataclass, field

import numpy as np

from sw2v.model.results import Occurrence


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    development: np.ndarray
    """For each item, whether settings may be chosen on it."""
    held_out: bool = field(default=False, kw_only=True)
    """Whether the set's published score leaves the development items out."""

    def parts(self, development_only: bool = False) -> dict[str, np.ndarray]:
        """The items behind each reported name. A mixed set is also scored as `-dev` and `-test`."""
        tuning = self.development
        parts = {self.name: ~tuning if self.held_out else np.ones_like(tuning)}
        if tuning.any() and not tuning.all():
            parts[f"{self.name}-dev"] = tuning
            if not self.held_out:
                parts[f"{self.name}-test"] = ~tuning
        return {
            name: items
            for name, items in parts.items()
            if not development_only or tuning[items].all()
        }


@dataclass(frozen=True, eq=False)
class WordPairs(Dataset):
    """Pairs of words with a rating of their similarity."""

    pairs: list[tuple[str, str]]
    gold: np.ndarray


@dataclass(frozen=True, eq=False)
class ContextPairs(Dataset):
    """Pairs of words in context, with a rating (SCWS) or whether they mean the same (WiC)."""

    first: list[Occurrence]
    second: list[Occurrence]
    gold: np.ndarray


@dataclass(frozen=True, eq=False)
class SensePairs(Dataset):
    """Pairs of synsets, and whether to merge them."""

    pairs: list[tuple[str, str]]
    gold: np.ndarray
    tuning_weights: np.ndarray
    """What each item counts for in the development part, which may oversample one label."""


@dataclass(frozen=True, eq=False)
class TaggedText(Dataset):
    """Words in documents, with their right senses."""

    occurrences: list[Occurrence]
    """Each one's text is its whole document, one paragraph a line."""
    keys: list[list[str]]
    """The sense keys that count as right for each occurrence."""
    sources: np.ndarray
    """The data set that each occurrence comes from."""

    def parts(self, development_only: bool = False) -> dict[str, np.ndarray]:
        parts = super().parts(development_only)
        # The development part of a union is one of its sources, listed under its own name.
        parts.pop(f"{self.name}-dev", None)
        for source in dict.fromkeys(self.sources.tolist()):
            items = self.sources == source
            if not development_only or self.development[items].all():
                parts[source] = items
        return parts
