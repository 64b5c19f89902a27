"""The ways in which a sentence ties a term to its definition.

Cue words place the boundaries and the parse only vets them, since it errs often on jargon.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from sw2v.definitions.spans.sentence import FINITE, QUOTES, ParsedSentence
from sw2v.definitions.spans.terms import (
    ARTICLES,
    Term,
    is_junk,
    term_after,
    term_before,
    term_in,
)
from sw2v.lexicon.english import STOP_WORDS

MAX_TOKENS = 200
"""A longer "sentence" is a table or a list. It has no spans."""

_ADVERBS = (
    r"(?:(?:also|often|usually|commonly|generally|typically|sometimes|simply|formally|informally"
    r"|broadly|loosely|collectively|essentially|basically|traditionally|widely|just|then|thus"
    r"|therefore|here|now|more|better|roughly) )*"
)
_BE = rf"(?:is|are|(?:can|may|will) {_ADVERBS}be) {_ADVERBS}"
_NAMED = r"(?:called|termed|named|dubbed|known as|referred to as)"


class Span(NamedTuple):
    """A term and its definition, as token positions."""

    pattern: str
    term: Term
    definition: tuple[range, ...]
    """In two parts where it surrounds the term: "a parser, called X, that ..."."""


Matcher = Callable[[ParsedSentence, int, int], tuple[Term, list[range]] | None]
"""Takes the sentence and its cue's start and end."""


def _subject_first(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X refers to Y."""
    if tokens.lower(start - 1) == "which":
        if tokens.lower(start - 2) != ",":
            return None
        term = _noun_phrase_before(tokens, start - 2)
        return term and (term, [range(end, _aside_end(tokens, end))])
    if not (found := term_before(tokens, start)):
        return None
    verbs = (at for at in range(start, end) if tokens.deps[at] in ("ROOT", "ccomp", "conj"))
    return found[0], [range(end, tokens.clause_end(end, next(verbs, start)))]


def _copula(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X is a Y."""
    if tokens.lower(end) not in (*ARTICLES, "any", "one", "when", "someone", "something"):
        nouns = (at for at in range(end, len(tokens)) if tokens.tags[at].startswith("NN"))
        is_noun = any(tokens.deps[at] == "attr" and tokens.heads[at] == start for at in nouns)
        if not is_noun or tokens.tag(end) in ("RB", "IN", "TO"):
            return None
    return _subject_first(tokens, start, end)


def _function(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X aims to Y: the verb is part of the definition."""
    found = _subject_first(tokens, start, end)
    if not found or tokens.tag(start + 1) in FINITE:
        return None
    return found[0], [range(start, found[1][0].stop)]


def _relative(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X, which does Y; X, in which Y."""
    term = _noun_phrase_before(tokens, start)
    first = end if tokens.lowers[start + 1] == "which" else start + 1
    return term and (term, [range(first, _aside_end(tokens, first))])


def _bare_apposition(
    tokens: ParsedSentence, start: int, end: int
) -> tuple[Term, list[range]] | None:
    """X, things that Y. Without an article, only the parse tells this from a list."""
    heads = (at for at in range(end, min(end + 4, len(tokens))) if tokens.deps[at] == "appos")
    head = next(heads, None)
    if head is None or tokens.heads[head] != start - 1 or len(tokens.subtree(head)) < 4:
        return None
    return None if tokens.tags[head] not in ("NN", "NNS") else _apposition(tokens, start, end)


def _statement(tokens: ParsedSentence) -> Span | None:
    """X does Y: the last resort, for a sentence without any cue."""
    verb = start = tokens.deps.index("ROOT")
    if tokens.lemmas[verb] == "be" or not tokens.tags[verb].startswith("VB"):
        return None
    while start and tokens.deps[start - 1].startswith(("aux", "advmod")):
        start -= 1
    found = _function(tokens, start, verb + 1) if start > 0 else None
    return found and _span("statement", tokens, *found)


def _goal(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """The goal of X is to Y."""
    found = term_after(tokens, end)
    if not found or tokens.lowers[found[1] : found[1] + 2] != ["is", "to"]:
        return None
    return found[0], [range(found[1] + 1, tokens.clause_end(found[1] + 1, found[1]))]


def _we_define(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """We define X as Y; by X we mean Y; we use the term X to denote Y."""
    for at in tokens.outside_brackets(end + 1, min(len(tokens), end + 14)):
        if link := _LINK.match(" ".join(tokens.lowers[at : at + 4]) + " "):
            term, after = term_in(tokens, range(end, at)), at + link[0].count(" ")
            return term and (term, [range(after, tokens.clause_end(after, end - 1))])
    return None


_LINK = re.compile(r"(?:as(?! follows)|to be|(?:, )?(?:we|i) mean|to (?:refer to|denote|mean)) ")


def _is_called(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """Y is called X."""
    if tokens.lower(start - 1) in ("which", "that", "what"):
        return _called(tokens, start - 1, end)
    if not (found := term_after(tokens, end)):
        return None
    verb = next(at for at in reversed(range(start, end)) if tokens.tags[at] not in ("IN", "RP"))
    if tokens.deps[verb] == "conj":
        verb = tokens.heads[verb]
    subjects = [
        at for at in range(start) if tokens.heads[at] == verb and "subj" in tokens.deps[at]
    ]  # fmt: skip
    first = tokens.subtree(subjects[0]).start if subjects else 0
    if tokens.lowers[0] in ("when", "if") and tokens.lowers[first:start] in (["it"], ["this"]):
        return found[0], [range(first)]
    if tokens.lowers[first] in ("that", "which", "and"):
        first = tokens.phrase_start(first - (tokens.lower(first - 1) == ","))
    return _with_alias(tokens, *found), [range(first, start)]


def _called(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """A Y called X that Z."""
    found = term_after(tokens, end)
    last = start - 1 - (tokens.lower(start - 1) in (",", "("))
    if not found or last < 0 or tokens.tags[last] in (*FINITE, "PRP", "VB", "CC", "WDT", "WP"):
        return None
    term, after = found
    # As in "named entity" and "so-called expert", these only modify a common noun.
    if tokens.words[end - 1] == "named" and tokens.text_of(term.span).islower():
        return None
    if not tokens.words[end - 1].islower() or tokens.lowers[last] in ("so", "-"):
        return None
    parts = [range(_described_from(tokens, last), last + 1)]
    after += tokens.lower(after) in (",", ")")
    if tokens.lower(after) in ("that", "which", "for", "where", "whose", "to"):
        parts.append(range(after, tokens.clause_end(after)))
    return _with_alias(tokens, *found), parts


def _we_call(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """We call Y X; we refer to Y as X; Y, which we call X."""
    start -= tokens.lower(start - 1) in ("which", "that")
    is_relative = tokens.lower(start) != "we" or tokens.lower(start - 1) == ","
    if is_relative and (found := _called(tokens, start, end + (tokens.lower(end) == "as"))):
        return found
    stop = tokens.trimmed(range(end, tokens.clause_end(end))).stop
    for at in reversed(list(tokens.outside_brackets(end + 1, stop))):
        if tokens.lowers[at] == "as" and (named := term_after(tokens, at + 1)):
            return named[0], [range(end, at)]
        opens = tokens.lowers[at] in ARTICLES or (tokens.words[at] in QUOTES and at < stop - 2)
        if opens and tokens.tags[at - 1] != "IN" and tokens.lower(end - 1) != "to":
            named = term_after(tokens, at)
            return named and (named[0], [range(end, at)])
    return None


def _apposition(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X, a Y, ...; X, that is, Y."""
    term = _noun_phrase_before(tokens, start)
    if not term or end == len(tokens):
        return None
    if tokens.lowers[end] in ARTICLES and end == start + 1 and tokens.words[start] != "(":
        head = _head_after_article(tokens, end)
        # Otherwise the comma ends an opening phrase, or stands in a list.
        may_be_list = tokens.deps[head] == "conj" or term.article in ("a", "an")
        if "subj" in tokens.deps[head] or (may_be_list and _is_list(tokens, end)):
            return None
    return term, [range(end, _aside_end(tokens, end))]


def _is_list(tokens: ParsedSentence, start: int) -> bool:
    return any(
        tokens.tags[at] == "CC"
        and (tokens.lower(at + 1) in ARTICLES or tokens.words[at - 1] == ",")
        for at in range(start, len(tokens))
    )


def _heading(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X: a Y, as glossaries and titles have it."""
    if not tokens.is_break(start) or tokens.phrase_start(start) > 1:
        return None
    # A whole clause after a heading says something about it, and defines nothing.
    if "subj" in tokens.deps[_head_after_article(tokens, end)]:
        return None
    term = term_in(tokens, range(start))
    return term and (term, [range(end, _aside_end(tokens, end))])


def _bare_heading(tokens: ParsedSentence, start: int, end: int) -> tuple[Term, list[range]] | None:
    """X: things that Y."""
    is_phrase = tokens.tag(end).startswith(("NN", "JJ")) and all(
        tokens.deps[at] in ("relcl", "aux", "auxpass", "acl")
        for at in range(end, len(tokens))
        if tokens.tags[at] in FINITE
    )
    return _heading(tokens, start, end) if is_phrase and len(tokens) - end > 4 else None


def _head_after_article(tokens: ParsedSentence, article: int) -> int:
    head = tokens.heads[article]
    while tokens.deps[head] in ("amod", "compound", "nmod"):
        head = tokens.heads[head]
    return head


def _noun_phrase_before(tokens: ParsedSentence, end: int) -> Term | None:
    start = end
    while 0 < tokens.opening(start) < start:
        start = tokens.opening(start)
    last = start - 1
    if tokens.lower(last) in QUOTES:
        start = next((at for at in reversed(range(last)) if tokens.words[at] in QUOTES), last)
    else:
        start = last
        while start > 0 and (
            tokens.is_hyphen(start - 1)
            or tokens.is_hyphen(start)
            or tokens.tags[start - 1].startswith(("NN", "JJ"))
            or (tokens.deps[start - 1] in ("amod", "compound") and tokens.heads[start - 1] <= last)
        ):
            start -= 1
        # "the statistical parser MaltParser" names only MaltParser.
        if start < last and tokens.words[last - 1].islower() and not tokens.words[last].islower():
            start = start if tokens.is_hyphen(last - 1) else last
    if start < 0 or tokens.tags[last][0] in "RIDWP":
        return None
    return term_in(tokens, range(start - (tokens.lower(start - 1) in ARTICLES), end))


def _aside_end(tokens: ParsedSentence, start: int) -> int:
    """An aside that follows a subject stops at the comma before the subject's verb."""
    end = tokens.clause_end(start)
    for at in tokens.outside_brackets(start + 1, end):
        if tokens.is_break(at):
            after = at + 1 + (tokens.tag(at + 1) == "RB")
            if tokens.tag(after) in FINITE or tokens.lower(after) in ("we", "it", "they"):
                return at
            is_set_beside = tokens.tag(after) in ("CC", "TO", "IN") and at > start + 2
            if is_set_beside and tokens.heads[after] < start:
                return at
    return end


def _described_from(tokens: ParsedSentence, last: int) -> int:
    """The start of the noun phrase that ends at `last`, with its prepositions and clauses."""
    start, at = last, last
    while True:
        if tokens.tags[at].startswith("NN"):
            start = min(start, tokens.subtree(at).start)
            if tokens.deps[at] in ("dobj", "attr", "nsubj") and tokens.deps[tokens.heads[at]] in (
                "ROOT", "ccomp", "advcl",
            ):  # fmt: skip
                break
        if tokens.heads[at] == at:
            break
        at = tokens.heads[at]
    return start


def _with_alias(tokens: ParsedSentence, term: Term, end: int) -> Term:
    end += tokens.lower(end) == ","
    alias = term_after(tokens, end + 1) if tokens.lower(end) == "or" else None
    if alias and not is_junk(tokens, alias[0]):
        return term._replace(aliases=(*term.aliases, alias[0].span))
    return term


_PATTERNS: list[tuple[str, str, Matcher]] = [
    ("defined", rf"{_BE}(?:defined|understood) {_ADVERBS}(?:as(?! follows)|to be)", _subject_first),
    (
        "defined",
        rf"{_ADVERBS}(?:(?<!to )refers? to(?! as)|is used to (?:refer to|denote|describe)"
        r"|is (?:the|a) (?:name|term) (?:given to|for)|stands? for|is short for)",
        _subject_first,
    ),
    ("means", r"means(?! (?:of|that|to|for|by) )|meant(?! to )|denotes|describes", _subject_first),
    ("defined", r"(?:defines?|defined|by(?= .* (?:we|i) mean )|use(?= the term ))", _we_define),
    ("called", rf"(?:{_BE}|(?:was|were|became|becomes?) {_ADVERBS}){_NAMED}", _is_called),
    ("called", rf"we (?:will |shall )?{_ADVERBS}(?:call|term|dub|refer to)", _we_call),
    ("named", rf"{_ADVERBS}{_NAMED}", _called),
    ("copula", rf"(?:is|are) {_ADVERBS}", _copula),
    ("function", r"(?:goal|aim|task|purpose|objective) (?:of|in)", _goal),
    (
        "function",
        r"aims? (?:to|at)|seeks? to|attempts to|consists? (?:of|in)|involves|deals with|measures"
        r"|(?:is|are) concerned with|states that|occurs? when|happens when",
        _function,
    ),
    ("gloss", r"[,(] (?:i\.e\.?|i\.e \.|that is ,|defined as|meaning)(?: ,)?", _apposition),
    ("gloss", r", or(?= \S+ (?:\S+ )?(?:of|that|in which) )", _apposition),
    ("heading", r"(?::|--?|\u2013|\u2014)(?= (?:an?|the|any) )", _heading),
    ("heading", r":|--?|\u2013|\u2014", _bare_heading),
    ("apposition", r"(?:[,:(\u2013\u2014]|--?)(?= (?:an?|the) )", _apposition),
    ("apposition", r"[,:\u2013\u2014]|--", _bare_apposition),
    ("relative", r", (?:which|in which|whereby|wherein)", _relative),
]
_CUES = [
    (name, re.compile(rf"(?<!\S)(?:{cue})(?:(?<= )| )"), matcher)
    for name, cue, matcher in _PATTERNS
]


def find_spans(tokens: ParsedSentence) -> list[Span]:
    """Every term that the sentence seems to define, once each. Junk terms are left out."""
    if len(tokens) > MAX_TOKENS:
        return []
    line = " ".join(tokens.lowers) + " "
    spans: dict[range, Span] = {}
    used: set[int] = set()
    for pattern, cue, matcher in _CUES:
        for match in cue.finditer(line):
            start, end = line.count(" ", 0, match.start()), line.count(" ", 0, match.end())
            if used.intersection(range(start, end)) or tokens.is_hyphen(start):
                continue
            if not (found := matcher(tokens, start, end)):
                continue
            used.update(range(start, end))
            if span := _span(pattern, tokens, *found):
                spans.setdefault(span.term.span, span)
    aliases = {alias for span in spans.values() for alias in span.term.aliases}
    kept = [span for span in spans.values() if span.term.span not in aliases]
    return kept or list(filter(None, [_statement(tokens)]))


def _span(pattern: str, tokens: ParsedSentence, term: Term, parts: list[range]) -> Span | None:
    definition = tuple(filter(None, map(tokens.trimmed, parts)))
    says_something = any(
        len(tokens.words[at]) > 2 and tokens.lowers[at] not in STOP_WORDS
        for part in definition
        for at in part
    )
    is_real = says_something and not is_junk(tokens, term)
    if pattern == "means" and term.is_marked:  # as contracts have it: "Affiliate" means ...
        pattern = "defined"
    return Span(pattern, term, definition) if is_real else None
