"""The lines of a PDF's text layer, with the fonts and places that PDFium knows."""

import ctypes
import re
import threading
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from sw2v.corpus.marks import Mark

BREAK = "\ufffe"
"""What PDFium puts in place of a hyphen that ends a line."""

_PDFIUM = threading.Lock()  # The library crashes if two threads use it at once.
_LINE = re.compile(f"[^\r\n{BREAK}]+{BREAK}?")
_WORD = re.compile(r"\S+")
_LETTER = re.compile(r"\w")
_ACCENTS = dict(
    zip(
        "`\xb4\u02c6^\u02dc~\xaf\u02c9\u02d8\u02d9\xa8\u02da\u02dd\u02c7\xb8\u02db",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c"
        "\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")
_REMOVED = "\0"
_PLAIN = {point: unicodedata.normalize("NFKC", chr(point)) for point in range(0xFB00, 0xFB07)}
_PLAIN[ord(_REMOVED)] = ""
# TeX's fonts tell their styles by letters: CMBX10 is bold, CMTI10 italic and CMTT10 for code.
_FONTS = {
    Mark.BOLD: re.compile(rb"bold|black|heavy|demi|-medi(?!um)|(cm|ec|sf)(ss)?bx", re.IGNORECASE),
    Mark.ITALIC: re.compile(rb"ital|obli|-\w*it$|(cm|ec|sf)(bx)?(ti|sl)\d", re.IGNORECASE),
    Mark.CODE: re.compile(rb"mono(?!type)|monl|courier|consol|(cm|ec|sf)tt\d", re.IGNORECASE),
}


class PrintedWord(NamedTuple):
    """What stands between spaces."""

    text: str
    marks: frozenset[Mark]


class Line(NamedTuple):
    words: list[PrintedWord]
    baseline: float
    """Points from the foot of the page."""
    size: float
    """Of its smaller end, in points."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def read_pages(content: bytes) -> list[list[Line]]:
    with _PDFIUM, pypdfium2.PdfDocument(content) as document:
        pages = []
        for page in document:
            pages.append(_Page(page.get_textpage()).lines())
            page.close()  # and its text, so that no finaliser runs outside the lock
        return pages


@lru_cache(maxsize=1024)
def _font_marks(font: bytes) -> frozenset[Mark]:
    return frozenset(kind for kind, pattern in _FONTS.items() if pattern.search(font))


class _Page:
    def __init__(self, layer: Any) -> None:
        self._layer = layer
        self._font = ctypes.create_string_buffer(256)
        count = layer.count_chars()
        self._text = layer.get_text_range()
        if len(self._text) != count:  # Positions in the text must be those of the characters.
            points = (pdfium.FPDFText_GetUnicode(layer, position) for position in range(count))
            self._text = "".join(chr(point) if point <= 0x10FFFF else " " for point in points)
        self._text = self._text.replace("\x02", BREAK)

    def lines(self) -> list[Line]:
        text, lines = self._join_accents(), []
        for line in _LINE.finditer(text):
            found = [word for word in _WORD.finditer(text, *line.span()) if word[0].strip(_REMOVED)]
            if found:
                ends = [self._place(word.start()) for word in (found[0], found[-1])]
                words = [PrintedWord(_plain(word[0]), self._marks(word)) for word in found]
                lines.append(Line(words, ends[0][0], min(size for _, size in ends)))
        return lines

    def _marks(self, word: re.Match[str]) -> frozenset[Mark]:
        letter = _LETTER.search(word[0])
        position, font = word.start() + (letter.start() if letter else 0), self._font
        size = pdfium.FPDFText_GetFontInfo(self._layer.raw, position, font, len(font), None)
        return _font_marks(font.value if 0 < size <= len(font) else b"")

    def _place(self, position: int) -> tuple[float, float]:
        """A character's baseline and size."""
        matrix, x, y = pdfium.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetMatrix(self._layer.raw, position, matrix)
        pdfium.FPDFText_GetCharOrigin(self._layer.raw, position, x, y)
        size = pdfium.FPDFText_GetFontSize(self._layer.raw, position)
        return y.value, abs(size * complex(matrix.c, matrix.d))

    def _join_accents(self) -> str:
        """TeX prints an accent as a character of its own, over its letter. The length is kept."""
        text = list(self._text)
        for accent in _ACCENT.finditer(self._text):
            at = accent.start()
            left, _, right, _ = self._layer.get_charbox(at)
            for other in (at + 1, at - 1, at + 2, at - 2, at - 3):
                if (
                    not 0 <= other < len(text)
                    or not text[other].isalpha()
                    or text[other] in _ACCENTS
                ):
                    continue
                start, _, end, _ = self._layer.get_charbox(other)
                letter = text[other].replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
                joined = unicodedata.normalize("NFC", letter + _ACCENTS[accent[0]])
                if start <= (left + right) / 2 <= end and len(joined) == 1:
                    text[other], text[at] = joined, _REMOVED
                    # Stepping to and from the accent can look like a gap between words.
                    if abs(other - at) == 2 and text[(at + other) // 2] == " ":
                        text[(at + other) // 2] = _REMOVED
                    break
        return "".join(text)


def _plain(word: str) -> str:
    """Without ligatures, and with the two halves of a surrogate pair as one character."""
    if word.isascii():
        return word.replace(_REMOVED, "")
    return word.translate(_PLAIN).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
