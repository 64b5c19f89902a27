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
_LABEL = re.compile(r"(?:Definition|DEFINITION)\b[\d. ]*(?:\([^()]*\))?[.:]? *(?=[A-Z])")
_POINTER = re.compile(r"(?:[Tt]his|[Tt]hese|[Tt]hat|[Ss]uch|[Ii]t|[Tt]hey)\b(?: \S+){0,3}")
_NAMING = re.compile(
    r"(?i)\b(?:this|these|that|such|it|they)\b.*\b(?:call(?:ed)?|as|termed|named|is|are)\b"
    r"(?: \S+)? \W?$"
)
"""As in "This is called", before a term that names what the last sentence told of."""
_CONNECTIVE = re.compile(
    r"(?:However|Thus|Therefore|Also|Finally|For example|In addition|In contrast), "
)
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


def is_wellformed(term: str) -> bool:
    """Whether these words could be a term: no variable, number, function word or broken phrase."""
    words = term.split()
    return (
        len(term) > 1
        and any(character.isalpha() for character in re.sub(r"\$.*?\$", "", term))
        and (term[0].isalnum() or term[0] in "_$\\")
        and not re.search(
            r"[,;:()\[\]=<>\"\u201c\u201d\u2014]| \.|^\d+\.\d", re.sub(r"\$.*?\$", "", term)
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


def definition_of(text: str, span: Span, before: str) -> str:
    """`before` is the paragraph's previous sentence, if it has one."""
    if span.definition is None or _POINTER.fullmatch(text, *span.definition):
        names_it = _NAMING.search(text, 0, span.term[0])
        return tidy(_CONNECTIVE.sub("", before, count=1)) if names_it else ""
    start, end = span.definition
    if _CONDITION.search(text[:start]):
        # A condition makes no sense without what it is said of.
        label = _LABEL.match(text)
        return tidy(text[label.end() if label else 0 : max(end, span.term[1])])
    if (
        end < span.term[0]
        and (rest := _RELATIVE.match(text, span.term[1]))
        and " is " not in text[end : span.term[0]]
    ):
        return tidy(f"{text[start:end]} {rest[1]}")  # a parser called Quill that reads contracts
    if _NO_DEFINITION.match(text, start):
        return ""
    return tidy(text[start : end + (text[end : end + 1] in ('"', "\u201d", ")"))])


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
