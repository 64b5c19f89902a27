"""From an inventory to a lexicon that can be searched."""

from dataclasses import fields

import numpy as np

from sw2v.arrays import run_starts, starts_of
from sw2v.config.languages import language_code
from sw2v.io.strings import Strings
from sw2v.lexicon.forms import index_forms
from sw2v.lexicon.lexicon import Inventory, Lexicon, lemma_of


def index_inventory(inventory: Inventory, lowercase: bool) -> Lexicon:
    """Add the indexes, and number each lemma's senses from 0 in the order of their ranks."""
    lemmas, sense_lemmas = _distinct_lemmas(inventory.sense_spellings)
    sense_pos = inventory.synset_pos[inventory.sense_synsets]
    order = np.lexsort((inventory.sense_ranks, sense_pos, sense_lemmas))
    is_first = run_starts(sense_lemmas[order], sense_pos[order])
    places = np.arange(len(order))
    ranks = np.empty(len(order), np.int32)
    ranks[order] = places - np.maximum.accumulate(places * is_first)
    given = {field.name: getattr(inventory, field.name) for field in fields(Inventory)}
    given["sense_ranks"] = ranks
    return Lexicon(
        **given,
        lowercase=lowercase,
        text_language=language_code(inventory.language),
        synset_starts=starts_of(inventory.sense_synsets, len(inventory.synset_pos)),
        sense_lemmas=sense_lemmas,
        lemmas=lemmas,
        lemma_starts=starts_of(sense_lemmas, len(lemmas)),
        lemma_senses=np.argsort(sense_lemmas, kind="stable").astype(np.int32),
        **index_forms(inventory, lowercase),
    )


def _distinct_lemmas(spellings: Strings) -> tuple[Strings, np.ndarray]:
    numbers: dict[str, int] = {}
    sense_lemmas = np.fromiter(
        (numbers.setdefault(lemma_of(spelling), len(numbers)) for spelling in spellings), np.int32
    )
    return Strings.of(numbers, searchable=True), sense_lemmas
