"""Telling lists of terms: `<dl>`, "Term: text", and a term above its text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sw2v.corpus.marks import Mark
from sw2v.corpus.shard import Shard
from sw2v.definitions.layout import Layout, covers

_TERM = (
    r"(?:[-*\u2022]\s+|\d[\d.]*\s+|\[\[\S+?]])?"  # a bullet, a number or an anchor
    r"(?P<term>[^\W\d][\w./+'\u2019-]*(?: [\w&./+'\u2019-]+){0,5}?(?: \([^()]{1,60}\))?)"
)
_ALONE = re.compile(rf"\s*{_TERM}(?<![.,])(?::{{1,2}})?\s*")
_INLINE = re.compile(
    rf"\s*{_TERM}(?:::?\s+| +(?:--?|\u2013) +| ?\u2014 ?|\t+|(?P<wrap>\n(?: {{2,}}|\t)\s*))(?=\S)"
)
_REFERRAL = re.compile(r"(?:See|see|Same as|Synonym for)\b")
_MOST_TOKENS, _LEAST_TOKENS = 12, 3
_OPENING_BYTES = 70
_NEIGHBOURS, _SHORTEST_LIST = 5, 4
_IN_ORDER, _DEFINING, _MOSTLY = 0.88, 0.4, 0.5
_FURTHEST = 12
"""The most paragraphs from one entry of a list to the next."""


class Item(NamedTuple):
    """A term in a list, and where its text starts."""

    term: str
    sentence: int
    skipped: int
    """The characters of that sentence before the text."""
    is_marked: bool
    is_code: bool


def find_items(layout: Layout) -> Iterator[Item]:
    shard, firsts = layout.shard, layout.first_sentences[:-1]
    starts, sizes = shard.sentence_spans[firsts, 0], np.diff(shard.paragraph_starts)
    is_marked, is_code, is_text = (
        covers(shard.marked(kind), starts)
        for kind in (Mark.LIST_TERM, Mark.CODE, Mark.LIST_DESCRIPTION)
    )
    is_alone = (sizes <= _MOST_TOKENS) & (np.append(sizes, 0)[1:] >= _LEAST_TOKENS)
    is_alone &= np.roll(~is_marked & ~covers(shard.marked(Mark.HEADING), starts), -1)
    is_alone &= layout.files[firsts] == np.roll(layout.files[firsts], -1)
    for paragraph in np.flatnonzero(is_alone | _has_separator(shard, starts)).tolist():
        text, first = layout.paragraph_text(paragraph), int(firsts[paragraph])
        if is_alone[paragraph] and (match := _ALONE.fullmatch(text)):
            first, skipped = int(firsts[paragraph + 1]), 0
            # Unmarked, one short line after another is a table or an index.
            is_listed = bool(is_marked[paragraph] and is_text[paragraph + 1])
            if not is_listed and _ALONE.fullmatch(layout.paragraph_text(paragraph + 1)):
                continue
        elif match := _INLINE.match(shard.sentence_text(first)):
            skipped, is_listed = match.end(), False
            if match["wrap"] and text[skipped].islower() and len(match["term"]) > 30:
                continue
        else:
            continue
        if not _REFERRAL.match(shard.sentence_text(first), skipped):
            yield Item(match["term"], first, skipped, is_listed, bool(is_code[paragraph]))


def _has_separator(shard: Shard, starts: np.ndarray) -> np.ndarray:
    """Whether a colon, dash, tab or indented line comes soon after each of these offsets."""
    text = shard.text
    # An en or em dash is E2 80 93 or E2 80 94 in UTF-8.
    places = np.flatnonzero(
        (text == ord(":")) | (text == ord("-")) | (text <= ord("\n")) | (text - 0x93 < 2)
    )
    after = text.take(places + 1, mode="clip")
    places = places[~np.isin(text[places], list(b"-\n")) | (after == ord(" "))]
    return np.searchsorted(places, starts + _OPENING_BYTES) > np.searchsorted(places, starts)


def in_glossaries(items: Sequence[Item], chances: np.ndarray, layout: Layout) -> np.ndarray:
    """Whether each item stands in a list that is a glossary: its neighbours are in alphabetical
    order, or read as definitions. `chances` are the tagger's, of each item by itself."""
    sentences = np.array([item.sentence for item in items], np.int64)
    paragraphs, files = layout.paragraphs[sentences], layout.files[sentences]
    breaks = np.flatnonzero((np.diff(paragraphs) > _FURTHEST) | (np.diff(files) != 0)) + 1
    answers = np.zeros(len(items), bool)
    for run in np.split(np.arange(len(items)), breaks):
        if len(run) < _SHORTEST_LIST:
            continue
        keys = [re.sub(r"\W", "", items[at].term.lower())[:3] for at in run.tolist()]
        ascends = np.array([one <= other for one, other in pairwise(keys)])
        for place, at in enumerate(run):
            first = max(0, min(place - _NEIGHBOURS, len(run) - 2 * _NEIGHBOURS - 1))
            near = slice(first, first + 2 * _NEIGHBOURS + 1)
            is_sorted = len({*keys[near]}) > _SHORTEST_LIST and ascends[near].mean() >= _IN_ORDER
            defining = chances[run[near]].mean()
            answers[at] = defining >= (_DEFINING / 8 if is_sorted else _DEFINING)
        if answers[run].mean() >= _MOSTLY:
            answers[run] = True
    return answers
