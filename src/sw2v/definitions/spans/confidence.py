"""How likely a span is to be a real term with a real definition, judged by its sentence alone.

The extractor says whether a sentence looks like a definition. It cannot tell "parsing is a hard
task" from "parsing is the task of finding a tree", nor which of its phrases is the term.
"""

import math
import re

from sw2v.definitions.spans.patterns import Span
from sw2v.definitions.spans.sentence import FINITE, ParsedSentence
from sw2v.definitions.spans.terms import GENERIC, word_set
from sw2v.lexicon.english import STOP_WORDS

_PRAISE = word_set(
    """important challenging fundamental crucial essential key popular difficult hard critical
    vital useful valuable promising powerful effective good great best better bad worst excellent
    major main central core basic common active hot interesting attractive successful significant
    necessary indispensable integral prominent serious big huge real very most more less much
    quite relatively widely well long emerging growing natural simple easy ideal perfect obvious
    suitable reasonable strong poor nice wonderful true only first second largest primary standard
    ubiquitous pervasive frequent expensive costly tedious complex trivial open recent classic
    convenient appropriate viable competitive rich invaluable influential dominant"""
)
_PUBLICITY = word_set(
    """important importance challenging fundamental crucial essential popular popularity vital
    useful valuable promising successful successfully success widely extensively outstanding
    lately recently decade year many numerous application benefit improve achieve attract receive
    gain prove show become play because despite although especially interest community
    performance difficult critical trivial"""
)
"""Words that tell how a thing is regarded, and not what it is."""
_VAGUE_GENERA = word_set(
    """one example result reason case part step issue challenge key lot bit thing matter factor
    way choice candidate source cause consequence prerequisite bottleneck focus goal subject topic
    area aspect component indicator basis same exception alternative advantage instance sign
    attempt effort member product feature characteristic concern requirement obstacle following
    difference fact contribution improvement first majority target success failure"""
)
_CLASSES = word_set(
    """task process technique method approach problem model framework algorithm system tool
    toolkit formalism theory measure metric corpus dataset resource database representation
    structure sequence set collection type kind form class family genus species device study
    branch subfield language program function graph tree unit phenomenon relation act ability"""
)
_EMPTY = STOP_WORDS | _PRAISE | _PUBLICITY
_DEICTIC = word_set(
    """this these those our we us i my me you your he his him she her here above below latter
    former such figure fig. following follows"""
)
_INTRODUCING = word_set("present introduce propose describe develop release use")
_NEGATIVE = word_set("not no n't never still yet also too again now currently")
_VARIABLE = re.compile(r"[b-hj-z]\d*|[a-z][ijknt0-9]|.*[=<>|{}_^\\~+\u0370-\u03ff\u2200-\u22ff].*")


def genus_of(tokens: ParsedSentence, span: Span) -> int:
    """The head of the definition's first noun phrase, or its first word."""
    part = span.definition[0]
    for at in part:
        if tokens.heads[at] not in part and tokens.tags[at].startswith(("NN", "CD")):
            return at
    return next((at for at in part if tokens.deps[at] in ("attr", "appos", "pobj")), part[0])


def content_words(tokens: ParsedSentence, span: Span) -> list[str]:
    """The definition's lemmas, apart from function words, praise and the term's own."""
    own = {tokens.lemmas[at] for at in span.term.span}
    return [
        lemma
        for part in span.definition
        for piece in tokens.without_citations(part)
        for at in piece
        if (lemma := tokens.lemmas[at]).isalpha()
        and len(lemma) > 2
        and not (lemma in own or lemma in _EMPTY or tokens.lowers[at] in _EMPTY)
    ]


def traits_of(tokens: ParsedSentence, span: Span) -> list[str]:
    traits = _term_traits(tokens, span) | _definition_traits(tokens, span)
    return [span.pattern, *(name for name, holds in traits.items() if holds)]


def _term_traits(tokens: ParsedSentence, span: Span) -> dict[str, bool]:
    term = span.term
    first, last = term.span[0], term.span[-1]
    text = tokens.text_of(term.span)
    is_name = not (text[1:] if first == 0 else text).islower()
    before = tokens.lowers[:first]
    precedes = first < span.definition[0][0]
    opens = first <= bool(term.article) + term.is_marked
    verb = tokens.lemmas[max(first - 1 - (term.article == "the"), 0)]
    is_introduced = precedes and verb in _INTRODUCING
    return {
        "a term": term.article in ("a", "an") and span.pattern != "apposition",
        "the name": term.article == "the" and is_name and len(term.span) == 1,
        "the term": term.article == "the" and not is_name,
        # "The corpus is" and "the parsing model is" describe the author's own.
        "the usual": term.article == "the"
        and not is_name
        and (tokens.lemmas[last] in GENERIC or tokens.lemmas[last] in _CLASSES),
        "name": is_name,
        "marked": term.is_marked,
        "alias": bool(term.aliases),
        "one word": len(term.span) == 1 and not is_name,
        "of": " of " in text and not is_name,
        "long term": len(text.split()) > 3,
        "generic head": tokens.lemmas[last] in GENERIC and not is_name and not term.aliases,
        "odd term": not tokens.tags[last].startswith(("NN", "VBG"))
        or tokens.tags[first] == "VB"
        or (tokens.deps[last] == "dobj" and tokens.heads[last] in term.span),
        # Without capitals, a bare singular is most often someone's name or a title.
        "uncased": tokens.text.islower() and not term.article and tokens.tags[last] != "NNS",
        "possessive": "POS" in tokens.tags[first:last],
        "variable": any(_VARIABLE.fullmatch(word) for word in text.lower().split())
        or (len(text) < 3 and not term.aliases)
        or any(map(str.isdigit, text)),
        "opens": opens,
        "subordinate": precedes
        and any(word in ("if", "where", "when", "that", "whether") for word in before[-3:]),
        "introduced": is_introduced,
        # "of a sentence, the use of ...": after a plain noun, a comma mostly goes on with a list.
        "listed": span.pattern == "apposition"
        and not (is_name or is_introduced or opens or term.aliases or term.is_marked)
        and (bool(term.article) or len(term.span) == 1),
        "instance": any(word in ("example", "instance", "case", "e.g.") for word in before),
    }


def _definition_traits(tokens: ParsedSentence, span: Span) -> dict[str, bool]:
    inside = [
        at for part in span.definition for piece in tokens.without_citations(part) for at in piece
    ]
    words = [tokens.lowers[at] for at in inside]
    genus, start = genus_of(tokens, span), span.definition[0][0]
    is_verbal = span.pattern == "function"
    # "that maps ...", "of finding ...", "used for ...": what sets the term apart from its genus.
    is_specified = is_verbal or any(
        genus < at <= genus + 8
        and (
            tokens.tags[at] in ("WDT", "WP", "WP$", "WRB")
            or (tokens.tags[at] == "VBG" and tokens.lower(at - 1) in ("of", "for", "at"))
            or (tokens.deps[at] in ("acl", "relcl") and tokens.heads[at] == genus)
        )
        for at in inside
    )
    is_praised = not is_verbal and any(
        tokens.lowers[at] in _PRAISE and tokens.lower(at + 1) != "language"
        for at in range(start, genus)
    )
    publicity = sum(
        tokens.lemmas[at] in _PUBLICITY or tokens.lowers[at] in _PUBLICITY for at in inside
    )
    size = len(content_words(tokens, span))
    return {
        "bare": size <= 1,
        "short": size <= 3,
        "brief": size <= 5,
        "rambling": size > 20,
        "specified": is_specified,
        "related": not is_specified and tokens.lower(genus + 1) in ("of", "between", "with"),
        "praised": is_praised,
        "only praised": is_praised and not is_specified,
        "publicity": publicity > 0,
        "much publicity": publicity > 1,
        "activity": any(
            tokens.tag(at + 1) == "VBG" or tokens.lower(at + 1) in ("to", "at")
            for at in range(genus, genus + 3)
            if tokens.lower(at) in ("of", "for", "aims", "aim", "seeks")
        ),
        "field": not is_specified
        and tokens.lower(genus + 1) in ("in", "for")
        and tokens.lemmas[genus] in ("task", "problem", "step", "tool", "technique", "resource"),
        "vague genus": not is_verbal and tokens.lemmas[genus] in _VAGUE_GENERA,
        "class genus": not is_verbal and tokens.lemmas[genus] in _CLASSES,
        "indefinite": words[:1] in (["a"], ["an"]),
        "definite": words[:1] == ["the"] and not is_specified,
        "deictic": not _DEICTIC.isdisjoint(words),
        "deictic start": not _DEICTIC.isdisjoint(words[:4]),
        "hedged": not _NEGATIVE.isdisjoint(tokens.lowers[max(start - 2, 0) : start + 5]),
        "formula": sum(bool(_VARIABLE.fullmatch(word)) for word in words if word not in STOP_WORDS)
        > len(words) / 15,
        "figures": sum(tokens.tags[at] == "CD" for at in inside) > len(words) / 6,
        "narrative": "VBD" in tokens.tags,
        "speech": "say" in tokens.lemmas,
        "person": not (span.term.article in ("a", "an") or tokens.tags[genus] == "NNS")
        and not {"who", "his", "her", "he", "she"}.isdisjoint(tokens.lowers),
        "parts": words[:2] in (["consists", "of"], ["consist", "of"]),
        "second clause": any(
            tokens.tags[at] in FINITE and tokens.deps[at] in ("ROOT", "ccomp", "conj")
            for at in inside[1:]
        ),
        "unfinished": tokens.text.rstrip("\"'\u201d)")[-1:] in (":", "?", "!", ",")
        or tokens.tags[inside[-1] if inside else start] in ("IN", "DT", "TO"),
    }


_BIAS, _EXTRACTOR = -1.6, 1.9
_WEIGHTS: dict[str, float] = {
    "defined": 0.5, "means": -1.2, "named": -0.4, "function": 0.1, "gloss": 0.1, "heading": -0.1,
    "apposition": 0.1, "relative": -1.9, "statement": -2.4, "a term": 0.5, "the term": -1.6,
    "name": 0.4, "marked": 0.2, "alias": 0.9, "one word": 0.5, "of": -0.7, "long term": -0.7,
    "generic head": -0.8, "odd term": -1.1, "variable": -1.0, "opens": 0.1, "subordinate": -1.1,
    "introduced": 2.1, "instance": -0.6, "bare": -0.9, "short": -1.0, "brief": -0.2,
    "rambling": -0.4, "specified": 1.1, "praised": -0.9, "only praised": -0.2, "vague genus": -1.5,
    "class genus": 0.3, "indefinite": 0.5, "definite": -0.1, "deictic": -0.8, "deictic start": -1.0,
    "hedged": -0.9, "formula": -1.2, "figures": -0.7, "narrative": -0.1, "unfinished": -1.0,
    "the usual": -1.3, "related": 0.5, "listed": -2.0, "uncased": -1.7, "the name": -0.9,
    "possessive": -0.8, "speech": -1.3, "person": -0.7, "parts": -1.1, "second clause": -0.6,
    "publicity": -0.8, "much publicity": -0.4, "activity": 0.6, "field": -0.8,
}  # fmt: skip
_ABOUT_THE_TERM = {"name", "marked", "alias", "one word", "generic head", "introduced"}


def log_odds(traits: list[str], sentence_score: float) -> float:
    """A logistic model over the traits and the extractor's score of the sentence."""
    weights = sum(_WEIGHTS.get(trait, 0.0) for trait in traits)
    return _BIAS + _EXTRACTOR * sentence_score + weights


def term_odds(traits: list[str]) -> float:
    """The part of `log_odds` that says the term is real, and nothing about this definition."""
    return sum(_WEIGHTS.get(trait, 0.0) for trait in traits if trait in _ABOUT_THE_TERM)


def chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
