"""Ids for the distinct spellings of a stream of tokens."""

import unicodedata

import numpy as np

from sw2v.io.strings import Strings
from sw2v.text.characters import APOSTROPHES
from sw2v.text.conventions import conventions_of
from sw2v.text.intern_kernels import intern

_PLAIN_FORMS = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'")
    | {chr(point): unicodedata.normalize("NFKC", chr(point)) for point in range(0xFB00, 0xFB07)}
    | dict.fromkeys(map(chr, range(0xFE00, 0xFE10)), "")  # variation selectors
)


class Spellings:
    """Spellings as written, numbered in order of appearance."""

    def __init__(self) -> None:
        self._table = np.zeros((256, 2), np.uint64)
        self._pool = np.zeros(0, np.uint8)
        self._starts = np.zeros(len(self._table), np.int64)
        self._count = 0

    def add(self, data: np.ndarray, spans: np.ndarray) -> np.ndarray:
        """The id of each span of `data`."""
        used = self._starts[self._count]
        if (needed := used + len(data) + len(spans)) > len(self._pool):
            self._pool = _extended(self._pool[:used], needed + used)
        ids, done = np.empty(len(spans), np.int32), 0
        while (done := done + self._fill(data, spans[done:], ids[done:])) < len(spans):
            self._grow()
        return ids

    def written(self) -> list[str]:
        return self._pool[: self._starts[self._count]].tobytes().decode().split("\n")[:-1]

    def normalised(self, lowercase: bool, language: str = "en") -> tuple[Strings, np.ndarray]:
        """The distinct normal forms, and each spelling's position among them."""
        conventions, spellings = conventions_of(language), self.written()
        if changes := conventions.spellings | (conventions.capitals if lowercase else {}):
            table = {ord(character): other for character, other in changes.items()}
            # A token of nothing but what is dropped stays as it is.
            spellings = [unicodedata.normalize("NFC", s).translate(table) or s for s in spellings]
        positions: dict[str, int] = {}
        merged = [
            positions.setdefault(_normal_form(spelling, lowercase), len(positions))
            for spelling in spellings
        ]
        return Strings.of(positions), np.array(merged, np.int32)

    def _fill(self, data: np.ndarray, spans: np.ndarray, ids: np.ndarray) -> int:
        done, self._count = intern(
            data, spans, self._table, self._pool, self._starts, self._count, ids
        )
        return done

    def _grow(self) -> None:
        """Add the known spellings to a larger table. They keep their ids and places."""
        starts = self._starts[: self._count + 1]
        known = self._pool[: starts[-1]]
        known.flags.writeable = False  # as texts are, which spares compiling the kernel twice
        self._table = np.zeros((4 * len(self._table), 2), np.uint64)
        self._starts, self._count = np.zeros(len(self._table), np.int64), 0
        spans = np.column_stack([starts[:-1], starts[1:] - 1])
        self._fill(known, spans, np.empty(len(spans), np.int32))


def _extended(array: np.ndarray, size: int) -> np.ndarray:
    # Pages that stay untouched cost nothing, which np.pad would forgo.
    larger = np.empty(size, array.dtype)
    larger[: len(array)] = array
    return larger


def _normal_form(spelling: str, lowercase: bool) -> str:
    if spelling.isascii():
        spelling = spelling.lower() if lowercase else spelling
    else:
        spelling = spelling.translate(_PLAIN_FORMS)
        if not spelling.isprintable():  # soft hyphens, joiners, direction marks
            spelling = "".join(filter(str.isprintable, spelling))
        spelling = unicodedata.normalize("NFC", spelling.lower() if lowercase else spelling)
    if spelling[-2:-1] == "." and spelling[-1].isalpha():  # U.S is U.S.
        spelling += "."
    return spelling
