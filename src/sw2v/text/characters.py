"""The kinds of character that tokens and sentences are told by."""

import unicodedata

# The order matters: kernels test ranges. Letters come first, then the rest of a word.
UNSEEN = 0
LOWER, UPPER, CASELESS, DIGIT = 1, 2, 3, 4
MARK = 5
"""Continues a word but cannot start one: accents, soft hyphens, joiners."""
TRAIL = 6
"""Belongs to what precedes it: the later bytes of a character, or a sense annotation."""
SPACE, NEWLINE = 7, 8
HYPHEN, APOSTROPHE, CLOSER, PERIOD, STOP = 9, 10, 11, 12, 13
HARD_STOP = 14
"""Ends a sentence even when no space follows."""
OTHER = 15
IDEOGRAPH = 16
"""A token by itself, in a language that is written without spaces."""

APOSTROPHES = "'\u2019\u02bc\uff07"

_LISTED = {
    character: kind
    for kind, characters in {
        SPACE: "\u200b",
        NEWLINE: "\n",
        HYPHEN: "-_\u2010\u2011\u2013",
        APOSTROPHE: APOSTROPHES,
        CLOSER: '"*',
        PERIOD: ".",
        STOP: "!?\u2026\u061f\u06d4\u0589",
        HARD_STOP: "\u3002\uff01\uff1f\u0964\u0965\u1362",
    }.items()
    for character in characters
}
_BY_CATEGORY = {
    category: kind
    for kind, categories in {
        LOWER: "Ll",
        UPPER: "Lu Lt",
        CASELESS: "Lo Lm",
        DIGIT: "Nd Nl No",
        MARK: "Mn Mc Me Cf",
        CLOSER: "Pe Pf Pi",  # German closes quotations with the marks that open English ones.
    }.items()
    for category in categories.split()
}
_IDEOGRAPHS = ("CJK UNIFIED", "CJK COMPATIBILITY IDEOGRAPH", "HIRAGANA", "KATAKANA")


def kind_of(character: str, parts_ideographs: bool = False) -> int:
    if character in _LISTED:
        return _LISTED[character]
    if character.isspace():
        return SPACE
    kind = _BY_CATEGORY.get(unicodedata.category(character), OTHER)
    if parts_ideographs and kind == CASELESS:
        return IDEOGRAPH if unicodedata.name(character, "").startswith(_IDEOGRAPHS) else kind
    return kind
