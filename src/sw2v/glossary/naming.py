"""An entry's term as it is usually written, its variants, and its kind."""

import re
from collections.abc import Sequence

from sw2v.definitions.acronyms import is_acronym
from sw2v.definitions.candidates import Candidate
from sw2v.definitions.tagger.words import vocabulary
from sw2v.glossary.entries import ACRONYM, NAME, TERM
from sw2v.glossary.mentions import TermMentions
from sw2v.glossary.variants import singular
from sw2v.lexicon.english import STOP_WORDS
from sw2v.text.tokeniser import normalise

_INDIVIDUAL = re.compile(
    r"(?:an?|the) (?:\S+ ){0,5}?(?:who|film|movie|comedy|drama|thriller|documentary|novel|album"
    r"|sequel|remake|man|woman|boy|girl|subsidiary|company|firm|maker)\b"
)
_MOSTLY = 0.85


def spellings_of(best: Candidate, others: Sequence[str], mentions: TermMentions) -> list[str]:
    """The term, then its variants, each once."""
    by_form = {normalise(best.term): best.term}
    for spelling in others:
        by_form.setdefault(normalise(spelling), spelling)
    singulars = (by_form.get(normalise(singular(one)), one) for one in by_form.values())
    return [as_usually_written(one, best, mentions) for one in dict.fromkeys(singulars)]


def as_usually_written(term: str, candidate: Candidate, mentions: TermMentions) -> str:
    """Without the capitals that it owes to a title or to the start of its sentence."""
    is_inner_word = " " not in term and f" {term}" in candidate.sentence.text
    if term.islower() or is_inner_word or is_acronym(term):
        return term
    if spellings := mentions.spellings(term):
        usual = [one for one, count in spellings.most_common() if 5 * count >= spellings.total()]
        return min(usual or spellings, key=lambda one: sum(map(str.isupper, one)))
    words, (first, *rest) = vocabulary(), term.split()
    word = words.ids.get(first.lower().partition("-")[0])
    is_proper = words.capitalised[word] > _MOSTLY if word else not candidate.is_common
    is_title = any(other.istitle() for other in rest)
    return term if is_proper or is_title or not first[1:].islower() else term[0].lower() + term[1:]


def kind_of(term: str, candidate: Candidate) -> str:
    """`term` is as usually written. "Doppler effect" is a term, "Federal Reserve" a name."""
    if candidate.traits["identifier"]:
        return NAME
    if is_acronym(term):
        word = vocabulary().ids.get(term.lower())
        return NAME if word and vocabulary().capitalised[word] < 0.5 else ACRONYM
    words = [word for word in term.split() if word not in STOP_WORDS] or [term]
    if _is_individual(words, candidate):
        return NAME
    is_capitalised = not (words[0].islower() or words[-1].islower() or is_acronym(words[-1]))
    return NAME if is_capitalised and not candidate.is_common else TERM


def _is_individual(words: Sequence[str], candidate: Candidate) -> bool:
    """Where capitals do not tell. A kind of person, firm or film would have an article."""
    text, known = candidate.sentence.text, vocabulary()
    if not text.islower():
        return False
    is_bare = text.partition(candidate.term)[0].split()[-1:] not in (["a"], ["an"], ["the"])
    rates = [known.capitalised[known.ids[word]] for word in words if word in known.ids]
    is_told = max(rates, default=0) > _MOSTLY or bool(_INDIVIDUAL.match(candidate.definition))
    return is_bare and is_told and not candidate.definition.startswith(candidate.term)
