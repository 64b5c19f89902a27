"""The definitions and acronyms in shards of text, each with its place."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sw2v.corpus.shard import Sentence, Shard
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.parser import parse
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.spans.acronyms import find_acronyms
from sw2v.definitions.spans.confidence import (
    content_words,
    genus_of,
    log_odds,
    term_odds,
    traits_of,
)
from sw2v.definitions.spans.first_pass import bracketed_sentences, choose_sentences
from sw2v.definitions.spans.patterns import Span, find_spans
from sw2v.definitions.spans.sentence import FOOTNOTE, ParsedSentence, sentences_of

log = logging.getLogger(__name__)

ACRONYM_SCORE = 0.4
"""A long form says what an acronym stands for, but not what that is."""
_USUAL_SHARE = 0.03
"""The most definitions a sentence in the texts that the weights were fitted on."""
_PRIOR_SENTENCES = 30
_TRUST = 0.6
_SOFT_HYPHEN = re.compile("\xad ?")


class Candidate(NamedTuple):
    term: str
    """As the sentence spells it."""
    definition: str
    aliases: tuple[str, ...]
    odds: float
    """The log-odds that this is a real term with a real definition."""
    term_odds: float
    """The part of them that is about the term alone."""
    is_plural: bool
    is_kind: bool
    """Whether the sentence speaks of "a term" or "terms", and so of no individual."""
    is_common: bool
    """Whether the term opens its sentence with a common noun, and so owes its capital to that."""
    genus: str
    words: frozenset[str]
    """The definition's content words, as lemmas."""
    sentence: Sentence


class Expansion(NamedTuple):
    short: str
    long: str
    sentence: Sentence


def extract_candidates(
    shards: Sequence[Shard], extractor: Extractor, most: int | None, threads: int
) -> list[Candidate]:
    """Parse the `most` most promising sentences, and find what they define."""
    sentences = read_sentences(shards, choose_sentences(shards, most))
    total = sum(shard.sentence_count for shard in shards)
    log.info(f"The first pass keeps {len(sentences):,} of {total:,} sentences")
    if not sentences:
        return []
    parsed = parse([sentence.text for sentence in sentences], threads)
    candidates = list(find_candidates(sentences, parsed, extractor.score(parsed)))
    return allow_for_genre(candidates, shards)


def allow_for_genre(candidates: Sequence[Candidate], shards: Sequence[Shard]) -> list[Candidate]:
    """Raise the odds in files that define more often than the prose that the weights come from.

    In a textbook or a list of terms, a doubtful sentence is mostly a definition too.
    """
    sizes: Counter[str] = Counter()
    for shard in shards:
        counts = np.diff(np.searchsorted(shard.sentence_starts, shard.paragraph_starts))
        by_file = np.bincount(shard.paragraph_places[:, 1], counts, len(shard.files))
        sizes.update(dict(zip(shard.files, by_file.tolist(), strict=True)))
    found = Counter(one.sentence.file for one in candidates if one.odds > 0)
    shifts = {
        file: math.log((count / _USUAL_SHARE + _PRIOR_SENTENCES) / (sizes[file] + _PRIOR_SENTENCES))
        for file, count in found.items()
    }
    return [
        one._replace(odds=one.odds + _TRUST * max(shifts.get(one.sentence.file, 0), 0))
        for one in candidates
    ]


def read_sentences(shards: Sequence[Shard], chosen: Sequence[np.ndarray]) -> list[Sentence]:
    """Each shard's chosen sentences, on one line each."""
    return [
        _unwrapped(shard.sentence(position))
        for shard, positions in zip(shards, chosen, strict=True)
        for position in positions
    ]


def _unwrapped(sentence: Sentence) -> Sentence:
    return sentence._replace(text=_SOFT_HYPHEN.sub("", " ".join(sentence.text.split())))


def find_candidates(
    sentences: Sequence[Sentence], parsed: Parsed, scores: np.ndarray
) -> Iterator[Candidate]:
    """`scores` are the extractor's, of these sentences as parsed."""
    for sentence, tokens, score in zip(sentences, sentences_of(parsed), scores, strict=True):
        for span in find_spans(tokens):
            traits = traits_of(tokens, span)
            yield Candidate(
                tokens.text_of(span.term.span),
                _definition_text(tokens, span),
                tuple(map(tokens.text_of, span.term.aliases)),
                log_odds(traits, float(score)),
                term_odds(traits),
                is_plural := _is_plural(tokens, span),
                is_plural or span.term.article in ("a", "an"),
                span.term.span[0] == 0 and tokens.tags[0] in ("NN", "NNS", "VBG"),
                tokens.lemmas[genus_of(tokens, span)],
                frozenset(content_words(tokens, span)),
                sentence,
            )


def _definition_text(tokens: ParsedSentence, span: Span) -> str:
    pieces = (piece for part in span.definition for piece in tokens.without_citations(part))
    return FOOTNOTE.sub("", " ".join(map(tokens.text_of, pieces)).replace(" ,", ","))


def _is_plural(tokens: ParsedSentence, span: Span) -> bool:
    """The verb knows better than the tag: "semantics is", "Random Fields are"."""
    term = span.term.span
    verb = tokens.tag(next(tokens.outside_brackets(term.stop, len(tokens)), -1))
    if verb in ("VBZ", "VBP"):
        return verb == "VBP"
    return tokens.tags[term[-1]] == "NNS" and span.term.article not in ("a", "an")


def find_expansions(shard: Shard) -> Iterator[Expansion]:
    """Every acronym that stands beside its long form. This needs no parser."""
    for position in bracketed_sentences(shard):
        text = " ".join(shard.sentence_text(position).split())
        for short, long in find_acronyms(text) if len(text) <= MAX_CHARACTERS else ():
            sentence = _unwrapped(shard.sentence(position))
            yield Expansion(text[slice(*short)], text[slice(*long)], sentence)
