"""Choosing, without a parser, the sentences that are worth parsing."""

import logging
import re
from collections.abc import Sequence

import numpy as np

from sw2v.corpus.shard import Shard
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.spans.terms import ARTICLES, word_set

log = logging.getLogger(__name__)

NONE, FAINT, LIKELY, STRONG = range(4)
SMALL = 5_000
"""If no more sentences than this have a cue word, all of them are parsed."""

_CUE_WORDS = word_set(
    """is are define defines defined understood refer refers stand stands mean means meaning denotes
    describes term call called termed named dub dubbed known referred aim aims seek seeks attempts
    consist consists involves deals measures states meant which whereby wherein occur occurs happens
    i.e."""
)
_NOT_A_TERM = (
    r"(?!(?i:this|these|those|it|its|there|here|they|their|he|his|she|her|we|our|you|your|i|my"
    r"|that|which|what|who|such|each|all|some|one|another|other|both|most|many|if|when|but|and"
    r"|in|on|as|for|to|at|by|with)\b(?!-))"
)
# An opening phrase, up to seven words, then any brackets or an aside between commas.
_SUBJECT = (
    rf"(?:[^,]{{1,80}}, )?{_NOT_A_TERM}[^\s,(]+(?: [^\s,(]+){{0,6}}?"
    r"(?: ?[(\[][^()]{1,100}[)\]]){0,2}(?:, (?:or|also|often|sometimes) [^,]{1,60},)? "
)
_STRONG_VERB = re.compile(
    rf"{_SUBJECT}(?:(?:is|are) (?:\w+ly )?(?:an?|the|any) |refers? to|stands for)"
)
_LIKELY_VERB = re.compile(
    rf"{_SUBJECT}(?:are (?!not |\w+(?:ed|ly) (?:[a-z]{{2,4}}|from|using) )|is (?:one of|when)"
    r"|means|denotes|aims? (?:to|at)|seeks? to|attempts to|consists? (?:of|in)|involves|deals with"
    r"|measures|states that|is concerned|occurs? when|happens when)"
)
_STRONG_PHRASE = re.compile(
    r" (?:defined (?:as|to be)|(?:is|are) (?:\w+ )?(?:called|termed|known as|referred to as)"
    r"|define |the term |we mean)"
)
_LIKELY_PHRASE = re.compile(
    r" (?:called|termed|dubbed|known as|referred to as|call |refer to |named [A-Z]"
    r"|(?:introduce|present|propose|describe)s? (?:[^\s,]+ ){0,3}[^\s,]+(?:,| -) an? "
    r"|(?:goal|aim|task|purpose|objective) (?:of|in) [^,]{3,60} is to )"
    r"|[,(] ?i\.e\.|, the (?:task|process) of "
    r"|(?: [A-Z][\w-]+|\))(?:,|:| --?| ?[\u2013\u2014]) ?(?:which is )?an? "
    r"|^[^\s,]+(?: [^\s,]+){0,3}(?:,|:| --?| ?[\u2013\u2014]) ?(?:[Aa]n?|[Tt]he) (?<!, the )"
)


def promise(sentence: str) -> int:
    """How likely a sentence with a cue word is to hold a definition."""
    if len(sentence) > MAX_CHARACTERS:
        return NONE
    sentence = " ".join(sentence.split())
    if _STRONG_VERB.match(sentence) or _STRONG_PHRASE.search(sentence):
        return STRONG
    return LIKELY if _LIKELY_VERB.match(sentence) or _LIKELY_PHRASE.search(sentence) else FAINT


def rate_sentences(shard: Shard) -> np.ndarray:
    """Each sentence's `promise`, or `NONE` if it has no cue word."""
    types = list(shard.types)
    is_cue, is_article = (
        np.array([word.lower() in words for word in types], bool)[shard.ids]
        for words in (_CUE_WORDS, ARTICLES)
    )
    # An article after punctuation may open an apposition.
    is_article &= ~shard.joined
    is_article[shard.sentence_starts[:-1]] = False
    is_cued = np.logical_or.reduceat(is_cue | is_article, shard.sentence_starts[:-1])
    is_cued[_sentences_at(shard, np.flatnonzero(shard.text == ord(":")))] = True
    cued = np.flatnonzero(is_cued)
    ratings = np.full(shard.sentence_count, NONE, np.int8)
    ratings[cued] = [promise(shard.sentence_text(sentence)) for sentence in cued.tolist()]
    return ratings


def choose_sentences(shards: Sequence[Shard], most: int | None = None) -> list[np.ndarray]:
    """Each shard's sentences to parse, ascending: the `most` most promising in all."""
    ratings = [rate_sentences(shard) for shard in shards]
    counts = np.sum([np.bincount(rated, minlength=STRONG + 1) for rated in ratings], axis=0)
    least = FAINT if np.sum(counts[FAINT:]) <= SMALL else LIKELY
    chosen = [np.flatnonzero(rated >= least) for rated in ratings]
    total = sum(map(len, chosen))
    if most is None or total <= most:
        return chosen
    log.warning(
        f"{total:,} sentences look like definitions, and only the {most:,} most promising are "
        "parsed. Raise definitions.max_parsed for a fuller glossary."
    )
    # Among equals, those that open a paragraph define most often; the rest are drawn evenly.
    priorities = np.concatenate(
        [
            2 * rated[kept] + np.isin(shard.sentence_starts[kept], shard.paragraph_starts)
            for shard, rated, kept in zip(shards, ratings, chosen, strict=True)
        ]
    ) + np.random.default_rng(0).random(total)
    is_kept = np.zeros(total, bool)
    is_kept[np.argsort(-priorities)[:most]] = True
    parts = np.split(is_kept, np.cumsum([len(kept) for kept in chosen])[:-1])
    return [kept[part] for kept, part in zip(chosen, parts, strict=True)]


def bracketed_sentences(shard: Shard) -> np.ndarray:
    """The sentences with a capital near an opening bracket, which may hold an acronym."""
    text = shard.text
    brackets = np.flatnonzero(text == ord("("))
    near = text[(brackets[:, None] + [-3, -2, 2, 3]).clip(0, len(text) - 1)]
    brackets = brackets[((near >= ord("A")) & (near <= ord("Z"))).any(axis=1)]
    return _sentences_at(shard, brackets)


def _sentences_at(shard: Shard, offsets: np.ndarray) -> np.ndarray:
    sentences = np.searchsorted(shard.sentence_spans[:, 0], offsets, "right") - 1
    return np.unique(sentences[sentences >= 0])
