"""Whether a book's terms lie near those of their own chapter."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sw2v.errors import InputError
from sw2v.evaluate.datasets import Dataset
from sw2v.io.tables import open_text
from sw2v.text.tokeniser import normalise_all, tokenise

LEAST_COUNT = 5
NEIGHBOURS = 10


@dataclass(frozen=True, eq=False)
class ChapterTerms(Dataset):
    """The bold terms that a book uses often enough, and where each is first printed bold."""

    terms: list[str]
    chapters: np.ndarray

    def agreement(self, vectors: np.ndarray) -> np.ndarray:
        """The share of each term's nearest that are of its chapter; 0 if its vector is zero."""
        known = np.flatnonzero(vectors.any(axis=1))
        cosines = vectors[known] @ vectors[known].T
        np.fill_diagonal(cosines, -np.inf)
        nearest = np.argsort(-cosines, kind="stable")[:, : min(NEIGHBOURS, len(known) - 1)]
        chapters, shares = self.chapters[known], np.zeros(len(vectors))
        shares[known] = (chapters[nearest] == chapters[:, None]).sum(axis=1) / NEIGHBOURS
        return shares

    def chances(self) -> np.ndarray:
        """The same for neighbours drawn at random."""
        sizes = np.bincount(self.chapters)[self.chapters]
        return (sizes - 1) / max(len(sizes) - 1, 1)


def read_chapter_terms(name: str, path: str | Path) -> ChapterTerms:
    """JSON lines, each a paragraph with its `chapter`, `text` and the offsets of bold `terms`."""
    texts, bold, chapters = [], [], []
    for line, record in read_records(path):
        try:
            texts.append(record["text"])
            bold += [record["text"][start:end] for start, end in record["terms"]]
            chapters += len(record["terms"]) * [str(record["chapter"])]
        except (KeyError, TypeError, ValueError):
            problem = "expected `chapter`, `text`, and `terms` as pairs of offsets."
            raise InputError.at(Path(path), line, problem) from None
    firsts = dict(reversed(list(zip(normalise_all(bold), chapters, strict=True))))
    words, counts = tokenise(texts).words(), Counter[str]()
    for length in {len(term.split()) for term in firsts} - {0}:
        runs = map(" ".join, zip(*(words[place:] for place in range(length)), strict=False))
        counts.update(filter(firsts.__contains__, runs))
    terms = sorted(term for term, count in counts.items() if count >= LEAST_COUNT)
    if len(terms) <= NEIGHBOURS:
        raise InputError.at(
            Path(path),
            None,
            f"only {len(terms)} bold terms are used {LEAST_COUNT} times. Give a longer book.",
        )
    numbers = np.unique([firsts[term] for term in terms], return_inverse=True)[1]
    return ChapterTerms(name, np.zeros(len(terms), bool), terms, numbers)


def read_records(path: str | Path) -> list[tuple[int, dict]]:
    """Each line's number and JSON object."""
    records = []
    with open_text(Path(path)) as lines:
        for number, line in enumerate(lines, 1):
            try:
                records += [(number, json.loads(line))] if line.strip() else []
            except ValueError as error:
                raise InputError.at(Path(path), number, f"this is no JSON: {error}") from None
    return records
