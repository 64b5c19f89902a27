"""Lines gathered into paragraphs of bounded length."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, pairwise

from sw2v.config.sections.text import Layout
from sw2v.corpus.shard import advance
from sw2v.text.tokeniser import split_sentences

MAX_PARAGRAPH = 10_000
"""Characters. A longer paragraph goes on as another; nothing is lost."""

Placed = tuple[str, int, int]
"""A paragraph, with the line (from 1) and the column at which it starts."""

_JUDGED_TOGETHER = 500
_FEWEST_TO_JUDGE_ANEW = 30
_WRAP_WIDTHS = range(20, 161)
_STOPS = (".", "!", "?", "\u2026", "\u3002")
_CLOSERS = "\"')]\u2019\u201d\u00bb"
_BULLETS = ("- ", "* ", "\u2022")
_SENTENCE_END = re.compile(r"[.!?]\W?(?:\s|$)")
_LAST_GAPS = (re.compile(r"(?s).*\s"), re.compile(r"(?s).*\W"))


def gather(lines: Iterable[str], layout: Layout, width: int | None = None) -> Iterator[Placed]:
    """Paragraphs from lines that keep their newlines; a long line may come in several parts.

    Under `auto`, each few hundred lines are judged afresh, unless their wrapping `width` is given.
    """
    judging = layout == "auto" and width is None
    pending, previous, number, line, column = "", "", 1, 1, 0
    for batch in batched(lines, _JUDGED_TOGETHER):
        if judging and (number == 1 or len(batch) >= _FEWEST_TO_JUDGE_ANEW):
            width = _wrapping(batch)
        for part in batch:
            if previous.endswith("\n"):
                if layout == "wrapped":
                    goes_on = not (previous.isspace() or part.isspace())
                else:
                    goes_on = width is not None and _runs_on(previous, part, width)
                number += 1
                if not goes_on:
                    if pending := pending.rstrip():
                        yield pending, line, column
                    pending, line, column = "", number, 0
            pending += part
            previous = part
            if len(pending) > MAX_PARAGRAPH:
                *finished, (pending, line, column) = cut(pending, line, column)
                yield from finished
    if pending := pending.rstrip():
        yield pending, line, column


def cut(text: str, line: int, column: int) -> Iterator[Placed]:
    """The text in pieces of at most MAX_PARAGRAPH, parted between sentences or else words."""
    start = 0
    while len(text) - start > MAX_PARAGRAPH:
        end = start + MAX_PARAGRAPH
        tail_start = end - MAX_PARAGRAPH // 5
        piece = text[start : tail_start + _last_break(text[tail_start:end])]
        yield piece, line, column
        line, column = advance(line, column, piece)
        start += len(piece)
    yield text[start:], line, column


def _last_break(text: str) -> int:
    sentences = split_sentences(text)
    if len(sentences) > 1:
        return sentences[-1][0]
    return next((match.end() for gap in _LAST_GAPS if (match := gap.match(text))), len(text))


def usual_width(lines: Sequence[str]) -> int:
    """The length of a full line: the upper quartile, which headings and stray URLs leave alone."""
    return sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0


def _wrapping(lines: Sequence[str]) -> int | None:
    """The width at which these lines are hard-wrapped, or None if each stands alone."""
    pairs = [pair for pair in pairwise(lines) if not (pair[0].isspace() or pair[1].isspace())]
    width = usual_width([line for line, _ in pairs])
    if width not in _WRAP_WIDTHS:
        return None
    rests = [rest for line, rest in pairs if not is_finished(line) and _runs_on(line, rest, width)]
    if len(rests) < 0.4 * len(pairs):
        return None
    # Headlines and unpunctuated sentences, one a line, look unfinished too.
    has_blanks = any(line.isspace() for line in lines)
    if len(_SENTENCE_END.findall("".join(lines))) > len(pairs) / 10:
        capitals = sum(rest.lstrip()[0].isupper() for rest in rests)
        return width if has_blanks or capitals <= 0.75 * len(rests) else None
    widest = max(len(line) for line, _ in pairs)
    filled = sum(_length_with_next_word(line, rest) > widest for line, rest in pairs)
    return width if has_blanks and filled >= 0.9 * len(pairs) else None


def _runs_on(line: str, following: str, width: int) -> bool:
    """Whether, in text wrapped at `width`, a paragraph goes on from one line to the next."""
    rest = following.lstrip()
    if not rest or line.isspace() or rest.startswith(_BULLETS):
        return False
    if is_finished(line):
        indents = len(following) - len(rest) > len(line) - len(line.lstrip())
        if indents or len(line) > 1.5 * width:
            return False
    elif rest[0].islower():
        return True
    return _length_with_next_word(line, rest) > 0.8 * width


def is_finished(line: str) -> bool:
    return line.rstrip().rstrip(_CLOSERS).endswith(_STOPS)


def _length_with_next_word(line: str, following: str) -> int:
    return len(line) + 1 + len(following.split(maxsplit=1)[0])
