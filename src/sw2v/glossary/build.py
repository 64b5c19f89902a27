"""A corpus's glossary."""

import logging
import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.corpus.shard import Shard
from sw2v.definitions.acronyms import is_acronym
from sw2v.definitions.candidates import ACRONYM_SCORE, Candidate, Findings
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.find import find_definitions
from sw2v.definitions.linear import chance, log_odds
from sw2v.glossary.entries import ACRONYM, CONFIDENT, NAME, Entry
from sw2v.glossary.evidence import corpus_traits
from sw2v.glossary.groups import group_candidates
from sw2v.glossary.meanings import is_other_meaning
from sw2v.glossary.mentions import TermMentions
from sw2v.glossary.naming import as_usually_written, kind_of, spellings_of
from sw2v.glossary.terms import NounPhrases, Term, forms_of, rank_terms
from sw2v.glossary.variants import Acronyms, key_of
from sw2v.lexicon.lexicon import ADJECTIVE, NOUN, PARTS_OF_SPEECH

log = logging.getLogger(__name__)

_COMPARED = 12
"""The most definitions of a term that are weighed against each other."""
_HOPELESS = -3.0
_MERIT_SHARE = 0.3
"""The weight, beside an entry's soundness, of its odds of being in the authors' own glossary."""
_NAME_ODDS = -1.2
"""A true remark on a firm, a film or a function is still less of a glossary's business."""
_CASELESS_ODDS = -1.0
"""Without capitals, many a name passes for a term."""
_CLAUSE_ODDS = -0.6
"""In a large corpus, a clause without a defining phrase is mostly a chance remark."""
_CHANCE_ODDS = -1.0
"""In millions of words of news, speeches and fiction, many a metaphor reads as a definition."""
_RARE = 100
_OTHER_MEANING = 0.5
"""The log odds from which a word's second definition may stand for a second meaning."""


class Glossary(list[Entry]):
    """The entries, the best first."""

    terms: Sequence[Term] = ()
    """The corpus's terms, defined or not."""


class Weighed(NamedTuple):
    candidate: Candidate
    traits: dict[str, float]
    """The candidate's own and the corpus's."""
    odds: float


def build_glossary(
    shards: Sequence[Shard], extractor: Extractor, settings: DefinitionSettings, threads: int = 1
) -> Glossary:
    """One entry for each term and meaning that the shards define."""
    merger = Merger(find_definitions(shards, extractor, settings.max_parsed, threads), shards)
    glossary = Glossary(merger.entries(settings.min_score))
    glossary.terms = merger.terms
    confident = sum(entry.score >= CONFIDENT for entry in glossary)
    log.info(f"{len(glossary):,} glossary entries, {confident:,} of them confident")
    return glossary


class Merger:
    def __init__(self, findings: Findings, shards: Sequence[Shard]) -> None:
        digits = math.log10(1 + sum(len(shard.ids) for shard in shards))
        # Counts say nothing of a page, and all they can from 100,000 tokens on.
        self._trust = min(max((digits - 3) / 2, 0), 1)
        # A large corpus is full of chance statements, and of clashing acronyms.
        self._size = min(max((digits - 5.5) / 1.5, 0), 1)
        self._least = 1 + round(2 * self._size)
        self._acronyms = Acronyms(findings.expansions, self._least)
        hopeful = (one for one in findings.candidates if one.odds > _HOPELESS)
        self.groups = {
            key: group[:_COMPARED]
            for key, group in group_candidates(hopeful, self._acronyms).items()
        }
        self._phrases = NounPhrases(findings.phrases, findings.share_read)
        common = self._phrases.commonest()
        names = chain(
            common,
            *map(self._names, self.groups),
            (name for group in self.groups.values() for one in group for name in one.aliases),
        )
        self._mentions = TermMentions(
            shards, chain.from_iterable(map(forms_of, dict.fromkeys(names)))
        )
        self.terms = rank_terms(common, self._phrases, self._mentions)

    def entries(self, min_score: float) -> list[Entry]:
        entries = [entry for key in self.groups for entry in self._entries_of(key, min_score)]
        if min_score <= ACRONYM_SCORE:
            entries += self._bare_acronyms(entries)
        return sorted(entries, key=lambda entry: (-entry.score, entry.term, entry.definition))

    def weigh(self, key: str) -> list[Weighed]:
        """A term's definitions, the best first."""
        group = self.groups[key]
        is_name = (
            kind_of(as_usually_written(group[0].term, group[0], self._mentions), group[0]) == NAME
        )
        weighed = []
        for one, found in zip(
            group, corpus_traits(group, self._mentions, self._phrases), strict=True
        ):
            traits = one.traits | found
            alone = log_odds("merit alone", traits)
            merit = alone + self._trust * (log_odds("merit", traits) - alone)
            merit += traits.get("adaptation", 0)
            traits["standing"] = (1 - _MERIT_SHARE) * one.odds + _MERIT_SHARE * merit
            odds = log_odds("entry", traits) + _NAME_ODDS * is_name
            odds += _CLAUSE_ODDS * self._size * traits.get("is a whole clause", 0)
            odds += _CHANCE_ODDS * max(2 * self._size - 1, 0)
            odds += _CASELESS_ODDS * (one.sentence.text.islower() and not traits["identifier"])
            weighed.append(
                Weighed(one, traits, max(odds, one.odds) if "in a glossary" in traits else odds)
            )
        return sorted(weighed, key=lambda one: -one.odds)

    def _entries_of(self, key: str, min_score: float) -> Iterator[Entry]:
        meanings: list[Candidate] = []
        for best, _, odds in self.weigh(key):
            # Within one corpus, a phrase hardly ever has two meanings.
            may_differ = " " not in best.term and odds >= _OTHER_MEANING + self._size
            score = round(chance(odds), 3)
            if score < max(min_score, ACRONYM_SCORE * self._acronyms.is_long_form(key)):
                break
            if not meanings or (may_differ and is_other_meaning(best, meanings)):
                meanings.append(best)
                yield self._entry(key, best, score)

    def _names(self, key: str) -> list[str]:
        return list(
            dict.fromkeys(
                [*(one.term for one in self.groups[key]), *self._acronyms.short_forms(key)]
            )
        )

    def _entry(self, key: str, best: Candidate, score: float) -> Entry:
        # Rare spellings are misprints, and others' aliases may belong to other meanings.
        enough = max(self._least, self._mentions.count(*forms_of(best.term)) // _RARE)
        usual = [
            name for name in self._names(key) if self._mentions.count(*forms_of(name)) >= enough
        ]
        aliases = [
            name for name in best.aliases if is_acronym(name) or key_of(name) not in self.groups
        ]
        term, *variants = spellings_of(best, [*aliases, *usual], self._mentions)
        text, file, line, *_ = best.sentence
        pos = PARTS_OF_SPEECH[ADJECTIVE if best.is_adjective else NOUN]
        return Entry(
            term,
            best.definition,
            score,
            file,
            line,
            text,
            tuple(variants),
            pos=pos,
            kind=kind_of(term, best),
        )

    def _bare_acronyms(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        """Those whose long form has no entry."""
        defined = {key_of(name) for entry in entries for name in (entry.term, *entry.variants)}
        for by_long in self._acronyms.by_short.values():
            for key, group in by_long.items():
                if key not in defined:
                    short, long, (text, file, line, *_) = group[0]
                    yield Entry(short, long, ACRONYM_SCORE, file, line, text, kind=ACRONYM)
