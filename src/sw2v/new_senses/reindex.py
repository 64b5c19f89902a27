"""From a builder that went on from a lexicon, back to a lexicon."""

from dataclasses import replace
from typing import Any

from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.lexicon import Lexicon

_CARRIED = ("source_synsets", "user_synsets", "pinned", "inserted", "joined")


def reindexed(builder: InventoryBuilder, before: Lexicon, **changes: Any) -> Lexicon:
    """What the lexicon `before` says of its glossaries carries over, but for `changes`."""
    inventory = builder.build(before.title, before.licence, before.language)
    carried = {name: getattr(before, name) for name in _CARRIED} | changes
    return index_inventory(replace(inventory, **carried), before.lowercase)
