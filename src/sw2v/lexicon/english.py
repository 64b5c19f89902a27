"""English function words and regular inflection."""

import re

from sw2v.lexicon.lexicon import ADJECTIVE, NOUN, VERB

PREPOSITIONS = frozenset(
    """about above across after against along among around as at before behind below beneath
    beside between beyond by despite down during for from in into of off on onto out over per since
    than through throughout to toward towards under until up upon via with within without""".split()  # noqa: SIM905
)
POSTMODIFIERS = PREPOSITIONS | {"general", "martial", "laureate", "apparent", "elect"}
"""Words that follow the head of a phrase: "points of view", "attorneys general"."""
STOP_WORDS = PREPOSITIONS | frozenset(
    """a an the this that these those some any each every either neither no all both such other
    others another same i me my mine myself we us our ours ourselves you your yours yourself
    yourselves he him his himself she her hers herself it its itself they them their theirs
    themselves who whom whose which what when where why how whoever whatever something anything
    be am is are was were been being have has had having do does did done doing can could may might
    must shall should will would and or but nor if because although though while whereas whether
    unless so not also then there here thus too very just only more most etc e.g. i.e. et al
    's 're 've 'll 'd 'm""".split()  # noqa: SIM905
)

_SIBILANT = re.compile(r"(s|x|z|ch|sh)$")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_DOUBLING = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_SYLLABLE = re.compile(r"[aeiouy]+(?!$)|[aiouy]$")


def inflect(word: str, pos: int) -> list[str]:
    """A word's regular plural, verb forms or degrees. Irregular ones come from the lexicon."""
    if len(word) < 2 or not word[-1].isalpha():
        return []
    if pos == NOUN:
        # Otherwise "was" would be the plural of Washington's abbreviation.
        plurals = [plural for plural in _with_s(word) if plural.lower() not in STOP_WORDS]
        if word.endswith("man"):
            plurals.append(word[:-3] + "men")
        elif word.endswith("sis"):
            plurals.append(word[:-2] + "es")
        return plurals
    if pos == VERB:
        return [*_with_s(word), _with_e(word) + "d", _before_ing(word) + "ing"]
    if pos == ADJECTIVE and len(_SYLLABLE.findall(word)) <= 2:
        return [_with_e(word) + "r", _with_e(word) + "st"]
    return []


def _with_s(word: str) -> list[str]:
    if word.endswith(("ch", "o")):
        return [word + "es", word + "s"]
    if _SIBILANT.search(word):
        return [word + "es"]
    if _CONSONANT_Y.search(word):
        return [word[:-1] + "ies"]
    return [word + "s"]


def _doubled(word: str) -> str:
    return word + word[-1] if _DOUBLING.fullmatch(word) else word


def _with_e(word: str) -> str:
    if word.endswith("e"):
        return word
    return word[:-1] + "ie" if _CONSONANT_Y.search(word) else _doubled(word) + "e"


def _before_ing(word: str) -> str:
    if word.endswith("ie"):
        return word[:-2] + "y"
    if word.endswith("e"):
        return word if word.endswith(("ee", "oe", "ye")) or len(word) == 2 else word[:-1]
    return _doubled(word)
