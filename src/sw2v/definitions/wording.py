"""The words of an entry, from the spans that the tagger marks."""

import re

from sw2v.definitions.acronyms import find_acronyms
from sw2v.definitions.tagger.tagging import Span
from sw2v.lexicon.english import STOP_WORDS

_SOFT_HYPHEN = re.compile("\xad ?")
_ASIDE = re.compile(
    r" ?\((?:(?:see|See|cf\.|(?:the )?(?:[Ff]ig(?:ure|\.)|[Tt]able|Section|Chapter))\b[^()]*"
    r"|[^()]*[A-Z][^()]*\b(?:19|20)\d\d[a-z]?\b[^()]*|)\)| ?\[\d[\d,; \u2013-]*\]"
)
"""Citations and cross-references."""
_OTHER_NAME = re.compile(
    r"[\"\u201d]?(?: \([^()]*\))?(?:, | \(| ?\u2014 ?)"
    r"(?:or |(?:or )?(?:also|sometimes|often|commonly) (?:called|known as|termed|referred to as) )"
    r"(?:simply )?(?:an? |the )?[\"\u201c]?"
    r"(?P<name>[\w-]+(?: [\w-]+){0,3})[\"\u201d]?[,)\u2014]"
)
_CONDITION = re.compile(r"\b(?:if|iff|whenever|provided(?: that)?),? $|^If $")
_POINTER = re.compile(r"(?:[Tt]his|[Tt]hese|[Tt]hat|[Ss]uch|[Ii]t|[Tt]hey)\b(?: \S+){0,3}")
_NAMING = re.compile(
    r"(?i)\b(?:this|these|that|such|it|they)\b.*\b(?:call(?:ed)?|as|termed|named|is|are)\b"
    r"(?: \S+)? \W?$"
)
"""As in "This is called", before a term that names what the last sentence told of."""
_CONNECTIVE = re.compile(
    r"^(?:(?:However|Thus|Therefore|Also|Finally|For example|In addition|In contrast), "
    r"|(?:Definition|DEFINITION)\b[\d. ]*(?:\([^()]*\))?[.:]? *(?=[A-Z]))"
)
_OPENS_ASIDE = re.compile(r"(?:[,(\u2014] ?(?:or )?|\b(?:which|that) (?:is|are) )$")
_MAIN_VERB = re.compile(r"(?:, |\u2014 ?)(?:is|are|was|were|can|will|must|has|have) ")
_UNFINISHED = re.compile(rf"(?:,[^,;]+)?{_MAIN_VERB.pattern}[^;]+")
"""The rest of a clause that an aside has interrupted."""
_PHRASE_OPENERS = ("DT", "NN", "JJ", "CD", "VBG", "TO", "PDT")
_DANGLING = frozenset(
    "it they this and or but the a an which that is are then e.g i.e".split()  # noqa: SIM905
)
_CLAUSE = re.compile(r"^(?:[Ii]f|[Ww]hen|[Hh]ow|[Ww]hy|[Ww]hat) | (?:is|are|was|has|can|must) ")
_SURE, _FEWEST_WORDS = 0.7, 4
_RELATIVE = re.compile(r"[\"\u201d]?(?: \([^()]*\))? ((?:that|which|who|whose) [^;]+)")
_NO_DEFINITION = re.compile(r"[\d.-]+\)|(?:you|us|see|and|but)\b")
_EDGES = " ,;:.\u2014\u2013-"
_NO_OPENERS = STOP_WORDS - {
    "in",
    "on",
    "off",
    "out",
    "over",
    "up",
    "down",
    "no",
    "other",
    "i",
    "us",
    "it",
    "who",
} | {"let", "see", "suppose"}


def unwrapped(text: str) -> str:
    return _SOFT_HYPHEN.sub("", " ".join(text.split()))


def is_clause(term: str) -> bool:
    return bool(_CLAUSE.search(term))


def is_wellformed(term: str) -> bool:
    """Whether these words could be a term: no variable, number, function word or broken phrase."""
    words = term.split()
    return (
        len(term) > 1
        and not is_clause(term)
        and any(character.isalpha() for character in re.sub(r"\$.*?\$", "", term))
        and (term[0].isalnum() or term[0] in "_$\\")
        and not re.search(
            r"[,;:()\[\]=<>\"\u201c\u201d\u2014]| \.|^\d+\.\d|^(?:Table|Figure) \S*\d",
            re.sub(r"\$.*?\$", "", term),
        )
        and not (words[0].lower() in _NO_OPENERS and not words[0][1:].isupper())
        and not (
            words[-1].lower() in STOP_WORDS
            and (len(words) == 1 or words[-1].islower())
            and not term.isupper()
        )
    )


def other_names(text: str, span: Span) -> tuple[str, ...]:
    """The acronym or long form beside the term, and a name that the sentence gives it too."""
    names = [
        text[slice(*other)]
        for pair in (find_acronyms(text) if "(" in text else ())
        for own, other in (pair, pair[::-1])
        if own[1] == span.term[1] and own[0] >= span.term[0]
    ]
    named = _OTHER_NAME.match(text, span.term[1])
    if (
        named
        and span.definition
        and span.definition[0] >= named.end()
        and is_wellformed(named["name"])
    ):
        names.append(named["name"])
    return tuple(names)


def marked_words(text: str, span: Span, before: str) -> str:
    """What the tagger takes for the definition. `before` is the paragraph's last sentence."""
    if _points_back(text, span):
        names_it = _NAMING.search(text, 0, span.term[0])
        return tidy(_CONNECTIVE.sub("", before, count=1)) if names_it else ""
    assert span.definition is not None
    start, end = span.definition
    if end < span.term[0]:
        rest = _RELATIVE.match(text, span.term[1])
        if rest and " is " not in text[end : span.term[0]]:
            return tidy(f"{text[start:end]} {rest[1]}")  # a parser called Quill that reads laws
    elif _OPENS_ASIDE.search(text, 0, start):
        end = rest.start() if (rest := _MAIN_VERB.search(text, start, end)) else end
    elif rest := _UNFINISHED.match(text, end):
        end = rest.end()
    if _NO_DEFINITION.match(text, start):
        return ""
    return tidy(text[start : end + (text[end : end + 1] in ('"', "\u201d", ")"))])


def definition_of(text: str, span: Span, marked: str) -> str:
    """The marked words if they are surely a phrase that stands alone, else their whole clause.

    "performs a calculation" and "if it is finite" make no sense without what they are said of.
    """
    if _points_back(text, span) or (
        span.opening_tag.startswith(_PHRASE_OPENERS)
        and span.start_chance >= _SURE
        and len(marked.split()) >= _FEWEST_WORDS
        and not _is_condition(text, span)
        and marked.rpartition(" ")[2] not in _DANGLING
    ):
        return marked
    assert span.definition is not None
    first, last = min(*span.term, *span.definition), max(*span.term, *span.definition)
    clause = text[text.rfind(";", 0, first) + 1 : last] + text[last:].partition(";")[0]
    return tidy(_CONNECTIVE.sub("", clause.strip(), count=1))


def _is_condition(text: str, span: Span) -> bool:
    return span.definition is not None and bool(_CONDITION.search(text, 0, span.definition[0]))


def _points_back(text: str, span: Span) -> bool:
    return span.definition is None or bool(_POINTER.fullmatch(text, *span.definition))


def tidy(definition: str) -> str:
    """Without citations, and without a bracket or quotation mark whose partner lies outside."""
    definition = _ASIDE.sub("", definition)
    if definition.count("(") > definition.count(")"):
        definition = definition[: definition.rindex("(")]
    elif definition.count("(") < definition.count(")"):
        definition = definition[: definition.rindex(")")]
    for opener, closer in ("\u201c\u201d", '""'):
        if (definition.count(opener) + definition.count(closer) * (opener != closer)) % 2:
            definition = definition.replace(opener, "").replace(closer, "")
    return definition.strip(_EDGES)
