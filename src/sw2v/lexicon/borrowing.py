"""A wordnet that is aligned with English, filled out from WordNet 3.0.

The result has all of WordNet's synsets, in its order and under its names, and then the source's
others. Only the source's lemmas are senses.
"""

import logging
import re
from array import array
from collections import Counter, defaultdict

import numpy as np

from sw2v.io.strings import Strings
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.ili import ILI, WORDNET_SYNSETS, wordnet_positions
from sw2v.lexicon.lexicon import NOUN, PARTS_OF_SPEECH, Borrowed, Inventory, lemma_of
from sw2v.lexicon.wordnet import read_wordnet
from sw2v.text.tokeniser import normalise_all

log = logging.getLogger(__name__)

_OFFSET = re.compile(r"(?<!\d)(\d{8})[-_.]?([nvars])$")
_MANY = 1000
"""A wordnet is aligned if so many of its synsets are, or most."""
_SAME_RELEASE = 0.9
"""The share of offsets that WordNet 3.0 must have. Another release's meet a few by chance."""


def borrow(own: Inventory) -> Inventory:
    """The inventory as it is, unless its interlingual ids or the offsets in its ids align it."""
    ilis = [int(alias[1:]) if ILI.fullmatch(alias) else 0 for alias in own.synset_aliases]
    offsets = [
        f"{found[1]}-{found[2].replace('s', 'a')}" if (found := _OFFSET.search(name)) else ""
        for name in own.synset_names
    ]
    enough = min(_MANY, len(ilis) // 2 + 1)
    if sum(map(any, zip(ilis, offsets, strict=True))) < enough:
        return own
    english = read_wordnet()
    places = _places(english, np.array(ilis), offsets)
    aligned = np.count_nonzero(places >= 0)
    if aligned < enough:
        log.warning(f"{own.title} borrows nothing: its offsets are not those of {english.title}.")
        return own
    places[places < 0] = WORDNET_SYNSETS + np.arange(len(places) - aligned)
    log.info(
        f"{aligned:,} of the {len(places):,} synsets of {own.title} are aligned with "
        f"{english.title}, which lends its relations, glosses and sense frequencies."
    )
    return _merge(own, english, places)


def _places(english: Inventory, ilis: np.ndarray, offsets: list[str]) -> np.ndarray:
    """Each synset's counterpart in WordNet, or -1."""
    by_offset = english.synset_aliases.positions()
    places = np.array([by_offset.get(offset, -1) for offset in offsets])
    if np.count_nonzero(places >= 0) < _SAME_RELEASE * sum(map(bool, offsets)):
        places[:] = -1
    is_indexed = (ilis > 0) & (ilis <= WORDNET_SYNSETS)
    places[is_indexed] = wordnet_positions()[ilis[is_indexed] - 1]
    return places


def _merge(own: Inventory, english: Inventory, places: np.ndarray) -> Inventory:
    source, builder = InventoryBuilder.of(own), InventoryBuilder.of(english)
    builder.examples, builder.irregular = [""] * WORDNET_SYNSETS, source.irregular
    is_english = np.arange(places.max(initial=WORDNET_SYNSETS - 1) + 1) < WORDNET_SYNSETS
    for synset, place in enumerate(places.tolist()):
        name, definition = source.names[synset], source.definitions[synset]
        if place >= WORDNET_SYNSETS:
            alias, class_name = source.aliases[synset], source.classes[synset]
            builder.add_synset(name, source.pos[synset], definition, (), alias, class_name)
        elif definition and definition != builder.definitions[place]:
            builder.definitions[place], is_english[place] = definition, False
        builder.examples[place] = source.examples[synset] or builder.examples[place]

    relations, builder.relations = defaultdict(list), []
    for name in english.relation_names:
        relations[name].append(english.relations(name))
    for name, sources, targets in source.relations:
        relations[name].append((places[sources], places[targets]))
    for name, parts in relations.items():
        builder.add_relations(name, *map(np.concatenate, zip(*parts, strict=True)))

    _take_senses(builder, source, places[own.sense_synsets].tolist(), english)
    licence = own.licence or "not stated by its source"
    if english.licence not in licence:
        licence = (
            f"{own.title}: {licence}. Its relations, English glosses and sense frequencies come "
            f"from {english.title}, Princeton University: {english.licence}."
        )
    builder.borrowed = Borrowed(
        is_english, *_index(_other_ids(source, places, english)), *_index(_proper_names(english))
    )
    return builder.build(own.title, licence, own.language)


def _take_senses(
    builder: InventoryBuilder, source: InventoryBuilder, synsets: list[int], english: Inventory
) -> None:
    """Put the source's senses in the place of WordNet's. Its own counts win over borrowed ones."""
    lemmas = list(map(lemma_of, source.spellings))
    # Two of the source's synsets may have one counterpart.
    senses = list({pair: i for i, pair in enumerate(zip(lemmas, synsets, strict=True))}.values())
    has_counts = any(source.tag_counts)
    counts = np.array(source.tag_counts) if has_counts else _counts(lemmas, synsets, english)
    ranks = source.ranks if has_counts else np.unique(-counts, return_inverse=True)[1]
    senses.sort(key=lambda sense: (synsets[sense], -counts[sense], lemmas[sense]))
    builder.sense_synsets = array("i", (synsets[sense] for sense in senses))
    builder.spellings = [source.spellings[sense] for sense in senses]
    builder.keys = [source.keys[sense] for sense in senses]
    builder.ranks = array("i", (ranks[sense] for sense in senses))
    builder.tag_counts = array("i", (round(counts[sense]) for sense in senses))


def _counts(lemmas: list[str], synsets: list[int], english: Inventory) -> np.ndarray:
    """How often each sense would have been tagged, judging by the English words for it.

    The more synsets an English word shares with the lemma, the more it counts: `anima` is as
    rarely a person as `soul` is, however common `person` may be.
    """
    members = defaultdict(list)
    for synset, spelling, count, rank in zip(
        english.sense_synsets.tolist(),
        english.sense_spellings,
        english.sense_tag_counts.tolist(),
        english.sense_ranks.tolist(),
        strict=True,
    ):
        members[synset].append((spelling.lower(), count + 0.4 / rank))  # Ranks break ties.
    shared = Counter(
        (lemma, word)
        for lemma, synset in zip(lemmas, synsets, strict=True)
        for word, _ in members[synset]
    )
    rows = [
        (sense, shared[lemma, word] ** 2, count)
        for sense, (lemma, synset) in enumerate(zip(lemmas, synsets, strict=True))
        for word, count in members[synset]
    ]
    senses, weights, counts = np.reshape(rows, (-1, 3)).T
    totals, logs = (
        np.bincount(senses.astype(int), values, len(lemmas))
        for values in (weights, weights * np.log1p(counts))
    )
    synonyms = np.bincount(synsets)[synsets]
    return np.expm1(logs / totals.clip(1)) / np.sqrt(synonyms)


def _other_ids(source: InventoryBuilder, places: np.ndarray, english: Inventory) -> dict[str, int]:
    ids = {}
    for synset, spelling, rank, key in zip(
        english.sense_synsets.tolist(),
        english.sense_spellings,
        english.sense_ranks.tolist(),
        english.sense_keys,
        strict=True,
    ):
        pos = PARTS_OF_SPEECH[english.synset_pos[synset]]
        ids[key] = ids[f"{spelling.lower().replace(' ', '_')}.{pos}.{rank:02d}"] = synset
    for names in (source.names, source.aliases):
        ids |= {name: place for name, place in zip(names, places.tolist(), strict=True) if name}
    return ids


def _proper_names(english: Inventory) -> dict[str, int]:
    """Each name's first sense. Shorter ones are mostly English abbreviations."""
    spellings = list(english.sense_spellings)
    senses = [
        sense
        for sense in np.argsort(-english.sense_ranks, kind="stable").tolist()
        if spellings[sense][0].isupper() and len(spellings[sense]) > 3
    ]
    synsets = english.sense_synsets[senses]
    names = normalise_all([spellings[sense] for sense in senses])
    is_noun = english.synset_pos[synsets] == NOUN
    return {name: s for name, s, keep in zip(names, synsets.tolist(), is_noun, strict=True) if keep}


def _index(synsets: dict[str, int]) -> tuple[Strings, np.ndarray]:
    return Strings.of(synsets, searchable=True), np.array(list(synsets.values()), np.int32)
