"""Cutting a term out of a phrase, and telling it from junk such as "this paper"."""

import re
from typing import NamedTuple

from sw2v.definitions.spans.acronyms import SHORT, abbreviates
from sw2v.definitions.spans.sentence import FINITE, QUOTES, ParsedSentence
from sw2v.lexicon.english import STOP_WORDS

MAX_WORDS = 6


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("a an the")
POINTERS = word_set(
    """this these those our my your his her its their such other another former latter following
    above below previous preceding next same last first second third fourth fifth final only main
    overall resulting proposed remaining corresponding said respective aforementioned own"""
)
"""Words that pick something out of the text around them."""
_QUANTIFIERS = word_set(
    """one two three four five six seven eight nine ten many much several few various certain
    most more less least best better worst worse good bad important interesting possible obvious
    different similar typical current existing recent further additional particular major key
    biggest largest simplest easiest likely usual whole entire actual original given present"""
)
GENERIC = word_set(
    """paper article chapter section book report study work thesis document page table figure fig
    example appendix equation step result answer question reason problem issue goal aim purpose
    objective idea approach method technique system model algorithm task solution thing way point
    fact case difference advantage disadvantage drawback benefit contribution motivation intuition
    assumption conclusion outcome effect consequence exception alternative explanation possibility
    challenge difficulty limitation observation finding experiment evaluation analysis input output
    number value score part rest end focus key trick truth situation story film movie plot man
    woman people person author reader user everyone everything nothing nobody none someone anyone
    today yesterday tomorrow year time day note data information process procedure baseline feature
    performance use term word name definition type kind form set list total detail right left
    research project program tool framework strategy hypothesis option choice error property
    theorem lemma criterion proof rule condition proposition corollary warning"""
)
"""Nouns that name no concept when they stand alone."""
_RELATIONAL = word_set(
    """paper section example result reason goal aim purpose objective idea advantage disadvantage
    drawback benefit contribution motivation intuition consequence exception difference
    limitation finding part rest focus use type kind number aspect majority lack"""
)
_DEFINABLE = word_set(
    "model algorithm system process hypothesis theorem lemma baseline program feature set list word"
)
_CLASSIFYING = word_set("first second third major")
"""With "A", a sentence may define these after all: "A model is ...", "A major chord is ..."."""
_LEAD_INS = word_set(
    "term word phrase name expression notion concept task problem process idea technique field"
)
_HEADINGS = word_set("Introduction Overview")
_ALIAS_CUE = re.compile(
    r"(?:(?:or|also|often|sometimes|commonly|simply|just|more|hereafter|henceforth|aka|a\.k\.a\.?"
    r"|known as|called|named|termed|referred to as|abbreviated(?: as| to)?) )+"
)
_PLAIN = re.compile(r"[^\W_]+(?:(?:[ /&'\u2019\u2010\u2011\u2013.-]|' |\. )[^\W_]+)*[+#.]{0,2}")
_SIGNIFICANT = re.compile(r"[^\W\d_]|[+#]")
_NUMBERED = re.compile(r"\d[\d.]*(?: |[A-Z][a-z])")
"""A count, a section's number or a footnote's mark."""
_NOMINAL = ("NN", "JJ", "VBG", "VBN", "CD", "FW", "AFX", "POS", "XX", "ADD", "SYM")


class Term(NamedTuple):
    span: range
    article: str
    aliases: tuple[range, ...] = ()
    is_marked: bool = False
    """In quotes, or announced as in "the term X"."""


def term_before(tokens: ParsedSentence, end: int) -> tuple[Term, int] | None:
    """The term that fills the phrase up to `end`, and where that phrase starts."""
    aliases: list[range] = []
    if tokens.lower(end - 1) == ",":
        # An aside between commas: "A lexicon, or dictionary, is ...".
        aside = tokens.phrase_start(end - 1)
        if tokens.lower(aside - 1) != ",":
            return None
        aliases += _aliases_in(tokens, range(aside, end - 1), None)
        end = aside - 1
    start = tokens.phrase_start(end)
    term = term_in(tokens, range(start, end))
    return term and (term._replace(aliases=(*term.aliases, *aliases)), start)


def term_after(tokens: ParsedSentence, start: int) -> tuple[Term, int] | None:
    """The term that begins at `start`, and where it ends with its brackets."""
    end = start + (tokens.lower(start) in ARTICLES)
    if tokens.lower(end) in QUOTES:
        closers = (at for at in range(end + 2, len(tokens)) if tokens.words[at] in QUOTES)
        end = next(closers, end) + 1
    else:
        first = end
        while end < len(tokens) and (end == first or _continues(tokens, end)):
            end += 1
        while end > first + 1 and tokens.tags[end - 1] in ("VBN", "JJ", "CD"):
            if tokens.is_hyphen(end - 2) or not tokens.words[end - 1].islower():
                break
            end -= 1
    while tokens.closing(end) > end:
        end = tokens.closing(end)
    term = term_in(tokens, range(start, end))
    return term and (term, end)


def _continues(tokens: ParsedSentence, position: int) -> bool:
    if tokens.is_hyphen(position) or tokens.is_hyphen(position - 1):
        return True
    if tokens.tags[position] in ("VBG", "VBN") and tokens.deps[position] in ("acl", "advcl"):
        return False
    if tokens.words[position] == "of":
        return tokens.words[position - 1].istitle() and tokens.tag(position + 1) == "NNP"
    return tokens.words[position][0].isalnum() and (
        tokens.tags[position].startswith(_NOMINAL) or tokens.is_hyphen(position + 1)
    )


def term_in(tokens: ParsedSentence, phrase: range) -> Term | None:
    """The phrase without its article, quotes, lead-in and brackets, which may hold aliases."""
    start, end = phrase.start, phrase.stop
    asides = []
    while start < (opening := tokens.opening(end)) < end:
        asides.append(range(opening + 1, end - 1))
        end = opening
    while start < end and (tokens.tags[start] == "CC" or not tokens.words[start][0].isalnum()):
        if tokens.words[start] in QUOTES:
            break
        start += 1
    # A heading that a PDF or a careless export ran into its first sentence.
    if (
        start + 1 < end
        and tokens.words[start] in _HEADINGS
        and tokens.words[start + 1][0].isupper()
    ):
        start += 1
    article = tokens.lowers[start] if start + 1 < end and tokens.lowers[start] in ARTICLES else ""
    start += bool(article)
    is_marked = False
    if article == "the" and tokens.lowers[start] in _LEAD_INS and start + 1 < end:
        if tokens.lowers[start + 1] == "of":
            start, article = start + 2, ""
            start += tokens.lower(start) in ARTICLES
        elif tokens.lowers[start] in ("term", "word", "phrase", "name", "expression"):
            is_quoted = tokens.words[start + 1] in QUOTES
            if is_quoted or tokens.lowers[start] == "term":
                start, article, is_marked = start + 1, "", True
    while start < end and tokens.words[start] in QUOTES:
        start, is_marked = start + 1, True
    while start < end and (tokens.words[end - 1] in QUOTES or tokens.words[end - 1] in ".,"):
        end -= 1
    span = range(start, end)
    if "or" in (words := tokens.lowers[start:end]):
        middle = start + words.index("or")
        span = range(start, middle)
        asides.append(range(middle, end))
    # A variable after the term: "a context-free grammar G".
    if len(span) > 1 and article in ("a", "an") and len(tokens.words[span[-1]]) == 1:
        span = span[:-1]
    if not span:
        return None
    aliases = tuple(alias for aside in asides for alias in _aliases_in(tokens, aside, span))
    return Term(span, article, aliases, is_marked)


def _aliases_in(tokens: ParsedSentence, aside: range, term: range | None) -> list[range]:
    end = next((at for at in aside if tokens.words[at] in ",;"), aside.stop)
    text = tokens.text_of(range(aside.start, end))
    if cue := _ALIAS_CUE.match(text):
        start = aside.start + len(cue[0].split())
        alias = term_in(tokens, range(start, end))
        return [alias.span] if alias and not is_junk(tokens, alias) else []
    name = tokens.text_of(term) if term else ""
    is_short = re.fullmatch(SHORT, text) and (not name or text[0].lower() == name[0].lower())
    return [range(aside.start, end)] if is_short or (name and abbreviates(name, text)) else []


def is_junk(tokens: ParsedSentence, term: Term) -> bool:
    """Whether the phrase is a pronoun, a variable, a clause, or points into the text."""
    text = tokens.text_of(term.span)
    if not _PLAIN.fullmatch(text) or len(text.split()) > MAX_WORDS:
        return True
    if len(_SIGNIFICANT.findall(text)) < (2 if text.isupper() else 3) or _NUMBERED.match(text):
        return True
    # The parts of "part-of-speech" or "first-order" are not judged one by one.
    free = [
        at
        for at in term.span
        if not any(tokens.is_hyphen(near) for near in (at - 1, at, at + 1))
    ]  # fmt: skip
    first, last = term.span[0], term.span[-1]
    for at in free:
        word, tag = tokens.lowers[at], tokens.tags[at]
        if re.fullmatch(SHORT, tokens.words[at]) and not tokens.text.isupper():
            continue
        is_link = first < at < last and (
            word == "of" or (word in ("and", "for", "the") and _is_title(tokens, term))
        )
        if word in STOP_WORDS and tag != "POS" and not is_link:
            return True
        is_verb = tag in FINITE and tokens.deps[at] in ("ROOT", "relcl")
        if tag in ("PRP", "MD", "WRB") or (is_verb and tokens.lower(at + 1) != ":"):
            return True
    if term.article in ("a", "an") and first == 1:
        is_plain = tokens.lemmas[last] not in GENERIC | _RELATIONAL
        if text in _DEFINABLE or (
            tokens.lowers[first] in _CLASSIFYING and first < last and is_plain
        ):
            return False
    if first in free and tokens.lowers[first] in POINTERS | _QUANTIFIERS:
        return not (len(term.span) > 1 and (term.aliases or _is_title(tokens, term)))
    if last in free and (tokens.tags[last] == "RB" or tokens.words[last].isdigit()):
        return tokens.tags[last] == "RB" or tokens.lemmas[first] in GENERIC
    if len(term.span) == 1:
        return tokens.lemmas[first] in GENERIC and not (term.is_marked or text.isupper())
    if "of" in tokens.lowers[first:last]:
        return tokens.lemmas[tokens.lowers.index("of", first) - 1] in GENERIC | _RELATIONAL
    return tokens.lemmas[last] in _RELATIONAL - {"type", "number", "objective"} and text.islower()


def _is_title(tokens: ParsedSentence, term: Term) -> bool:
    """Whether capitals or an alias mark the words as one name: "Bank of the West"."""
    words = [tokens.words[at] for at in term.span]
    return all(not word.islower() for word in words if word not in STOP_WORDS) or bool(term.aliases)
