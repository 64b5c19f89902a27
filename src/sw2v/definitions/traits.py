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


def traits_of(span: Span, term: str, definition: str) -> dict[str, float]:
    words = definition.split()
    is_single = " " not in term
    return {
        "constant": 1,
        "introduced": max(span.introduced, _FLOOR),
        "defined": max(span.defined, _FLOOR),
        "sure start": span.start_chance,
        "sure end": span.end_chance,
        "length": math.log(min(len(words), _LONG) / _LONG),
        "great length": math.log(max(len(words), 2 * _LONG) / (2 * _LONG)),
        "opens with an article": span.opening_tag == "DT",
        "opens with a verb": span.opening_tag.startswith(("VB", "MD"))
        and span.opening_tag != "VBG",
        "stands before": span.definition is not None and span.definition < span.term,
        "is the sentence before": span.definition is None,
        "tells of particulars": bool(_PERSONAL.search(definition)),
        "names and numbers": sum(not word.islower() for word in words[1:]) / len(words),
        "proper noun": span.tags[-1].startswith("NNP"),
        "no noun": not span.tags[-1].startswith("NN"),
        "identifier": is_identifier(term),
        "common word": is_single * commonness(term),
        "common phrase": (not is_single) * commonness(term),
    }
