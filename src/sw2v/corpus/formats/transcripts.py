"""Sentences that stand between timings or annotations: subtitles and CoNLL-U."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.source import Source
from sw2v.corpus.layout import MAX_PARAGRAPH, is_finished

_TIMING = re.compile(r"\s*[\d:.,]+\s*-->")
_STYLE = re.compile(r"</?[\w][^<>]*>|\{\\[^{}]*\}")
_SENTENCE_TEXT = re.compile(r"#\s*text\s*=(.*)")
_CONLLU_COLUMNS = 10


def subtitle_blocks(source: Source) -> Iterator[Block]:
    """The spoken text. Cues are joined until one ends a sentence."""
    text, first, has_cues, has_lines = "", 0, False, False
    for group in _groups(source):
        has_lines, in_cue = True, False
        for position, (number, line) in enumerate(group):
            if _TIMING.match(line):
                has_cues = in_cue = True
            elif in_cue and not _numbers_a_cue(group[position : position + 2]):
                first = first if text else number
                text = f"{text} {html.unescape(_STYLE.sub('', line))}".strip()
        if is_finished(text) or len(text) > MAX_PARAGRAPH // 10:
            yield Block(text, first)
            text = ""
    if has_lines and not has_cues:
        raise source.fault("has no subtitle timings. If it is plain text, name it .txt.")
    yield Block(text, first)


def _numbers_a_cue(lines: list[tuple[int, str]]) -> bool:
    return len(lines) == 2 and lines[0][1].isdecimal() and bool(_TIMING.match(lines[1][1]))


def conllu_blocks(source: Source) -> Iterator[Block]:
    """Each sentence, from its `# text` comment or else its word forms."""
    for group in _groups(source):
        stated = [
            Block(m[1].strip(), at) for at, line in group if (m := _SENTENCE_TEXT.match(line))
        ]
        rows = [(number, line.split("\t")) for number, line in group if line[0] != "#"]
        if stated or not rows:
            yield from stated
            continue
        text, covered = "", 0
        for number, cells in rows:
            if len(cells) != _CONLLU_COLUMNS or not re.fullmatch(r"\d+([-.]\d+)?", cells[0]):
                raise source.fault("is not CoNLL-U. A word has ten cells, parted by tabs.", number)
            # `3-4` is the written form of words 3 and 4, and `3.1` a word that is not written.
            if "." not in cells[0] and (last := int(cells[0].rpartition("-")[2])) > covered:
                text += cells[1] + ("" if "SpaceAfter=No" in cells[-1] else " ")
                covered = last
        yield Block(text.strip(), rows[0][0])


def _groups(source: Source) -> Iterator[list[tuple[int, str]]]:
    """The numbered lines between blank ones."""
    lines = enumerate(map(str.strip, source.lines()), 1)
    return (list(group) for filled, group in groupby(lines, lambda line: bool(line[1])) if filled)
