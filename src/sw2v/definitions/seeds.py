"""The seeds that a config names, parsed."""

from collections.abc import Sequence

import numpy as np

from sw2v.definitions.gloss_seeds import gloss_seeds
from sw2v.definitions.labelled import Example, parse_examples, read_labelled
from sw2v.definitions.parsed import Parsed
from sw2v.errors import InputError


def load_seeds(
    sources: Sequence[str], least: int, seed: int, threads: int = 1
) -> tuple[Parsed, np.ndarray]:
    """The sentences and their labels, of which there must be `least` of each."""
    seeds: list[Example] = []
    for source in dict.fromkeys(sources):
        seeds += gloss_seeds(seed) if source == "wordnet" else read_labelled(source, "train")
    labels = np.array([example.is_definition for example in seeds], np.int64)
    others, definitions = np.bincount(labels, minlength=2)
    if min(definitions, others) < least:
        raise InputError(
            f"The seeds ({', '.join(sources)}) hold {definitions} definitions and {others} other "
            f"sentences. Give at least {least} of each, labelled def and nodef, or add `wordnet` "
            "to the list of seeds."
        )
    return parse_examples(seeds, threads), labels
