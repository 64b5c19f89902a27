"""Glossary entries as new synsets of a lexicon."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from sw2v.glossary.entries import Entry
from sw2v.lexicon.builder import InventoryBuilder, without_collection
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lexicon import POS_CODES, Lexicon, lemma_of
from sw2v.lexicon.tsv import distinct_spellings, one_line
from sw2v.network.glosses import Glosses
from sw2v.new_senses.choice import choose_entries, without_common_words
from sw2v.new_senses.genus import find_genera
from sw2v.new_senses.known import find_known
from sw2v.text.tokeniser import tokenise

log = logging.getLogger(__name__)

_FIRST_RANK, _LAST_RANK = -1, np.iinfo(np.int32).max


def add_senses(
    lexicon: Lexicon, extracted: Sequence[Entry], own: Sequence[Entry] = (), ordered: bool = True
) -> Lexicon:
    """Append a synset for each confident entry whose meaning the lexicon lacks.

    Synsets and senses keep their positions. Without `ordered`, sense order plays no part.
    """
    if lexicon.synset_count > lexicon.source_synsets:
        raise ValueError("This lexicon has a glossary's senses already; start from the source's.")
    written, others = choose_entries(extracted, own)
    entries = written + [without_common_words(entry, lexicon) for entry in others]
    first = lexicon.synset_count
    if not entries:
        return lexicon
    _warn_of_punctuation(written)
    with without_collection():
        # A draft with every entry lets definitions mention each other's terms.
        draft = _index(_extend(lexicon, entries, len(written)), lexicon, len(written))
        glosses = Glosses(draft, draft.synset_count)
        genera = find_genera(glosses, [entry.genus for entry in entries])
        known = find_known(glosses, genera)
        for entry, synset in zip(written, known, strict=False):
            if synset >= 0:
                log.info(f"{entry.term!r} gets no new sense: {lexicon.synset_names[synset]} has it")

        kept = np.flatnonzero(known < 0)
        user_synsets = int(np.count_nonzero(kept < len(written)))
        builder = _extend(lexicon, [entries[entry] for entry in kept], user_synsets)
        final = np.concatenate([np.arange(first), known])
        final[first + kept] = first + np.arange(len(kept))
        lower = first + kept[genera[kept] >= 0]
        hypernyms = list(zip(final[lower], final[genera[lower - first]], strict=True))
        _add_hypernyms(builder, hypernyms)
        owners, targets = final[glosses.words.owners], final[glosses.resolve(ordered)]
        links = zip(owners[owners >= first], targets[owners >= first], strict=True)
        builder.add_relations("gloss", *np.reshape(sorted(set(links) - set(hypernyms)), (-1, 2)).T)
        enlarged = _index(builder, lexicon, user_synsets)
    log.info(
        f"{len(kept):,} new synsets, {user_synsets:,} of them from your glossary; "
        f"{len(entries) - len(kept):,} entries are left to senses of {lexicon.title}"
    )
    return enlarged


def _warn_of_punctuation(entries: Sequence[Entry]) -> None:
    names = [name for entry in entries for name in (entry.term, *entry.variants)]
    tokens = tokenise(names)
    for name, (start, end) in zip(names, pairwise(tokens.text_starts), strict=True):
        if not tokens.joined[start + 1 : end].all():
            log.warning(
                f"{name!r} is matched only where the text has it without punctuation. "
                "If those are several names, list the others under `variants`."
            )


def _extend(lexicon: Lexicon, entries: Sequence[Entry], user_synsets: int) -> InventoryBuilder:
    """The user's meaning becomes a term's first sense, and an extracted one its last."""
    builder = InventoryBuilder.of(lexicon)
    for position, (entry, name) in enumerate(zip(entries, _names(lexicon, entries), strict=True)):
        examples = filter(None, [one_line(entry.sentence)])
        builder.add_synset(name, POS_CODES[entry.pos], entry.definition, examples)
        for spelling in distinct_spellings([entry.term, *entry.variants]):
            builder.add_sense(spelling, _FIRST_RANK if position < user_synsets else _LAST_RANK)
    return builder


def _names(lexicon: Lexicon, entries: Sequence[Entry]) -> list[str]:
    """Numbered on from the term's older senses (`kernel.n.04`), so other terms change no name."""
    used: Counter[str] = Counter()
    names = [""] * len(entries)
    by_place = sorted(range(len(entries)), key=lambda i: (entries[i].source, entries[i].line or 0))
    for position in by_place:
        entry = entries[position]
        stem = f"{lemma_of(entry.term).replace(' ', '_')}.{entry.pos}"
        number = used[stem] + 1
        while lexicon.find_synset(f"{stem}.{number:02d}") >= 0:
            number += 1
        used[stem] = number
        names[position] = f"{stem}.{number:02d}"
    return names


def _add_hypernyms(builder: InventoryBuilder, pairs: list[tuple[int, int]]) -> None:
    """Link both ways and hand down the class. Entries that define each other make no cycle."""
    parents: dict[int, int] = {}
    for lower, upper in pairs:
        if _top(parents, upper) != lower:
            parents[lower] = upper
    for lower in parents:
        builder.classes[lower] = builder.classes[_top(parents, lower)]
    builder.add_relations("hypernym", list(parents), list(parents.values()))
    builder.add_relations("hyponym", list(parents.values()), list(parents))


def _top(parents: dict[int, int], synset: int) -> int:
    while synset in parents:
        synset = parents[synset]
    return synset


def _index(builder: InventoryBuilder, source: Lexicon, user_synsets: int) -> Lexicon:
    inventory = builder.build(source.title, source.licence, source.language)
    inventory = replace(inventory, source_synsets=source.synset_count, user_synsets=user_synsets)
    return index_inventory(inventory, source.lowercase)
