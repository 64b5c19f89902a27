"""The unlabelled sentences that bootstrapping draws on."""

import re
from collections.abc import Iterable

MIN_WORDS, MAX_WORDS = 4, 100
_PLAIN_WORD = re.compile(r"(?<!\S)\W?[^\W\d_]{2,}\S*|(?<!\S)[aAI](?!\S)")
_ENDING = re.compile(r"[.!?][\"'\u2019\u201d)\]]*$")


def is_well_formed(sentence: str) -> bool:
    """The noise filter, which stands in for the paper's ParsCit score: formulas, table rows,
    headings and fragments fail it."""
    words = len(sentence.split())
    return (
        MIN_WORDS <= words <= MAX_WORDS
        and len(sentence) <= 10 * MAX_WORDS
        and not sentence[0].islower()
        and _ENDING.search(sentence) is not None
        and len(_PLAIN_WORD.findall(sentence)) >= 0.7 * words
    )
