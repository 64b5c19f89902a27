"""The definitions in lists of terms."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from scipy.special import expit

from sw2v.definitions.acronyms import misfit
from sw2v.definitions.candidates import Candidate
from sw2v.definitions.layout import Layout
from sw2v.definitions.lists import Item, find_items, in_glossaries
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.tagger.tagging import tag_sentences
from sw2v.definitions.traits import is_identifier, traits_of
from sw2v.definitions.wording import is_clause, is_wellformed, tidy, unwrapped

GLOSSARY_ODDS = 3.0
"""An entry of the authors' own glossary has at least these log odds."""
_LONGEST_ENTRY = 400
"""Characters, past which no further sentence of such an entry is taken."""
_MOST_REPEATS = 2
"""A term that heads more items is a label, such as "Note", or a parameter, such as "name"."""
_OPENING = 20


def defined_in_lists(layout: Layout, threads: int) -> Iterator[Candidate]:
    """The tagger reads each item as "Term: text"."""
    items = [item for item in find_items(layout) if layout.is_prose[item.sentence]]
    in_file = _are_repeated([(item.term.lower(), layout.files[item.sentence]) for item in items])
    items = [item for item, is_repeated in zip(items, in_file, strict=True) if not is_repeated]
    is_repeated = _are_repeated([item.term.lower() for item in items])
    names = [unwrapped(item.term).removesuffix(")").partition(" (")[::2] for item in items]
    openings = [_first_sentence(layout, item) for item in items]
    texts = [f"{term}: {opening}" for (term, _), opening in zip(names, openings, strict=True)]
    marked = {row: [(0, len(term))] for row, (term, _) in enumerate(names)}
    spans = tag_sentences(texts, marked, threads, math.inf).spans
    chances = expit([span.defined for span in spans])
    is_glossary = in_glossaries([items[span.sentence] for span in spans], chances, layout)
    for span, is_entry in zip(spans, is_glossary, strict=True):
        row = span.sentence
        item, (term, remark), opening = items[row], names[row], openings[row]
        is_code = item.is_code or is_identifier(term)
        if is_entry and not (is_code or is_clause(term)):
            definition, trait, odds = _whole_entry(layout, item), "in a glossary", GLOSSARY_ODDS
        elif (
            item.is_marked
            and not (is_repeated[row] or _opens_with(opening, term))
            and is_wellformed(term)
        ):
            definition, trait, odds = opening, "in a list", -math.inf
        else:
            continue  # It is left to be read as prose.
        if definition := tidy(definition):
            traits = traits_of(texts[row], span, definition) | {"identifier": is_code, trait: 1}
            wording = term, definition, (remark,) * _is_alias(remark, term), span.tags
            yield Candidate(*wording, traits, odds, layout.sentence(item.sentence), item.sentence)


def _are_repeated(keys: Sequence[Hashable]) -> list[bool]:
    counts = Counter(keys)
    return [counts[key] > _MOST_REPEATS for key in keys]


def _first_sentence(layout: Layout, item: Item) -> str:
    return unwrapped(layout.shard.sentence_text(item.sentence)[item.skipped :])[:MAX_CHARACTERS]


def _whole_entry(layout: Layout, item: Item) -> str:
    text = _first_sentence(layout, item)
    end = layout.first_sentences[layout.paragraphs[item.sentence] + 1]
    for more in map(layout.text, range(item.sentence + 1, end)):
        if len(text) + len(more) > _LONGEST_ENTRY:
            break
        text = f"{text} {more}"
    return text


def _opens_with(text: str, term: str) -> bool:
    return term.lower().removesuffix("s") in text[: len(term) + _OPENING].lower()


def _is_alias(remark: str, term: str) -> bool:
    """As in "write-ahead log (WAL)", and unlike "index (relation)"."""
    return remark[:1].isalpha() and min(misfit(remark, term), misfit(term, remark)) < math.inf
