"""The definitions in running text."""

import math
from collections import Counter, defaultdict

from sw2v.corpus.marks import Mark
from sw2v.definitions.candidates import Candidate
from sw2v.definitions.layout import Layout
from sw2v.definitions.linear import chance
from sw2v.definitions.tagger.tagging import Span, tag_sentences
from sw2v.definitions.traits import traits_of
from sw2v.definitions.wording import definition_of, is_wellformed, marked_words, other_names, tidy

_FULL_TRUST = 1 / 3
"""The tagger's mean chance for the bold terms of a textbook."""


def defined_in_prose(
    layout: Layout, sentences: list[int], least: float, threads: int
) -> tuple[list[Candidate], Counter[str]]:
    """Those of these sentences with log odds above `least`, and the sentences' noun phrases."""
    texts = list(map(layout.text, sentences))
    marks = {row: layout.stresses(at) for row, at in enumerate(sentences) if at in layout.stressed}
    tagged = tag_sentences(texts, {row: list(own) for row, own in marks.items()}, threads, least)
    stresses = {one: _stress(one, marks[one.sentence]) for one in tagged.spans if one.is_marked}
    trust, found = _trust_in_stresses(stresses), []
    for span in tagged.spans:
        text, position = texts[span.sentence], sentences[span.sentence]
        if not is_wellformed(term := text[slice(*span.term)]):
            continue
        words = marked_words(text, span, layout.text_before(position))
        if " " not in words and span.is_marked:
            words = tidy(text)
        if " " not in words:
            continue
        definition, traits = definition_of(text, span, words), traits_of(text, span, words)
        traits["identifier"] = traits["identifier"] or layout.is_code(position, term)
        traits["stressed"] = trust[stresses[span]] if span.is_marked else 0
        traits["in the heading"] = term.lower().removesuffix("s") in layout.heading(position)
        traits["is a whole clause"] = definition != words
        wording = term, definition, other_names(text, span), span.tags
        found.append(Candidate(*wording, traits, -math.inf, layout.sentence(position), position))
    return found, tagged.phrases


def _stress(span: Span, marks: dict[tuple[int, int], Mark]) -> Mark:
    return next(kind for (a, b), kind in marks.items() if a < span.term[1] and b > span.term[0])


def _trust_in_stresses(stresses: dict[Span, Mark]) -> dict[Mark, float]:
    """From 0 to 1: how far this text keeps each kind of stress for terms, as the tagger sees it."""
    chances = defaultdict(list)
    for span, kind in stresses.items():
        chances[kind].append(chance(span.introduced))
    means = {kind: (sum(own) + 0.5) / (len(own) + 3) for kind, own in chances.items()}
    return {kind: min(1, mean / _FULL_TRUST) for kind, mean in means.items()} | {Mark.TERM: 1}
