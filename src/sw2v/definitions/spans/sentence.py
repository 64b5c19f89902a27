"""One parsed sentence as lists, and the edges of its phrases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from sw2v.definitions.parsed import Parsed

QUOTES = frozenset(["'", '"', "`", "``", "''", "\u2018", "\u2019", "\u201c", "\u201d", "*"])
BREAKS = frozenset([",", ";", ":", "--", "\u2014", "\u2013"])
FINITE = frozenset(["VBZ", "VBP", "VBD", "MD"])
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TRAILING = BREAKS | {".", "!", "?", "-", "and", "or", "but", "which", "that"}
FOOTNOTE = re.compile(r"(?<=[a-z]{3})\.\d\d?$")
_CITATION = re.compile(
    r"(19|20)\d\d|et al|^\W*[\d,; -]*\W*$|^\W*(see|cf|fig|figure|table|section|link)\b", re.I
)


@dataclass(frozen=True)
class ParsedSentence:
    """Positions count tokens, and ranges are half-open."""

    text: str
    words: list[str]
    lowers: list[str]
    lemmas: list[str]
    tags: list[str]
    deps: list[str]
    heads: list[int]
    offsets: list[int]

    def __len__(self) -> int:
        return len(self.words)

    def lower(self, position: int) -> str:
        """Empty outside the sentence, as `tag` is."""
        return self.lowers[position] if 0 <= position < len(self) else ""

    def tag(self, position: int) -> str:
        return self.tags[position] if 0 <= position < len(self) else ""

    def characters(self, span: range) -> tuple[int, int]:
        return self.offsets[span[0]], self.offsets[span[-1]] + len(self.words[span[-1]])

    def text_of(self, span: range) -> str:
        return self.text[slice(*self.characters(span))] if span else ""

    def is_hyphen(self, position: int) -> bool:
        """Whether this joins two words, as a dash between spaces does not."""
        return (
            self.lower(position) in ("-", "\u2010", "\u2011", "\u2013")
            and self.text[self.offsets[position] - 1] != " "
        )

    def is_break(self, position: int) -> bool:
        word = self.lower(position)
        return (word in BREAKS or word == "-") and not self.is_hyphen(position)

    def closing(self, position: int) -> int:
        """The end of the brackets that open here; `position` itself if none do."""
        opener, depth = self.lower(position), 0
        if opener in _CLOSERS:
            for at in range(position, len(self)):
                depth += (self.words[at] == opener) - (self.words[at] == _CLOSERS[opener])
                if not depth:
                    return at + 1
        return position

    def opening(self, end: int) -> int:
        """The start of the brackets that close just before `end`; `end` itself if none do."""
        if self.lower(end - 1) in _CLOSERS.values():
            return next((at for at in range(end - 1) if self.closing(at) == end), end)
        return end

    def outside_brackets(self, start: int, end: int) -> Iterator[int]:
        while start < end:
            if (after := self.closing(start)) == start:
                yield start
            start = max(after, start + 1)

    def is_citation(self, brackets: range) -> bool:
        return bool(_CITATION.search(self.text_of(brackets)))

    def is_under(self, position: int, ancestor: int) -> bool:
        while position != ancestor and self.heads[position] != position:
            position = self.heads[position]
        return position == ancestor

    def subtree(self, head: int) -> range:
        inside = [at for at in range(len(self)) if self.is_under(at, head)]
        return range(inside[0], inside[-1] + 1)

    def phrase_start(self, end: int) -> int:
        """Back to the last comma, open bracket or conjunction that opens a clause."""
        while end > 0:
            if (opening := self.opening(end)) < end:
                end = opening
            elif self.is_break(end - 1) or self.words[end - 1] in _CLOSERS or self._marks(end - 1):
                break
            else:
                end -= 1
        return end

    def _marks(self, position: int) -> bool:
        return self.deps[position] == "mark" or self.lowers[position] in ("where", "but")

    def clause_end(self, start: int, verb: int | None = None) -> int:
        """Up to a semicolon, an unopened bracket, or a clause that is set beside the `verb`'s."""
        for at in self.outside_brackets(start, len(self)):
            word = self.lowers[at]
            if word in (";", "whereas") or word in _CLOSERS.values():
                return at
            if word == "," and self.lower(at + 1) in ("but", "while", "whereas", "so", "although"):
                return at
            # A footnote's number can hide the end of a sentence: "a unified way.1 Although".
            if FOOTNOTE.search(word):
                return at + 1
            if word in ("and", "but") and at > start + 3 and self._opens_clause(at, verb):
                return at
        return len(self)

    def _opens_clause(self, conjunction: int, verb: int | None) -> bool:
        return self.heads[conjunction] == verb and any(
            self.heads[at] == verb and self.deps[at] == "conj" and self.tags[at][0] in "VM"
            for at in range(conjunction, len(self))
        )

    def trimmed(self, span: range) -> range:
        """Without the punctuation, conjunctions and citations at its edges."""
        start, end = span.start, span.stop
        while start < end and (self.is_break(start) or self.tags[start] == "CC"):
            start += 1
        while start < end:
            opening = self.opening(end)
            if start < opening < end and self.is_citation(range(opening, end)):
                end = opening
            elif self._trails(end - 1):
                end -= 1
            else:
                break
        return range(start, end)

    def _trails(self, position: int) -> bool:
        word = self.lowers[position]
        is_last_quote = word in QUOTES and self.lower(position - 1) in (".", ",")
        return word in _TRAILING or word in _CLOSERS or is_last_quote

    def without_citations(self, span: range) -> list[range]:
        parts, start = [], span.start
        for at in span:
            end = self.closing(at)
            if start <= at < end <= span.stop and self.is_citation(range(at, end)):
                parts.append(range(start, at))
                start = end
        return [part for part in (*parts, range(start, span.stop)) if part]


def sentences_of(parsed: Parsed) -> Iterator[ParsedSentence]:
    names = parsed.name_list
    lowers = [name.casefold() for name in names]
    for text, (start, end) in zip(parsed.texts, pairwise(parsed.starts.tolist()), strict=True):
        words, lemmas, tags, deps, heads, offsets = (
            column[start:end].tolist()
            for column in (
                parsed.words, parsed.lemmas, parsed.tags, parsed.deps, parsed.heads, parsed.offsets
            )
        )  # fmt: skip
        yield ParsedSentence(
            text,
            [names[word] for word in words],
            [lowers[word] for word in words],
            [names[lemma] for lemma in lemmas],
            [names[tag] for tag in tags],
            [names[dep] for dep in deps],
            heads,
            offsets,
        )
