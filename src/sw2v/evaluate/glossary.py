"""A glossary scored against a reference one, such as a book's own."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from sw2v.errors import InputError
from sw2v.evaluate.metrics import Metric
from sw2v.glossary.entries import Entry, read_glossary

AGREEMENT = 0.3
"""The F of two definitions' content words from which they count as the same."""
_FUNCTION_WORDS = frozenset(
    """a also an and are as at be by can for from has have in into is it its not of on one or other
    such than that the their these this those to used was were when where which who whose
    with""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w\w)(?:ies|es|s|e|y)$")
_BRACKETED = re.compile(r"\((.*?)\)")
_STEM_LETTERS = 6


class GlossaryScores(NamedTuple):
    terms_found: float
    """The share of the reference's terms that have an entry, right or not."""
    recall: float
    precision: float
    f1: float
    average_precision: float


def stems(text: str) -> list[str]:
    """The words without the endings in which a singular and its plural differ."""
    return [_ENDING.sub("", word) for word in _WORD.findall(text.lower())]


def names_of(term: str, variants: Iterable[str] = ()) -> list[str]:
    """`red blood cell (RBC)` goes by two names."""
    spellings = (_BRACKETED.sub("", term), *_BRACKETED.findall(term), *variants)
    return [" ".join(words) for words in map(stems, spellings) if words]


def content_words(text: str) -> set[str]:
    words = (word for word in text.lower().split() if word not in _FUNCTION_WORDS)
    return {stem[:_STEM_LETTERS] for stem in stems(" ".join(words))}


def overlap(ours: set[str], theirs: set[str]) -> float:
    return 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)


def judge(entries: Sequence[Entry], reference: Sequence[Entry]) -> list[tuple[int | None, bool]]:
    """For each entry, the reference's row for its term, and whether the definitions agree."""
    rows: dict[str, int] = {}
    for row, entry in enumerate(reference):
        for name in names_of(entry.term, entry.variants):
            rows.setdefault(name, row)

    def verdict(entry: Entry) -> tuple[int | None, bool]:
        for name in names_of(entry.term, entry.variants):
            if name in rows:
                ours, theirs = (
                    content_words(one.definition) for one in (entry, reference[rows[name]])
                )
                return rows[name], overlap(ours, theirs) >= AGREEMENT
        return None, False

    return list(map(verdict, entries))


def score_glossary(entries: Sequence[Entry], reference: Sequence[Entry]) -> GlossaryScores:
    """`entries` are in order of merit, and only the first for a term can be right."""
    found: set[int] = set()
    precisions: list[float] = []
    for rank, (row, agrees) in enumerate(judge(entries, reference), 1):
        if row is not None and row not in found:
            found.add(row)
            if agrees:
                precisions.append((len(precisions) + 1) / rank)
    right, wanted = len(precisions), len(reference)
    return GlossaryScores(
        len(found) / wanted,
        right / wanted,
        right / max(len(entries), 1),
        2 * right / (len(entries) + wanted),
        sum(precisions) / wanted,
    )


def evaluate_glossary(entries: Sequence[Entry], path: str | Path) -> list[Metric]:
    """The `glossary` rows of `metrics.tsv`. Coverage is the share of the terms that were found."""
    if not (reference := read_glossary(path)):
        raise InputError.at(path, None, "this reference glossary has no entries.")
    scores = score_glossary(entries, reference)
    return [
        Metric("default", "glossary", Path(path).stem, name, value, scores.terms_found)
        for name, value in scores._asdict().items()
    ]
