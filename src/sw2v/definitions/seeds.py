"""The seeds that a config names, parsed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sw2v.definitions.labelled import Example, parse_examples, read_labelled
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.scoring import word_tokens
from sw2v.errors import InputError

UNMARKED, OUTSIDE, TERM, DEFINITION = -1, 0, 1, 2
_SPANS = {"": OUTSIDE, "term": TERM, "definition": DEFINITION}


class Seeds(NamedTuple):
    parsed: Parsed
    labels: np.ndarray
    """1 for a definition, else 0."""
    spans: np.ndarray
    """The kind of span that each token is in; `UNMARKED` where the source marks none."""

    @classmethod
    def of(cls, examples: Sequence[Example], threads: int = 1) -> "Seeds":
        parsed = parse_examples(examples, threads)
        by_word = [
            span
            for text, is_definition, tags in examples
            for span in (
                [_SPANS[tag] if is_definition else OUTSIDE for tag in tags]
                or [UNMARKED] * len(text.split())
            )
        ]
        sizes = np.diff(word_tokens(examples, parsed), append=len(parsed.words))
        labels = np.array([example.is_definition for example in examples], np.int64)
        return cls(parsed, labels, np.repeat(np.array(by_word, np.int8), sizes))


def read_seeds(sources: Sequence[str]) -> list[Example]:
    return [one for source in dict.fromkeys(sources) for one in read_labelled(source, "train")]


def require_both_labels(examples: Sequence[Example], sources: Sequence[str], least: int) -> None:
    definitions = sum(example.is_definition for example in examples)
    others = len(examples) - definitions
    if min(definitions, others) < least:
        raise InputError(
            f"The seeds ({', '.join(sources)}) hold {definitions} definitions and {others} other "
            f"sentences. Give at least {least} of each, labelled def and nodef."
        )
