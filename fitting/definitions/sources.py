"""The open text that the shipped weights are fitted on, from the folder that SW2V_DATA names."""

import csv
import json
import lzma
import os
from collections.abc import Iterator
from pathlib import Path

FITTED_BOOKS = (
    "anatomy", "anthropology", "business", "entrepreneurship", "management", "marketing",
    "microbiology",
)  # fmt: skip
LATE_BOOKS = ("anthropology", "business")
"""Kept from the tagger until the ranker has learnt from its mistakes on them."""


def data(*parts: str) -> Path:
    return Path(os.environ["SW2V_DATA"], *parts)


def book_paragraphs(book: str) -> list[dict]:
    """Each has its `text`, and the character spans of its bold `terms`."""
    with lzma.open(data("textbooks", f"{book}.jsonl.xz"), "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def book_glossary(book: str) -> list[tuple[str, str]]:
    path = data("textbooks", f"{book}.glossary.tsv")
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as table:
        return [(row["term"], row["definition"]) for row in csv.DictReader(table, delimiter="\t")]


def wikipedia_paragraphs(part: int) -> Iterator[str]:
    with lzma.open(data("wikipedia", f"wikipedia-0{part}.txt.xz"), "rt", encoding="utf-8") as lines:
        yield from map(str.strip, lines)
