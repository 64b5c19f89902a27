"""Candidates from all over a corpus, merged into ranked entries."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from sw2v.corpus.shard import Shard
from sw2v.definitions.spans.candidates import ACRONYM_SCORE, Candidate, Expansion
from sw2v.definitions.spans.confidence import chance
from sw2v.glossary.entries import Entry
from sw2v.glossary.meanings import find_meanings, word_weights
from sw2v.glossary.term_counts import Usage
from sw2v.glossary.variants import Acronyms, is_acronym, key_of, singular
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import NOUN, Lexicon
from sw2v.text.tokeniser import normalise

_FEW = 3
_BY_CHANCE = -1.0
"""Log-odds that calibrate a large corpus's entries, from an audit of 100 of them."""
_RARE = 100
_OTHER_MEANING = 0.7
"""The log-odds from which a word's second definition may stand for a second meaning."""
_UNEXPLAINED = -0.5
"""An acronym that is defined far from its long form may stand for something else."""
_EVERYDAY_WORD, _PERSON = -1.4, -2.7
"""Log-odds, fitted together with the weights in `spans.confidence`."""
_THINGS = frozenset(["noun.artifact", "noun.communication"])


def merge(
    candidates: Sequence[Candidate],
    expansions: Sequence[Expansion],
    shards: Sequence[Shard],
    lexicon: Lexicon,
    min_score: float,
) -> list[Entry]:
    """One entry for each term and meaning, the best first."""
    # A large corpus is full of chance statements about everyday words, and of clashing acronyms.
    # The size is 0 up to 10,000 tokens and 1 from 10 million.
    size = min(max(math.log10(1 + sum(len(shard.ids) for shard in shards)) - 4, 0) / 3, 1)
    least = 1 + round(2 * size)
    acronyms = Acronyms(expansions, least)
    groups: dict[str, list[Candidate]] = defaultdict(list)
    people = {genus for genus in {one.genus for one in candidates} if _names_people(lexicon, genus)}
    for candidate in candidates:
        if candidate.genus in people and not candidate.is_kind:
            candidate = candidate._replace(odds=candidate.odds + _PERSON)
        candidate = _in_full(candidate, acronyms)
        groups[key_of(candidate.term)].append(candidate)
    _join_aliases(groups)

    shared = {
        key: list(dict.fromkeys([*(one.term for one in group), *acronyms.short_forms(key)]))
        for key, group in groups.items()
    }
    named = (name for group in groups.values() for one in group for name in one.aliases)
    forms = {name: [name, *inflect(name, NOUN)] for name in chain(*shared.values(), named)}
    usage = Usage(shards, (form for group in forms.values() for form in group))
    weights = word_weights(candidates)
    entries = []
    for key, group in groups.items():
        term = group[0].term
        is_word = " " not in normalise(term)
        is_everyday = is_word and not is_acronym(term) and len(lexicon.senses_of_word(term)) > 0
        evidence = size * (_BY_CHANCE + _EVERYDAY_WORD * is_everyday)
        # Within one corpus, a phrase hardly ever has two meanings.
        other_odds = _OTHER_MEANING + size if is_word else math.inf
        for best, odds in find_meanings(group, weights, other_odds):
            if (score := round(chance(odds + evidence), 3)) >= min_score:
                # Rare spellings are misprints, and others' aliases may belong to other meanings.
                enough = max(least, usage.count(*forms[best.term]) // _RARE)
                usual = [name for name in shared[key] if usage.count(*forms[name]) >= enough]
                aliases = [
                    name for name in best.aliases if is_acronym(name) or key_of(name) not in groups
                ]
                entries.append(_entry(best, score, [*aliases, *usual], usage, lexicon))
    if min_score <= ACRONYM_SCORE:
        entries += _bare_acronyms(acronyms, entries)
    return sorted(entries, key=lambda entry: (-entry.score, entry.term, entry.definition))


def _names_people(lexicon: Lexicon, noun: str) -> bool:
    """Whether this is a word such as "analyst", and unlike "editor" names no thing as well."""
    senses = lexicon.senses_of_lemma(noun, "n")
    senses = senses[lexicon.sense_ranks[senses].argsort()]
    numbers = lexicon.synset_classes[lexicon.sense_synsets[senses]]
    classes = [lexicon.class_names[number] for number in numbers if number >= 0]
    return classes[:1] == ["noun.person"] and _THINGS.isdisjoint(classes)


def _in_full(candidate: Candidate, acronyms: Acronyms) -> Candidate:
    """In the singular, and under its long form if it is an acronym."""
    term, *aliases = (
        singular(name) if candidate.is_plural or is_acronym(name) else name
        for name in (candidate.term, *candidate.aliases)
    )
    if candidate.is_common and term[1:].islower():
        term = term.lower()
    odds = candidate.odds
    if long := acronyms.given_near(term, candidate.sentence):
        term, aliases = long, [term, *aliases]
    elif long := acronyms.usual(term):
        term, aliases, odds = long, [term, *aliases], odds + _UNEXPLAINED
    return candidate._replace(term=term, aliases=tuple(aliases), odds=odds)


def _join_aliases(groups: dict[str, list[Candidate]]) -> None:
    """Two terms are one if the best definition of one gives the other as its alias, unless the
    other is defined so often that it stands by itself."""
    for key in list(groups):
        best = max(groups.get(key, []), key=lambda one: one.odds, default=None)
        for alias in best.aliases if best and best.odds > 0 else ():
            other = key_of(alias)
            if other != key and not is_acronym(alias) and 0 < len(groups.get(other, [])) <= _FEW:
                groups[key] += groups.pop(other)


def _entry(
    best: Candidate, score: float, others: list[str], usage: Usage, lexicon: Lexicon
) -> Entry:
    by_form: dict[str, str] = {}
    for spelling in (best.term, *others):
        by_form.setdefault(normalise(spelling), spelling)
    singulars = (by_form.get(normalise(singular(one)), one) for one in by_form.values())
    term, *variants = (
        _as_usually_written(one, best.sentence.text, usage, lexicon)
        for one in dict.fromkeys(singulars)
    )
    text, file, line, *_ = best.sentence
    return Entry(term, best.definition, score, file, line, text, tuple(variants))


def _as_usually_written(term: str, sentence: str, usage: Usage, lexicon: Lexicon) -> str:
    """Without the capitals that it owes to a title or to the start of its sentence."""
    is_name = " " not in term and not term.islower() and f" {term}" in sentence
    if is_name or is_acronym(term):
        return term
    if spellings := usage.spellings(term):
        usual = [one for one, count in spellings.most_common() if 5 * count >= spellings.total()]
        return min(usual or spellings, key=lambda one: sum(map(str.isupper, one)))
    first = normalise(term).partition(" ")[0]
    is_common = any(lexicon.sense_spellings[s].islower() for s in lexicon.senses_of_word(first))
    return term.lower() if is_common and term[1:].islower() else term


def _bare_acronyms(acronyms: Acronyms, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Those whose long form has no entry."""
    defined = {key_of(name) for entry in entries for name in (entry.term, *entry.variants)}
    for by_long in acronyms.by_short.values():
        for key, group in by_long.items():
            if key not in defined:
                short, long, (text, file, line, *_) = group[0]
                yield Entry(short, long, ACRONYM_SCORE, file, line, text)
