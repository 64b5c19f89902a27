"""Finding the definitions and acronyms in shards of text."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from sw2v.corpus.shard import Shard
from sw2v.definitions.acronyms import bracketed_sentences, find_acronyms
from sw2v.definitions.candidates import Candidate, Expansion, Findings
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.first_pass import choose_sentences
from sw2v.definitions.in_lists import defined_in_lists
from sw2v.definitions.in_prose import defined_in_prose
from sw2v.definitions.layout import Layout
from sw2v.definitions.linear import log_odds
from sw2v.definitions.pool import MAX_CHARACTERS
from sw2v.definitions.tagger.tagging import FAINT

log = logging.getLogger(__name__)

_DISTINCT = -3.0
"""The tagger's log odds below which a span is not worth its time, if sentences must go unread."""
_WORTH_ADAPTING = -3.0
_FEWEST_WORDS = 3


def find_definitions(
    shards: Sequence[Shard], extractor: Extractor, most: int | None, threads: int
) -> Findings:
    """Read the `most` most promising sentences, and all lists of terms."""
    layouts = list(map(Layout, shards))
    chosen = choose_sentences(shards, list(map(_shifts, layouts)), most)
    read, total = sum(map(len, chosen)), sum(shard.sentence_count for shard in shards)
    log.info(f"The tagger reads {read:,} of {total:,} sentences")
    findings = Findings([], [], Counter(), read / max(total, 1))
    earlier, least = 0, _DISTINCT if read == most else FAINT
    for layout, sentences in zip(layouts, chosen, strict=True):
        listed = list(defined_in_lists(layout, threads))
        others = np.setdiff1d(sentences, [one.position for one in listed]).tolist()
        in_prose, phrases = defined_in_prose(layout, others, least, threads)
        found = [one for one in (*listed, *in_prose) if not layout.is_reference(one.position)]
        for one in found:
            odds = max(one.odds, log_odds("soundness", one.traits))
            findings.candidates.append(one._replace(odds=odds, position=one.position + earlier))
        findings.expansions.extend(_expansions(layout))
        findings.phrases.update(phrases)
        earlier += layout.shard.sentence_count
    return findings._replace(candidates=_adapted(findings.candidates, extractor, threads))


def _shifts(layout: Layout) -> np.ndarray:
    """For the first pass: a sentence with a stressed term is read, and one that is no prose not."""
    shard = layout.shard
    shifts = np.zeros(shard.sentence_count, np.float32)
    shifts[list(layout.stressed)] = np.inf
    is_huge = np.diff(shard.sentence_spans)[:, 0] > 2 * MAX_CHARACTERS
    shifts[~layout.is_prose | is_huge | (np.diff(shard.sentence_starts) < _FEWEST_WORDS)] = -np.inf
    return shifts


def _expansions(layout: Layout) -> Iterator[Expansion]:
    """Every acronym that stands beside its long form."""
    for position in bracketed_sentences(layout.shard).tolist():
        text = layout.text(position)
        for short, long in find_acronyms(text) if len(text) <= MAX_CHARACTERS else ():
            if not layout.is_reference(position):
                yield Expansion(text[slice(*short)], text[slice(*long)], layout.sentence(position))


def _adapted(candidates: list[Candidate], extractor: Extractor, threads: int) -> list[Candidate]:
    """Moved as far as the user's seeds change the odds of their sentences."""
    if not extractor.is_adapted:
        return candidates
    texts = list({one.sentence.text: None for one in candidates if one.odds > _WORTH_ADAPTING})
    shifts = dict(zip(texts, extractor.adaptation(texts, threads).tolist(), strict=True))
    for one in candidates:
        is_settled = "in a glossary" in one.traits
        one.traits["adaptation"] = 0 if is_settled else shifts.get(one.sentence.text, 0)
    return [one._replace(odds=one.odds + one.traits["adaptation"]) for one in candidates]
