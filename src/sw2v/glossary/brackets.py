"""Terms as glossaries write them, with an acronym or a remark in brackets."""

import re

_BRACKETS = re.compile(r"(.*?\S)(\s*)[(\[]([^()\[\]]+)[)\]](\s.*|)")


def without_brackets(term: str) -> list[str]:
    """The term as text spells it, then its other names: `mud wedge (MW)` gives two.

    A remark, as in `kernel (computing)`, is dropped. Brackets within a word are part of it.
    """
    if not (parts := _BRACKETS.fullmatch(term)):
        return [term]
    before, gap, inside, after = parts.groups()
    names = [
        name
        for name in map(str.strip, re.split("[,;]", inside))
        if _shortens(name, before) or _shortens(before, name)
    ]
    if not (gap or (names and " " in before)):
        return [term]
    return [plain for name in (before, *names) for plain in without_brackets(name + after)]


def _shortens(short: str, long: str) -> bool:
    """Whether `short` is made of the letters of `long`, as an acronym is."""
    letters = [character for character in short.lower() if character.isalnum()]
    if not letters or len(short) >= len(long):
        return False
    initials = [word[0] for word in re.findall(r"[^\W_]+", long.lower())]
    capitals = sum(map(str.isupper, short))
    # XML has a letter that is no initial; US in "tax code (US)" has nothing else.
    is_mostly_initials = 2 * sum(letter in initials for letter in letters) > len(letters)
    if letters == initials or (" " not in short and capitals > 1 and is_mostly_initials):
        return True
    unread = iter(long.lower())
    is_spelt = letters[:1] == initials[:1] and all(c in unread for c in letters if c.isalpha())
    return is_spelt and " " not in short and (capitals > 0 or len(initials) > 1)
