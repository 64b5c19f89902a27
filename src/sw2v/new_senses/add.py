"""Glossary entries as new synsets of a lexicon."""

import logging
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from sw2v.glossary.entries import Entry
from sw2v.lexicon.builder import InventoryBuilder, without_collection
from sw2v.lexicon.lexicon import POS_CODES, Lexicon, lemma_of
from sw2v.lexicon.tsv import distinct_spellings, one_line
from sw2v.network.glosses import Glosses
from sw2v.new_senses.choice import choose_entries, without_common_words
from sw2v.new_senses.genus import find_genera
from sw2v.new_senses.known import find_known
from sw2v.new_senses.pins import LAST_RANK, pin_senses
from sw2v.new_senses.reindex import reindexed
from sw2v.text.tokeniser import tokenise

log = logging.getLogger(__name__)

_FIRST_RANK = -1


def add_senses(
    lexicon: Lexicon, extracted: Sequence[Entry], own: Sequence[Entry] = (), ordered: bool = True
) -> Lexicon:
    """Append a synset for each confident entry whose meaning the lexicon may lack.

    Completion withdraws those of known words that the corpus uses in an older sense. Synsets keep
    their positions. Without `ordered`, sense order plays no part.
    """
    if lexicon.synset_count > lexicon.source_synsets:
        raise ValueError("This lexicon has a glossary's senses already; start from the source's.")
    written, others = choose_entries(extracted, own)
    lexicon = pin_senses(lexicon, [entry for entry in written if entry.sense])
    written = [entry for entry in written if not entry.sense]
    entries = written + [without_common_words(entry, lexicon) for entry in others]
    first = lexicon.synset_count
    if not entries:
        return lexicon
    _warn_of_punctuation(written)
    with without_collection():
        # A draft with every entry lets definitions mention each other's terms.
        draft = reindexed(
            _extend(lexicon, entries, len(written)), lexicon, user_synsets=len(written)
        )
        glosses = Glosses(draft, draft.synset_count)
        genera = find_genera(glosses, [entry.genus for entry in entries])
        known = find_known(glosses, genera)
        joined = [
            {
                "term": entry.term,
                "definition": entry.definition,
                "synset": lexicon.synset_names[synset],
            }
            for entry, synset in zip(entries, known, strict=True)
            if synset >= 0
        ]
        for join in joined:
            log.info("{term!r} gets no new sense: {synset} has it".format(**join))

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
        enlarged = reindexed(
            builder, lexicon, user_synsets=user_synsets, joined=lexicon.joined + joined
        )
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
            builder.add_sense(spelling, _FIRST_RANK if position < user_synsets else LAST_RANK)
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


def synsets_of(entries: Sequence[Entry], lexicon: Lexicon) -> list[str]:
    """For each entry, the name of the synset that it became or was joined to; else empty.

    Only a model's lexicon has the last word, since use decides for a known word.
    """
    names = {(lemma_of(j["term"]), j["definition"]): j["synset"] for j in lexicon.joined}
    for synset in range(lexicon.source_synsets, lexicon.synset_count):
        lemma = lexicon.lemmas[lexicon.sense_lemmas[lexicon.synset_starts[synset]]]
        names[lemma, lexicon.definitions[synset]] = lexicon.synset_names[synset]
    return [names.get((lemma_of(entry.term), entry.definition), "") for entry in entries]
