"""What is weighed, besides the tagger's own odds, to judge whether a definition is sound."""

import math
import re

from sw2v.definitions.tagger.tagging import Span
from sw2v.definitions.tagger.words import UNKNOWN, vocabulary

_PERSONAL = re.compile(
    r"\b(?:I|[Ww]e|[Oo]ur|my|[Hh]e|[Ss]he|his|her|said|was|were|had|this|these|here)\b"
)
_IDENTIFIER = re.compile(
    r"_|[a-z][.][a-z]|\b[A-Z]?[a-z]{2,}[A-Z][a-z]|[A-Z]{2}[a-z]{3}|[a-z]\d[a-z]"
)
_RESTRICTION = re.compile(r"(?<!,) (?:that|which|who|whose|when|where|used|for \w+ing) ")
_JUDGEMENT = re.compile(
    r"\b(?:most|best|largest|only|very|not|no|another|also|still|just|like|important|good|great"
    r"|bad|major|similar|different|example|following|above|below)\b"
)
_PASSING = frozenset(
    """new old actual additional separate available particular specific first second third last
    next previous main only whole entire given final original possible""".split()  # noqa: SIM905
)
"""Words that pick out a thing in passing, and seldom open a term."""
_FLOOR = -8.0
_LONG = 14


def is_identifier(term: str) -> bool:
    return bool(_IDENTIFIER.search(term))


def commonness(term: str) -> float:
    """From 0 to about 2: how usual the term's rarest word is in general text."""
    words = vocabulary()
    rates = (
        words.per_million[words.ids.get(word, UNKNOWN)] * (word in words.ids)
        for word in term.lower().split()
    )
    return math.log10(1 + min(rates) / 3)


def traits_of(text: str, span: Span, definition: str) -> dict[str, float]:
    """`definition` has the words that the tagger marks in the sentence `text`."""
    term, words = text[slice(*span.term)], definition.split()
    before = text[: span.term[0]].lower().split()[-1:]
    is_single = " " not in term
    # In "each table is a ...", an everyday word is meant as a term.
    is_meant = span.is_marked or (before in (["a"], ["an"], ["each"]) and span.opening_tag == "DT")
    return {
        "constant": 1,
        "introduced": max(span.introduced, _FLOOR),
        "defined": max(span.defined, _FLOOR),
        "sure start": span.start_chance,
        "length": math.log(min(len(words), _LONG) / _LONG),
        "great length": math.log(max(len(words), 2 * _LONG) / (2 * _LONG)),
        "opens with an article": span.opening_tag == "DT",
        "opens with a verb": span.opening_tag in ("VBZ", "VBP", "VB"),
        "opens with a participle or modal": span.opening_tag in ("VBN", "VBD", "MD"),
        "has a restriction": bool(_RESTRICTION.search(definition)),
        "judges": bool(_JUDGEMENT.search(definition)),
        "opens the sentence": span.term[0] <= len("The "),
        "follows the": before == ["the"],
        "has a passing word": (" " in term and span.tags[0] in ("VBN", "VBD", "JJR", "JJS", "CD"))
        or term.partition(" ")[0].lower() in _PASSING,
        "stands before": span.definition is not None and span.definition < span.term,
        "is the sentence before": span.definition is None,
        "tells of particulars": bool(_PERSONAL.search(definition)),
        "names and numbers": sum(not word.islower() for word in words[1:]) / len(words),
        "proper noun": span.tags[-1].startswith("NNP"),
        "no noun": not span.tags[-1].startswith("NN"),
        "identifier": is_identifier(term),
        "common word": (is_single and not (term.isupper() or is_meant)) * commonness(term),
        "common phrase": (not is_single) * commonness(term),
    }
