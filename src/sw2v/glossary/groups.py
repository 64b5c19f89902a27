"""Candidates from all over a corpus, gathered by their term."""

from collections import defaultdict
from collections.abc import Iterable

from sw2v.definitions.acronyms import is_acronym
from sw2v.definitions.candidates import Candidate
from sw2v.glossary.variants import Acronyms, key_of, singular

_FEW = 3
_UNEXPLAINED = -0.5
"""An acronym that is defined far from its long form may stand for something else."""


def group_candidates(
    candidates: Iterable[Candidate], acronyms: Acronyms
) -> dict[str, list[Candidate]]:
    """By `key_of` their term, the soundest first."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        candidate = _in_full(candidate, acronyms)
        groups[key_of(candidate.term)].append(candidate)
    _join_plurals(groups)
    _join_aliases(groups)
    return {key: sorted(group, key=lambda one: -one.odds) for key, group in groups.items()}


def _in_full(candidate: Candidate, acronyms: Acronyms) -> Candidate:
    """In the singular, and under its long form if it is an acronym."""
    term, *aliases = (
        singular(name) if _is_plural(candidate) or is_acronym(name) else name
        for name in (candidate.term, *candidate.aliases)
    )
    odds = candidate.odds
    if "in a glossary" in candidate.traits:
        term = candidate.term
    elif not is_acronym(term):
        term = acronyms.corrected(term)
    elif long := acronyms.given_near(term, candidate.sentence):
        term, aliases = long, [term, *aliases]
    elif long := acronyms.usual(term):
        term, aliases, odds = long, [term, *aliases], odds + _UNEXPLAINED
    return candidate._replace(term=term, aliases=tuple(aliases), odds=odds)


def _is_plural(candidate: Candidate) -> bool:
    """The verb knows better than the tag: "semantics is", "Random Fields are"."""
    words = candidate.term.split()
    verb = candidate.sentence.text.partition(f"{candidate.term} ")[2].partition(" ")[0]
    if "and" in words or candidate.traits["identifier"]:
        return False
    if verb in ("is", "are", "refers", "refer"):
        return verb in ("are", "refer")
    head = words.index("of") - 1 if "of" in words else -1
    return candidate.tags[min(head, len(candidate.tags) - 1)] == "NNS" and not words[head].endswith(
        "ics"
    )


def _join_plurals(groups: dict[str, list[Candidate]]) -> None:
    """Those that the tagger took for singulars."""
    for key in list(groups):
        if (other := singular(key)) != key and other in groups and not key.endswith("ics"):
            groups[other] += [one._replace(term=singular(one.term)) for one in groups.pop(key)]


def _join_aliases(groups: dict[str, list[Candidate]]) -> None:
    """Two terms are one if the best definition of one gives the other as its alias, unless the
    other is defined so often that it stands by itself."""
    for key in list(groups):
        best = max(groups.get(key, []), key=lambda one: one.odds, default=None)
        for alias in best.aliases if best and best.odds > 0 else ():
            others = groups.get(other := key_of(alias), [])
            if (
                other != key
                and not is_acronym(alias)
                and others
                and sum(one.odds > -1 for one in others) <= _FEW
            ):
                groups[key] += [one._replace(term=best.term) for one in groups.pop(other)]  # type: ignore[union-attr]
