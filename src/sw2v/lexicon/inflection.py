"""The inflected forms of words in other languages than English, from simplemma's dictionaries.

A dictionary gives each form one lemma and no part of speech, and lacks many of a wordnet's lemmas.
So the endings that are regular are learnt from it, and every lemma gets those too: `porta` is then
a form of `portare` as well as a noun.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import chain
from os.path import commonprefix
from statistics import median
from typing import NamedTuple

from sw2v.config.languages import language_code
from sw2v.lexicon.lexicon import ADJECTIVE, NOUN, VERB
from sw2v.text.tokeniser import normalise_all

LICENCE = (
    "Its inflected forms come from the dictionaries of simplemma. Those derive from Michal "
    "Měchura's lemmatization lists (Open Database License), Wiktionary (CC BY-SA) and other "
    "sources, which ask for credit and for sharing on like terms: "
    "https://github.com/adbar/simplemma/tree/main/licenses."
)

_DICTIONARY_CODES = {"hr": "hbs", "sr": "hbs", "bs": "hbs"}
_ENDING = 3
"""The letters of a lemma by which its regular forms are told."""
_REGULAR, _IMPLIED = 0.5, 0.35
"""Shares of lemmas. The second is lower, since the dictionary hides the very forms it is for."""
_FEWEST_LEMMAS, _FEWEST_ALIKE = 5, 3
_TYPICAL = 0.1
"""A part of speech has a change if it makes it this often, beside the one that does most."""

Change = tuple[str, str]
"""The ending that a lemma loses, and the one that it gets."""


class Clitics(NamedTuple):
    """Little words that are written as part of another, and that dictionaries leave out."""

    before: str = ""
    after: str = ""
    """These follow a verb's form that matches `host`, whose last group then stands for it."""
    host: str = ""
    reflexive: tuple[str, str] = ("$^", "")
    """The pattern of a reflexive verb's lemma, and the plain verb."""
    pronouns: str = ""
    """The reflexive ones."""


_CLITICS = {
    "ar": Clitics(before="\u0648 \u0641 \u0628 \u0644 \u0627\u0644"),
    "es": Clitics(
        after="lo la los las le les se me te nos",
        host=r"(.+r)",
        reflexive=(r"(.+r)se$", r"\1"),
        pronouns="se me te nos",
    ),
    "he": Clitics(before="\u05d4 \u05d5 \u05d1 \u05dc \u05de \u05e9 \u05d5\u05d4"),
    "it": Clitics(
        after="lo la li le gli ne si mi ti ci vi sene sela selo glielo gliela gliene",
        host=r"(.+?[aeiou]r)r?e|(.+[ae]ndo)",
        reflexive=(r"(.+r)si$", r"\1e"),
        pronouns="si s mi ti ci vi",
    ),
}


def dictionary_of(language: str) -> Mapping[str, str]:
    """Each form's lemma. It is empty for a language that simplemma lacks."""
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    code = language_code(language)
    try:
        return DEFAULT_DICTIONARY_FACTORY.get_dictionary(_DICTIONARY_CODES.get(code, code))
    except ValueError:
        return {}


def _listed_forms(language: str, lemmas: Collection[str], lowercase: bool) -> dict[str, list[str]]:
    """The dictionary's other forms of these lemmas. All are normalised tokens."""
    forms = defaultdict(list)
    for form, lemma in dictionary_of(language).items():
        forms[lemma].append(form)
    pairs = [
        (lemma, form)
        for written, lemma in zip(
            forms, normalise_all(list(forms), lowercase, language), strict=True
        )
        if lemma in lemmas
        for form in forms[written]
    ]
    tokens = normalise_all([form for _, form in pairs], lowercase, language)
    listed: dict[str, dict[str, None]] = defaultdict(dict)
    for (lemma, _), form in zip(pairs, tokens, strict=True):
        if form and form != lemma and " " not in form:
            listed[lemma][form] = None
    return {lemma: list(of_lemma) for lemma, of_lemma in listed.items()}


class _Endings:
    """How the lemmas of one part of speech are inflected."""

    def __init__(self, paradigms: dict[str, list[Change]]) -> None:
        self.made = Counter(chain(*paradigms.values()))
        """How many lemmas make each change."""
        self.usual_size = median([1, *map(len, paradigms.values())])
        by_ending, by_change = defaultdict(list), defaultdict(list)
        for lemma, changes in paradigms.items():
            by_ending[lemma[-_ENDING:]].append(changes)
            for change in changes:
                by_change[change].append(changes)
        self._of_ending = {
            end: _shared(all_, _REGULAR, _FEWEST_LEMMAS) for end, all_ in by_ending.items()
        }
        self._attested = defaultdict(set, {end: set(chain(*v)) for end, v in by_ending.items()})
        self._of_change = cache(lambda change: _shared(by_change[change], _IMPLIED, _FEWEST_ALIKE))

    def regular(self, lemma: str) -> list[str]:
        """The forms that most lemmas with its ending have."""
        changes = self._of_ending.get(lemma[-_ENDING:], ()) if len(lemma) > _ENDING else ()
        return _apply(lemma, (change for change in changes if len(change[0]) <= _ENDING))

    def implied(self, lemma: str, changes: list[Change]) -> list[str]:
        """The forms that mostly go with one that it has: with `partono`, `parte`."""
        implied = dict.fromkeys(chain(*map(self._of_change, changes)))
        attested = self._attested[lemma[-_ENDING:]].difference(changes)
        return _apply(lemma, (change for change in implied if change in attested))


def _shared(paradigms: list[list[Change]], share: float, fewest: int) -> list[Change]:
    least = max(share * len(paradigms), fewest)
    return [change for change, count in Counter(chain(*paradigms)).items() if count >= least]


def _apply(lemma: str, changes: Iterable[Change]) -> list[str]:
    return [
        lemma.removesuffix(lost) + added
        for lost, added in changes
        if lemma.endswith(lost) and len(lemma) > len(lost)
    ]


class Inflector:
    def __init__(
        self, language: str, parts: Mapping[str, set[int]], words: Iterable[str], lowercase: bool
    ) -> None:
        """`parts` holds each one-word lemma's parts of speech, and `words` all to be inflected."""
        self._parts = parts
        self._clitics = _CLITICS.get(language_code(language), Clitics())
        self.pronouns = self._clitics.pronouns.split()
        self._known = dictionary_of(language)
        wanted = {w for word in words for w in (word, self.plain_verb(word), self.lemma(word))}
        self._listed = _listed_forms(language, wanted, lowercase)
        paradigms: dict[int, dict[str, list[Change]]] = defaultdict(dict)
        for lemma, forms in self._listed.items():
            if len(parts.get(lemma, ())) == 1:
                paradigms[min(parts[lemma])][lemma] = [_change(lemma, form) for form in forms]
        self._endings = {pos: _Endings(paradigms[pos]) for pos in (NOUN, VERB, ADJECTIVE)}

    def lemma(self, word: str) -> str:
        """A word of a phrase may be inflected already: `geografica` in `carta geografica`."""
        return word if word in self._parts else self._known.get(word, word)

    def plain_verb(self, word: str) -> str:
        """`alzare` for `alzarsi`. Any other word is itself."""
        return re.sub(*self._clitics.reflexive, word)

    def forms(self, word: str, pos: int) -> list[str]:
        """A word's other forms in a part of speech."""
        plain = self.plain_verb(word) if pos == VERB else word
        if plain == word:
            forms = self.bare_forms(word, pos)
            return forms + self._with_clitics([word, *forms], pos, self._clitics.after.split())
        # Without its pronoun, the form is the plain verb's if the lexicon has that.
        forms = [plain, *self.bare_forms(plain, pos)]
        joined = self._with_clitics(forms, pos, [p for p in self.pronouns if len(p) > 1])
        return joined if VERB in self._parts.get(plain, ()) else forms + joined

    def bare_forms(self, word: str, pos: int) -> list[str]:
        """The same without clitics."""
        listed = self._listed.get(word, [])
        if pos not in self._endings:
            return listed
        endings, changes = self._endings[pos], [_change(word, form) for form in listed]
        is_verb = self._is_verb(word, changes)
        fitting = [
            form
            for form, change in zip(listed, changes, strict=True)
            # The dictionary takes `porta`, a door, for the feminine of `porto`, a harbour.
            if pos not in self._parts.get(form, ()) and self._fits(word, pos, change, is_verb)
        ]
        implied = endings.implied(word, changes) if pos == VERB else []
        homographs = [form for form in implied if form in self._known]
        return list(dict.fromkeys(endings.regular(word) + fitting + homographs))

    def _is_verb(self, word: str, changes: list[Change]) -> bool:
        """Whether the dictionary takes the lemma for a verb, whatever the lexicon has it as."""
        noun, verb, adjective = self._endings.values()
        usual = max(noun.usual_size, adjective.usual_size)
        if verb.usual_size > 3 * usual:
            return len(changes) ** 2 > usual * verb.usual_size
        return VERB in self._parts.get(word, ())

    def _fits(self, word: str, pos: int, change: Change, is_verb: bool) -> bool:
        """Whether a listed form is of this part of speech, going by those that make its change."""
        made = {part: endings.made[change] for part, endings in self._endings.items()}
        most = max(made.values())
        is_typical = made[pos] >= max(_TYPICAL * most, _FEWEST_LEMMAS)
        if pos == VERB:
            return (
                is_typical
                or (is_verb and most < _FEWEST_LEMMAS)
                or len(self._parts.get(word, ())) < 2
            )
        if is_verb or (pos == NOUN and ADJECTIVE in self._parts.get(word, ())):
            return is_typical
        return True

    def _with_clitics(self, forms: list[str], pos: int, after: list[str]) -> list[str]:
        joined = [clitic + form for clitic in self._clitics.before.split() for form in forms]
        if pos == VERB and after:
            hosts = filter(None, (re.fullmatch(self._clitics.host, form) for form in forms))
            joined += [host[host.lastindex or 0] + clitic for host in hosts for clitic in after]
        return joined


def _change(lemma: str, form: str) -> Change:
    kept = len(commonprefix([lemma, form]))  # noqa: RUF071 (these are words, not paths)
    return lemma[kept:], form[kept:]
