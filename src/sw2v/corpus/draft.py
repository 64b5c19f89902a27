"""A shard in the making."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.fields import FieldTable
from sw2v.corpus.read import Paragraph
from sw2v.corpus.shard import Shard, advance
from sw2v.errors import InputError
from sw2v.io.strings import Strings
from sw2v.text.scan import MAX_TOKEN_LENGTH, Scan
from sw2v.text.spellings import Spellings

logger = logging.getLogger(__name__)

_COUNTED_TOGETHER = 1 << 20
_LIMIT = f"the limit of {MAX_TOKEN_LENGTH:,} characters"


class Draft:
    """Takes paragraphs a few at a time, so that scanning works in the processor's cache."""

    def __init__(self, settings: TextSettings, language: str = "en") -> None:
        self._settings, self._language = settings, language
        self._words, self._labels = Spellings(), Spellings()
        self._files: dict[str, int] = {}
        # A bytearray grows in place; joining arrays at the end would need twice the memory.
        self._columns: dict[str, bytearray] = defaultdict(bytearray)
        self._fields = FieldTable()
        self._skipped = 0
        self.tokens = 0

    @property
    def size(self) -> int:
        """Bytes held, but for the vocabulary's."""
        return sum(map(len, self._columns.values())) + 4 * len(self._fields.cells)

    def add(self, paragraphs: Sequence[Paragraph]) -> None:
        texts, names, lines, first_columns, marks, fields = zip(*paragraphs, strict=True)
        scan = Scan(texts, self._language)
        if scan.long_runs:
            self._skip(scan, paragraphs)
        files, offset = self._files, len(self._columns["text"])
        places = np.empty((len(paragraphs), 4), np.int64)
        places[:, 0] = offset + scan.text_offsets[:-1]
        places[:, 1] = [files.setdefault(name, len(files)) for name in names]
        places[:, 2], places[:, 3] = lines, first_columns
        has_tokens = np.diff(scan.text_starts) > 0
        first, last = scan.labels[:, 0], scan.labels[:, 1]
        columns = {
            "ids": self._words.add(scan.data, scan.spans),
            "joined": scan.joined,
            "shapes": scan.shapes,
            "sentence_starts": self.tokens + scan.sentence_starts[:-1],
            "paragraph_starts": self.tokens + scan.text_starts[:-1][has_tokens],
            "annotation_ids": self._labels.add(scan.data, scan.labels[:, 2:].copy()),
            "annotated_tokens": self.tokens + first,
            "annotated_lengths": (last - first + 1).astype(np.int32),
            "text": scan.data,
            "sentence_spans": offset + scan.sentence_spans,
            "paragraph_places": places[has_tokens],
            "marks": _marks_in_bytes(paragraphs if any(marks) else (), places[:, 0]),
        }
        for name, values in columns.items():
            self._columns[name] += values.data
        self._fields.add(list(compress(fields, has_tokens)))
        self.tokens += len(scan.spans)

    def finish(self) -> Shard:
        """The shard, which takes over the draft's memory."""
        types, merged = self._words.normalised(self._settings.lowercase, self._language)
        ids, counts = self._column("ids", np.int32), np.zeros(len(types), np.int64)
        for start in range(0, len(ids), _COUNTED_TOGETHER):
            part = ids[start : start + _COUNTED_TOGETHER]
            part[:] = merged.take(part)
            counts += np.bincount(part, minlength=len(types))
        return Shard(
            types=types,
            counts=counts,
            ids=ids,
            joined=self._column("joined", np.bool_),
            shapes=self._column("shapes", np.uint8),
            sentence_starts=np.append(self._column("sentence_starts"), self.tokens),
            paragraph_starts=np.append(self._column("paragraph_starts"), self.tokens),
            annotations=Strings.of(self._labels.written()),
            annotation_ids=self._column("annotation_ids", np.int32),
            annotated_tokens=self._column("annotated_tokens"),
            annotated_lengths=self._column("annotated_lengths", np.int32),
            text=self._column("text", np.uint8),
            sentence_spans=self._column("sentence_spans").reshape(-1, 2),
            paragraph_places=self._column("paragraph_places").reshape(-1, 4),
            # A file's name need not be UTF-8.
            files=Strings.of(file.encode(errors="replace").decode() for file in self._files),
            skipped_tokens=self._skipped,
            marks=self._column("marks").reshape(-1, 3),
            field_names=self._fields.names(),
            field_values=Strings.of(self._fields.values()),
            field_cells=np.frombuffer(self._fields.cells, np.int32).reshape(-1, 3),
        )

    def _column(self, name: str, dtype: type = np.int64) -> np.ndarray:
        return np.frombuffer(self._columns[name], dtype)

    def _skip(self, scan: Scan, paragraphs: Sequence[Paragraph]) -> None:
        position = int(np.searchsorted(scan.text_offsets, scan.first_long_run, "right")) - 1
        paragraph = paragraphs[position]
        before = scan.data[scan.text_offsets[position] : scan.first_long_run].tobytes().decode()
        line, _ = advance(paragraph.line, paragraph.column, before)
        if self._settings.long_tokens == "refuse":
            opening = paragraph.text[len(before) :][:20]
            problem = (
                f"the token {opening!r}... is over {_LIMIT}. Put spaces between its words, or "
                "leave such tokens out with `text: {long_tokens: skip}` in the config."
            )
            raise InputError.at(paragraph.file, line, problem)
        if not self._skipped:
            logger.warning(
                "Tokens over %s are left out: %s, line %d.", _LIMIT, paragraph.file, line
            )
        self._skipped += scan.long_runs


def _marks_in_bytes(paragraphs: Sequence[Paragraph], offsets: np.ndarray) -> np.ndarray:
    rows = []
    for position in [position for position, paragraph in enumerate(paragraphs) if paragraph.marks]:
        text, offset = paragraphs[position].text, int(offsets[position])
        for start, end, kind in sorted(paragraphs[position].marks):
            if not text.isascii():
                start, end = (len(text[:edge].encode(errors="replace")) for edge in (start, end))
            rows += [offset + start, offset + end, kind]
    return np.array(rows, np.int64)
