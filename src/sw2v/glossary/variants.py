"""Which spellings and acronyms are one term."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from sw2v.corpus.shard import Sentence
from sw2v.definitions.acronyms import is_acronym
from sw2v.definitions.candidates import Expansion
from sw2v.lexicon.english import STOP_WORDS

_NEARBY_LINES = 3
_ALIKE = 0.82
_PLURALS = [
    (re.compile(ending), singular)
    for ending, singular in (
        (r"(?<=[A-Z0-9])'?s$", ""),
        (r"(?<=[Cc]orp)ora$", "us"),
        (r"(?<=[Aa]utomat)a$|(?<=[Pp]henomen)a$|(?<=[Cc]riteri)a$", "on"),
        (r"(?<=ly|he)ses$", "sis"),
        (r"(?<=[Mm]atri)ces$", "x"),
        (r"(?<!spec)(?<!Spec)(?<![sS]er)(?<!mov)(?<!cook)(?<=\w\w)ies$", "y"),
        (r"(?<=ss|sh|ch)(?<!cach)es$|(?<=x)es$|(?<=virus)es$", ""),
        (r"(?<![siu])(?<!specie)(?<!serie)(?<=\w\w)s$", ""),
    )
]
_BRITISH = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w\w[iy])s(?=(?:e[drs]?|ing|ations?)\b)", "z"),
        (r"(?<=\w\w\we)ll(?=(?:ing|e[dr])\b)", "l"),
        (r"(?<=\w\w\w)our(?=s?\b|hood|al\b)", "or"),
        (r"(?<=\w\w\w)ogue\b", "og"),
        (r"(?<=\w\w[tb])re\b", "er"),
    )
]
_SEPARATORS = re.compile(r"[^\w+#]|_")


def singular(term: str) -> str:
    """For a term that is known to be plural. The head stands last, or before "of"."""
    head, of, rest = term.partition(" of ")
    for ending, replacement in _PLURALS:
        if ending.search(head):
            return ending.sub(replacement, head) + of + rest
    return term


@lru_cache(2**18)
def key_of(term: str) -> str:
    """What spellings share: case, hyphens, spaces and British endings make no difference.

    An acronym keeps its capitals, so that TAG is not tag, and an identifier its underscores.
    """
    if "_" in term:
        return term.lower()
    if is_acronym(term):
        return _SEPARATORS.sub("", singular(term)).upper()
    # A lone word's final s is often its own: "semantics", "Windows".
    key = singular(term.lower()) if _SEPARATORS.search(term) else term.lower()
    for british, american in _BRITISH:
        key = british.sub(american, key)
    return _SEPARATORS.sub("", key)


class Acronyms:
    """What a corpus says its acronyms stand for."""

    def __init__(self, expansions: Iterable[Expansion], least: int) -> None:
        """`least` is how often a long form must be given to hold throughout the corpus."""
        self._least = least
        self.by_short: dict[str, dict[str, list[Expansion]]] = defaultdict(dict)
        """By the keys of the acronym and then of the long form."""
        self._by_long: dict[str, Counter[str]] = defaultdict(Counter)
        self._by_line: dict[tuple[str, str, int], Expansion] = {}
        self._usual_forms: dict[str, str] = {}
        expansions = [
            Expansion(short[:-1], singular(long), at)
            if short.endswith("s")
            else Expansion(short, long, at)
            for short, long, at in expansions
        ]
        counts = Counter((key_of(short), long) for short, long, _ in expansions)
        for short, long, sentence in sorted(
            expansions, key=lambda one: -counts[key_of(one.short), one.long]
        ):
            # "General Agreement on Tariff and Trade" is a slip for the commoner form.
            known = self.by_short[key_of(short)]
            if (
                alike := [key_of(long)]
                if key_of(long) in known
                else get_close_matches(key_of(long), known, 1, _ALIKE)
            ):
                long = self._usual_forms.setdefault(key_of(long), known[alike[0]][0].long)
            expansion, key = Expansion(short, long, sentence), key_of(long)
            self.by_short[key_of(short)].setdefault(key, []).append(expansion)
            self._by_long[key][short] += 1
            self._by_line[key_of(short), sentence.file, sentence.line] = expansion

    def is_long_form(self, key: str) -> bool:
        return key in self._by_long

    def corrected(self, long: str) -> str:
        """The commonest of a long form's near copies."""
        usual = self._usual_forms.get(key_of(long), long)
        return long if key_of(usual) == key_of(long) else usual

    def given_near(self, short: str, place: Sentence) -> str | None:
        """The long form that is given in this place or just before it."""
        for line in range(place.line, place.line - _NEARBY_LINES, -1):
            if nearby := self._by_line.get((key_of(short), place.file, line)):
                return nearby.long
        return None

    def usual(self, short: str) -> str | None:
        """The long form that the corpus gives two times in three."""
        groups = self.by_short.get(key_of(short), {}).values()
        usual = max(groups, key=len, default=[])
        is_settled = len(usual) >= self._least and 3 * len(usual) >= 2 * sum(map(len, groups))
        return usual[0].long if is_settled else None

    def short_forms(self, key: str) -> list[str]:
        """The acronyms that usually stand for a long form, and spell no function word."""
        counts = self._by_long.get(key, Counter())
        return [
            short
            for short, count in counts.most_common()
            if 5 * count >= counts.total()
            and key_of(self.usual(short) or "") == key
            and short.lower() not in STOP_WORDS
        ]
