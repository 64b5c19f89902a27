"""The DEFT corpus's files, and the sentence labels of its subtask 1, which follow from them."""

import csv
import re
import tarfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

_NUMBER = re.compile(r"\d+ ?\.")


class TaggedSentence(NamedTuple):
    text: str
    """Words between single spaces."""
    tags: tuple[str, ...]
    """For each word, the kind of its span, such as `Term`, or nothing."""


class Deft:
    """A split is `train`, `dev` or `test`."""

    def __init__(self, folder: Path) -> None:
        with tarfile.open(folder / "deft_original.tar.xz") as archive:
            streams = ((member.name, archive.extractfile(member)) for member in archive)
            self._files = {name: stream.read() for name, stream in streams if stream}

    def tagged(self, split: str) -> Iterator[TaggedSentence]:
        """Each sentence with its spans."""
        return (sentence for excerpt in self._excerpts(split) for sentence in excerpt)

    def classified(self, split: str) -> Iterator[tuple[str, bool]]:
        """Subtask 1's sentences, and whether each holds a definition.

        The organisers give the test split in this form, and a rule for the others: an excerpt's
        number joins the sentence after it, and a `Definition` span makes the label.
        """
        if split == "test":
            for text in self._texts("test_files/labeled/subtask_1"):
                for cell, label in csv.reader(text.splitlines(), delimiter="\t"):
                    yield cell.strip(), label == "1"
            return
        for excerpt in self._excerpts(split):
            text, tags = "", set[str]()
            for sentence in excerpt:
                text = f"{text} {sentence.text}".lstrip()
                tags.update(sentence.tags)
                if sentence is excerpt[-1] or not _NUMBER.fullmatch(text):
                    yield text, "Definition" in tags
                    text, tags = "", set()

    def _excerpts(self, split: str) -> Iterator[list[TaggedSentence]]:
        """A line is a word. One empty line ends a sentence, and two an excerpt."""
        folder = "test_files/labeled/subtask_2" if split == "test" else f"deft_files/{split}"
        for text in self._texts(folder):
            for excerpt in text.split("\n\n\n"):
                rows = map(str.split, excerpt.splitlines())
                yield [_sentence(list(group)) for filled, group in groupby(rows, bool) if filled]

    def _texts(self, folder: str) -> Iterator[str]:
        for name in sorted(self._files):
            if name.startswith(f"data/{folder}/"):
                yield self._files[name].decode().replace("\r\n", "\n")


def _sentence(rows: list[list[str]]) -> TaggedSentence:
    """The fifth column is `O`, or a kind of span behind `B-` or `I-`."""
    return TaggedSentence(" ".join(row[0] for row in rows), tuple(row[4][2:] for row in rows))
