"""Terms that the user's glossary ties to a sense of the lexicon."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sw2v.errors import ConfigError
from sw2v.glossary.entries import Entry
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import Lexicon, lemma_of
from sw2v.lexicon.tsv import distinct_spellings
from sw2v.new_senses.reindex import reindexed

LAST_RANK = np.iinfo(np.int32).max


def pin_senses(lexicon: Lexicon, entries: Sequence[Entry]) -> Lexicon:
    """Pin each entry's term and variants to its `sense`. A synset gains lemmas that it lacks."""
    if not entries:
        return lexicon
    wanted = {
        (_synset_of(entry, lexicon), lemma_of(spelling)): spelling
        for entry in entries
        for spelling in distinct_spellings([entry.term, *entry.variants])
    }
    if missing := sorted(pin for pin in wanted if _sense_of(lexicon, *pin) < 0):
        builder, inserted = InventoryBuilder.of(lexicon), []
        for earlier, (synset, lemma) in enumerate(missing):
            inserted.append(place := int(lexicon.synset_starts[synset + 1]) + earlier)
            builder.sense_synsets.insert(place, synset)
            builder.spellings.insert(place, wanted[synset, lemma].replace("_", " "))
            builder.ranks.insert(place, LAST_RANK)
            builder.tag_counts.insert(place, 0)
            builder.keys.insert(place, "")
        lexicon = reindexed(builder, lexicon, inserted=inserted)
    joined = [
        {
            "term": entry.term,
            "definition": entry.definition,
            "synset": lexicon.synset_names[_synset_of(entry, lexicon)],
        }
        for entry in entries
    ]
    return replace(lexicon, pinned=[_sense_of(lexicon, *pin) for pin in wanted], joined=joined)


def _synset_of(entry: Entry, lexicon: Lexicon) -> int:
    if (synset := lexicon.find_synset(entry.sense)) < 0:
        synsets = lexicon.sense_synsets[lexicon.senses_of_word(entry.term)]
        known = ", ".join(lexicon.synset_names[synset] for synset in synsets)
        raise ConfigError(
            f"Your glossary gives {entry.term!r} the sense {entry.sense!r}, which {lexicon.title} "
            f"does not have. {f'Its senses of the term are {known}. ' if known else ''}"
            "Leave the cell empty to make a new sense of the definition."
        )
    return synset


def _sense_of(lexicon: Lexicon, synset: int, lemma: str) -> int:
    number = lexicon.lemmas.find(lemma)
    return next((s for s in lexicon.synset_senses(synset) if lexicon.sense_lemmas[s] == number), -1)
