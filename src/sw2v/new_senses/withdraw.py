"""Taking extracted synsets out of a lexicon again, once use has shown that they are not needed."""

from array import array
from itertools import compress

import numpy as np

from sw2v.lexicon.builder import InventoryBuilder, without_collection
from sw2v.lexicon.lexicon import Lexicon
from sw2v.new_senses.reindex import reindexed


def withdraw(lexicon: Lexicon, heirs: dict[int, int]) -> Lexicon:
    """The lexicon without the keys of `heirs`, each joined to its value or, if that is -1, to none.

    The other synsets and senses keep their order, and their relations pass to the heirs.
    """
    is_kept = np.ones(lexicon.synset_count, bool)
    is_kept[list(heirs)] = False
    numbers = np.cumsum(is_kept) - 1
    numbers[list(heirs)] = list(heirs.values())
    joined = [
        {
            "term": lexicon.sense_spellings[lexicon.synset_starts[synset]],
            "definition": lexicon.definitions[synset],
            "synset": lexicon.synset_names[heir],
        }
        for synset, heir in heirs.items()
        if heir >= 0
    ]
    with without_collection():
        builder = InventoryBuilder.of(lexicon)
        first, first_sense = lexicon.source_synsets, lexicon.synset_starts[lexicon.source_synsets]
        builder.sense_synsets[first_sense:] = array(
            "i", numbers[lexicon.sense_synsets[first_sense:]].tolist()
        )
        for start, kept, names in (
            (first, is_kept, "names aliases pos classes definitions examples"),
            (
                first_sense,
                is_kept[lexicon.sense_synsets],
                "sense_synsets spellings ranks tag_counts keys",
            ),
        ):
            for column in (getattr(builder, name) for name in names.split()):
                rest = list(compress(column[start:], kept[start:]))
                del column[start:]
                column.extend(rest)
        relations, builder.relations = builder.relations, []
        for name, sources, targets in relations:
            # A withdrawn synset's own hypernym and glosses say nothing of its heir.
            owners, others = (targets, sources) if name == "hyponym" else (sources, targets)
            stays = is_kept[owners] & (numbers[others] >= 0)
            builder.add_relations(name, numbers[sources[stays]], numbers[targets[stays]])
        return reindexed(builder, lexicon, joined=[*lexicon.joined, *joined])
