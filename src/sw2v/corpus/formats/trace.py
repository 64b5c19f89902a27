"""The lines of converted paragraphs, found again in their source by their words."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator

from sw2v.corpus.formats.blocks import Block

_WORD = re.compile(r"(?<![\\\w])[^\W\d_]+")
_PHRASE = 3
_OPENING_PHRASES = 8
_NEAR = 100
"""Words of markup that may lie between one phrase and the next."""


def trace_lines(blocks: Iterable[Block], source: str) -> Iterator[Block]:
    """Each block with the line of its opening words, or failing that the last line found."""
    words, lines = _words(source)
    places: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for size in range(1, _PHRASE + 1):
        for place, phrase in enumerate(_phrases(words, size)):
            places[phrase].append(place)

    def following(phrase: tuple[str, ...], start: int) -> int:
        found = places.get(phrase, [])
        position = bisect_left(found, start)
        return found[position] if position < len(found) else len(words)

    reached, line = 0, 1
    for block in blocks:
        own_words, own_lines = _words(block.text)
        near = min(reached + _NEAR, len(words))
        # Notes and abstracts are moved, so a phrase is also looked for from the start.
        # Fewer words may be the converter's own, such as "Note", so they must be near.
        searches = [(_PHRASE, reached, len(words)), (_PHRASE, 0, len(words))]
        for size, start, limit in [*searches, (2, reached, near), (1, reached, near)]:
            phrases = _phrases(own_words, size)
            opening = enumerate(phrases[:_OPENING_PHRASES])
            found = ((following(phrase, start), at) for at, phrase in opening)
            place, at = min(found, default=(limit, 0))
            if place < limit:
                line = max(1, lines[place] - own_lines[at] + 1)
                for phrase in phrases[at + 1 :]:
                    if (after := following(phrase, place + 1)) < min(place + _NEAR, len(words)):
                        place = after
                reached = place + 1
                break
        yield block._replace(line=line)


def _words(text: str) -> tuple[list[str], list[int]]:
    words: list[str] = []
    lines: list[int] = []
    for number, line in enumerate(text.split("\n"), 1):
        words += _WORD.findall(line)
        lines += [number] * (len(words) - len(lines))
    return words, lines


def _phrases(words: list[str], size: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[skip:] for skip in range(size)), strict=False))
