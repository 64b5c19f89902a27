"""A piece of the corpus: its tokens, and the text that they came from."""

import json
import os
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sw2v.corpus.fields import Value
from sw2v.corpus.marks import Mark
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings


class Sentence(NamedTuple):
    """A sentence as its file has it. A hard-wrapped one keeps its line breaks."""

    text: str
    file: str
    line: int
    """From 1: the line on which it starts, or in a PDF the page."""
    start: int
    """Characters from the start of that line."""
    end: int


@dataclass(frozen=True, eq=False)
class Shard(Stored):
    """Every paragraph and sentence here has at least one token."""

    KIND = "corpus shard"

    types: Strings
    """This shard's distinct normalised spellings."""
    counts: np.ndarray
    """int64: how often each type occurs."""
    ids: np.ndarray
    """int32: each token's position in `types`."""
    joined: np.ndarray
    """bool: whether the token may continue a multiword from the one before."""
    shapes: np.ndarray
    """uint8: each token's bits from `text/shapes.py`."""
    sentence_starts: np.ndarray
    """int64: each sentence's first token, then the number of tokens."""
    paragraph_starts: np.ndarray
    """int64: the same for paragraphs."""
    annotations: Strings
    """The distinct labels of `word%&$label` text."""
    annotation_ids: np.ndarray
    """int32: each label's position in `annotations`. A mention may have several."""
    annotated_tokens: np.ndarray
    """int64, ascending: the first token of each label's mention."""
    annotated_lengths: np.ndarray
    """int32: the number of tokens in that mention."""
    text: np.ndarray
    """uint8: the paragraphs in UTF-8, as written."""
    sentence_spans: np.ndarray
    """int64: each sentence's first byte and end in `text`."""
    paragraph_places: np.ndarray
    """int64: each paragraph's first byte in `text`, position in `files`, line and column."""
    files: Strings
    skipped_tokens: int
    """Runs left out for their length, under `text.long_tokens: skip`."""
    marks: np.ndarray
    """int64, ascending: the first byte and end in `text`, and the `Mark`, of the authors' markup.

    Marks of different kinds may overlap. None crosses a paragraph's end.
    """
    field_names: list[str]
    """The other fields of records in JSON, CSV or Parquet."""
    field_values: Strings
    """Their distinct values, as JSON."""
    field_cells: np.ndarray
    """int32, ascending: a paragraph, and positions in `field_names` and `field_values`."""

    @property
    def sentence_count(self) -> int:
        return len(self.sentence_spans)

    def sentence_text(self, position: int | np.integer) -> str:
        """The text alone, which is quicker than `sentence`."""
        return self._decode(*self.sentence_spans[position])

    def sentence(self, position: int | np.integer) -> Sentence:
        token = self.sentence_starts[:-1][position]
        paragraph = np.searchsorted(self.paragraph_starts, token, "right") - 1
        offset, file, line, column = self.paragraph_places[paragraph].tolist()
        line, start = advance(line, column, self._decode(offset, self.sentence_spans[position, 0]))
        text = self.sentence_text(position)
        return Sentence(text, self.files[file], line, start, start + len(text))

    def paragraph_bytes(self, paragraph: int) -> bytes:
        """Its UTF-8, to the end of its last sentence."""
        last = self.sentence_starts.searchsorted(self.paragraph_starts[paragraph + 1]) - 1
        return self.text[
            self.paragraph_places[paragraph, 0] : self.sentence_spans[last, 1]
        ].tobytes()

    def record(self, paragraph: int) -> dict[str, Value]:
        """The other fields of a paragraph's record."""
        # searchsorted would copy the whole column.
        paragraphs = self.field_cells[:, 0].data
        first = bisect_left(paragraphs, paragraph)
        cells = self.field_cells[first : bisect_right(paragraphs, paragraph, first)].tolist()
        return {
            self.field_names[name]: json.loads(self.field_values[value]) for _, name, value in cells
        }

    def field_column(self, name: str) -> np.ndarray:
        """Two rows: the paragraphs that have this field, and their positions in `field_values`."""
        column = self.field_names.index(name) if name in self.field_names else -1
        return self.field_cells[self.field_cells[:, 1] == column, ::2].T

    def marked(self, kind: Mark) -> np.ndarray:
        """The first byte and end of each mark of one kind. They ascend and do not overlap."""
        return self.marks[self.marks[:, 2] == kind, :2]

    def _decode(self, start: int, end: int) -> str:
        return self.text[start:end].tobytes().decode()


def advance(line: int, column: int, text: str) -> tuple[int, int]:
    """The line and column reached by reading `text` from the given ones."""
    if "\n" in text:
        return line + text.count("\n"), len(text) - text.rindex("\n") - 1
    return line, column + len(text)


def shard_folders(*folders: str | os.PathLike[str]) -> list[Path]:
    """The numbered parts of each folder, in order."""
    return [
        part
        for folder in folders
        for part in sorted(Path(folder).glob("[0-9]*"), key=lambda part: int(part.name))
    ]


def load_shards(*folders: str | os.PathLike[str]) -> list[Shard]:
    """The shards that `save_shards` wrote to these folders."""
    return [Shard.load(part) for part in shard_folders(*folders)]
