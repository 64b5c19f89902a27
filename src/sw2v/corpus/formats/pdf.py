"""A PDF's lines made into paragraphs, without what the typesetter added."""

import logging
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import pypdfium2

from sw2v.corpus.formats.blocks import Block, BlockWriter
from sw2v.corpus.formats.pdf_lines import BREAK, Line, PrintedWord, read_pages
from sw2v.corpus.layout import gather, is_finished, usual_width
from sw2v.corpus.marks import Mark
from sw2v.errors import InputError

logger = logging.getLogger(__name__)

_PAGE_NUMBER = re.compile(r"\W*(page )?(\d{1,4}|x{0,3}(ix|iv|v?i{0,3}))( ?(of|/) ?\d+)?\W*", re.I)
_NUMBERING = re.compile(r"\d+|^[ivx]+ | [ivx]+$")
_EDGE_LINES = 3
_LARGER = 1.15
"""How many times the size of the body a heading is."""
_APART = 1.6
"""How many times its size a line is from the next, if space is left between them."""
_COMPOUND = re.compile(r"\b(?=(\w+-\w+))")
_SECOND_HALVES = re.compile(
    r"based|driven|specific|dependent|related|oriented|defined|dimensional|known|valued|term|scale"
)


def pdf_blocks(content: bytes, name: str) -> Iterator[Block]:
    """The paragraphs of the text layer, with page numbers for lines."""
    try:
        pages = read_pages(content)
    except pypdfium2.PdfiumError as error:
        problem = f"{error} Replace it with a whole copy that needs no password."
        raise InputError.at(name, None, problem) from error
    if not any(pages):
        logger.warning("%s has no text layer and is left out. OCR can add one.", name)
        return
    pages = _without_running_heads(pages)
    sizes = Counter[float]()
    for line in (line for page in pages for line in page):
        sizes[round(line.size, 1)] += len(line.words)
    body = max(sizes, key=sizes.__getitem__, default=0)
    paragraphs = [
        (number, words) for number, page in enumerate(pages, 1) for words in _paragraphs(page, body)
    ]
    hyphens, writer = _Hyphens(pages), BlockWriter()
    for number, words in _across_pages(paragraphs):
        _write(hyphens.mend(words), number, writer)
        yield from writer.finish()


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """A head or foot stands apart at a page's edge, and recurs but for its numbers."""
    edges = [_edge_lines(page) for page in pages]
    keys = [{_head_key(line) for line in lines} for lines in edges]
    kept = []
    for number, page in enumerate(pages):
        # Left and right pages may differ.
        near = set().union(*keys[max(0, number - 2) : number], *keys[number + 1 : number + 3])
        heads = [
            line
            for line in edges[number]
            if _head_key(line) in near
            or _PAGE_NUMBER.fullmatch(line.text)
            or _numbers_page(line, number, edges)
        ]
        kept.append([line for line in page if not any(line is head for head in heads)])
    return kept


def _edge_lines(page: list[Line]) -> list[Line]:
    """The few lines at the top and at the bottom that space parts from the rest."""
    ordered = sorted(page, key=lambda line: line.baseline)
    spacings = [
        b.baseline - a.baseline for a, b in pairwise(ordered) if b.baseline > a.baseline + 1
    ]
    usual = median(spacings) if len(spacings) > 2 * _EDGE_LINES else 0
    found = []
    for lines in (ordered, ordered[::-1]):
        for count, (line, inner) in enumerate(pairwise(lines[: _EDGE_LINES + 1]), 1):
            if abs(line.baseline - inner.baseline) > max(_APART * inner.size, 1.3 * usual):
                found += lines[:count]
                break
    return found


def _head_key(line: Line) -> tuple[str, int]:
    return _NUMBERING.sub("", line.text.lower()).strip(), round(line.baseline / 10)


def _numbers_page(line: Line, number: int, edges: list[list[Line]]) -> bool:
    """Whether a head that names its own section has a number that counts on with the pages."""
    folios = {int(word.text) for word in (line.words[0], line.words[-1]) if _is_folio(word)}
    return any(
        _is_folio(word) and int(word.text) - (other - number) in folios
        for other in range(max(0, number - 2), min(len(edges), number + 3))
        for neighbour in edges[other]
        if other != number and abs(neighbour.baseline - line.baseline) < 1
        # A footnote's number may count on too.
        if not is_finished(line.text)
        for word in (neighbour.words[0], neighbour.words[-1])
    )


def _is_folio(word: PrintedWord) -> bool:
    return word.text.isdecimal() and len(word.text) < 5


def _paragraphs(page: list[Line], body: float) -> Iterator[list[PrintedWord]]:
    texts = [f"{line.text.replace(BREAK, '-')}\n" for line in page]
    starts = {
        line - 1 for _, line, column in gather(texts, "auto", usual_width(texts)) if not column
    }
    words: list[PrintedWord] = []
    for position, line in enumerate(page):
        is_heading, before = line.size > _LARGER * body, page[position - 1]
        if words and not words[-1].text.endswith(BREAK):
            if is_heading or before.size > _LARGER * body:
                parted = abs(line.size - before.size) > 0.5
            else:
                parted = position in starts
            if parted or before.baseline - line.baseline > 3 * line.size:
                yield words
                words = []
        heading = {Mark.HEADING} if is_heading else set()
        words += (
            [PrintedWord(text, marks | heading) for text, marks in line.words]
            if heading
            else line.words
        )
    if words:
        yield words


def _across_pages(
    paragraphs: list[tuple[int, list[PrintedWord]]],
) -> list[tuple[int, list[PrintedWord]]]:
    """A sentence that runs over the end of a page, made whole on the page where it starts."""
    for (page, words), (next_page, rest) in pairwise(paragraphs):
        if next_page > page and words and rest[0].text[0].islower():
            ends = (count for count, word in enumerate(rest, 1) if is_finished(word.text))
            count = 0 if is_finished(words[-1].text) else next(ends, len(rest))
            words += rest[:count]
            del rest[:count]
    return paragraphs


def _write(words: list[PrintedWord], page: int, writer: BlockWriter) -> None:
    """Write runs of one font. Punctuation at a run's edge is seldom meant to be marked."""
    start = 0
    for end in range(1, len(words) + 1):
        if end == len(words) or words[end].marks != words[start].marks:
            run = " ".join(word.text for word in words[start:end])
            marks, whole = words[start].marks, words[start].marks & {Mark.HEADING}
            opening = len(run) - len(run.lstrip('(["\u201c'))
            inner = run[opening:].rstrip('.,;:)]"\u201d')
            writer.write(run[:opening], page, whole)
            writer.write(inner, page, marks)
            writer.write(f"{run[opening + len(inner) :]} ", page, whole)
            start = end


class _Hyphens:
    """Tells a hyphen that only breaks a word from one that belongs, by the document's own words."""

    def __init__(self, pages: list[list[Line]]) -> None:
        text = " ".join(line.text for page in pages for line in page).lower()
        self._compounds = set(_COMPOUND.findall(text))
        self._words = sorted(set(re.findall(r"\w+", re.sub(rf"\b\w+{BREAK} \w*", " ", text))))
        breaks = re.findall(rf"\b(\w+){BREAK} (\w+)", text)
        whole = sum(self._is_word(first + second) for first, second in breaks)
        compound = sum(f"{first}-{second}" in self._compounds for first, second in breaks)
        # Word processors break lines only at hyphens that belong.
        self._breaks_words = compound < 3 + 4 * whole

    def mend(self, words: list[PrintedWord]) -> list[PrintedWord]:
        mended: list[PrintedWord] = []
        for word in words:
            if mended and mended[-1].text.endswith(BREAK):
                head, marks = mended.pop()
                hyphen = "-" if self._belongs(head[:-1], word.text) else ""
                word = PrintedWord(head[:-1] + hyphen + word.text, marks)
            mended.append(word)
        if mended:
            mended[-1] = PrintedWord(mended[-1].text.replace(BREAK, "-"), mended[-1].marks)
        return mended

    def _belongs(self, head: str, tail: str) -> bool:
        first, second = re.split(r"\W", head.lower())[-1], re.split(r"\W", tail.lower())[0]
        if f"{first}-{second}" in self._compounds:
            return True
        if self._is_word(first + second):
            return False
        if not self._breaks_words or not (first + second).isalpha():
            return True
        if tail[0].isupper() != head[-1].isupper() or first in ("self", "well"):
            return True
        if self._opens_word(first + second[:4]):
            return False
        are_words = self._is_word(first) and self._is_word(second)
        if "-" in head + tail:
            return are_words
        return len(first) > 3 and (
            bool(_SECOND_HALVES.fullmatch(second)) or (are_words and len(second) > 3)
        )

    def _is_word(self, text: str) -> bool:
        return self._word_from(text) == text

    def _opens_word(self, text: str) -> bool:
        return self._word_from(text).startswith(text)

    def _word_from(self, text: str) -> str:
        position = bisect_left(self._words, text)
        return self._words[position] if position < len(self._words) else ""
