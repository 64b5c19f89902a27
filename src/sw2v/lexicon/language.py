"""Refusing a corpus that is in another language than the lexicon."""

import logging
from collections import Counter
from collections.abc import Sequence

import numpy as np

from sw2v.config.languages import OFFERED, language_code
from sw2v.config.settings import Settings
from sw2v.corpus.shard import Shard
from sw2v.errors import InputError
from sw2v.lexicon.function_words import plain_stop_words
from sw2v.lexicon.lexicon import Lexicon

log = logging.getLogger(__name__)

SAMPLE = 20_000
FEWEST_WORDS = 50
MARKERS = frozenset({"the", "and", "that", "with", "which", "this", "from", "are", "it", "by"})
"""About an eighth of English prose. Other function words, such as "in", are German too."""
MARKER_SHARE = 0.05
SURE = 0.7
"""If the lexicon knows this share of the longer words, no other language is considered."""
STOP_SHARE, CLEARLY = 0.25, 1.5
"""Stop words are about half of a text. Another language's must be so many times as common."""
GENERAL_LEXICON = 20_000
"""A lexicon with fewer words may cover one field, and so know little of its own language."""


def check_language(
    settings: Settings, threads: int, shards: Sequence[Shard], lexicon: Lexicon
) -> str:
    """Raise `InputError` on a mismatch; else say how well the two fit."""
    words = _sample_words(shards)
    # Short words are spelt alike by chance: WordNet has "de", "la", "die" and "pour".
    long = Counter({word: n for word, n in words.items() if len(word) > 4 or not word.isascii()})
    if long.total() < FEWEST_WORDS:
        return "The corpus has too few words to tell its language."
    markers = sum(n for word, n in words.items() if word.lower() in MARKERS) / words.total()
    known = sum(n for word, n in long.items() if lexicon.words.find(word) >= 0) / long.total()
    fit = f"{lexicon.title} knows {known:.0%} of the corpus's longer words."
    looks_english = markers >= MARKER_SHARE
    if looks_english:
        needed = 0.0 if settings.is_english else 0.35
    elif len(lexicon.words) < GENERAL_LEXICON:
        needed = 0.001
    else:
        is_inflected = len(lexicon.forms) > len(lexicon.lemmas)
        needed = 0.5 if settings.is_english else 0.1 if is_inflected else 0.03
    # Related languages share many longer words, and some wordnets are full of English ones.
    is_doubtful = lexicon.borrowed is not None and known < SURE
    other = _other_language(words, settings.language) if is_doubtful or known < needed else ""
    if known < needed or other:
        seen = f"another language than {settings.language!r}"
        if looks_english and not settings.is_english:
            seen, other = "English", "en"
        advice = "Set `language` and `lexicon` to the corpus's language."
        if other == "en" or other in OFFERED:
            also = "" if settings.lexicon == "auto" else ", and `lexicon` to match"
            advice = f"Set language={other}{also}."
        raise InputError(f"The corpus seems to be in {seen}: {fit} {advice}")
    log.info(fit)
    return fit


def _other_language(words: Counter[str], language: str) -> str:
    """A language whose stop words fill far more of the text than this one's do, if there is one."""

    def share(code: str) -> float:
        return sum(words[word] for word in plain_stop_words(code)) / words.total()

    if not plain_stop_words(language):
        return ""
    best = max(["en", "de", "es", *OFFERED], key=share)
    is_clear = share(best) > max(STOP_SHARE, CLEARLY * share(language))
    return language_code(best) if is_clear else ""


def _sample_words(shards: Sequence[Shard]) -> Counter[str]:
    step = max(1, sum(len(shard.ids) for shard in shards) // SAMPLE)
    words: Counter[str] = Counter()
    for shard in shards:
        for position, count in zip(*np.unique(shard.ids[::step], return_counts=True), strict=True):
            # Not isalpha on the whole: vowel signs, as in Devanagari, are no letters.
            if (word := shard.types[position])[0].isalpha() and not word[-1].isdigit():
                words[word] += int(count)
    return words
