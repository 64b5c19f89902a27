"""Language codes, and the languages that have a wordnet in the catalogue."""

import re

from sw2v.errors import ConfigError

OFFERED = {
    "ar": "Arabic", "bg": "Bulgarian", "ca": "Catalan", "da": "Danish", "el": "Greek",
    "eu": "Basque", "fa": "Persian", "fr": "French", "gl": "Galician", "he": "Hebrew",
    "hr": "Croatian", "id": "Indonesian", "is": "Icelandic", "it": "Italian", "lt": "Lithuanian",
    "ms": "Malay", "nb": "Norwegian Bokmål", "nl": "Dutch", "nn": "Norwegian Nynorsk",
    "pl": "Polish", "pt": "Portuguese", "sk": "Slovak", "sl": "Slovene", "sq": "Albanian",
    "sv": "Swedish", "zh": "Chinese", "zh-hant": "Traditional Chinese",
}  # fmt: skip
"""Each has the catalogue's `omw-CODE`."""

_OTHER_CODES = {
    other: code
    for code, others in {
        "ar": "ara arb", "az": "aze", "bg": "bul", "ca": "cat", "cs": "ces cze", "da": "dan",
        "de": "deu ger", "el": "ell gre", "en": "eng", "es": "spa", "eu": "eus baq",
        "fa": "fas per pes", "fi": "fin", "fr": "fra fre", "gl": "glg", "he": "heb iw",
        "hr": "hrv", "hu": "hun", "id": "ind", "is": "isl ice", "it": "ita", "ja": "jpn",
        "lt": "lit", "ms": "msa may zsm", "nb": "no nob nor", "nl": "nld dut", "nn": "nno",
        "pl": "pol", "pt": "por", "ro": "ron rum", "ru": "rus", "sk": "slk slo", "sl": "slv",
        "sq": "als sqi alb", "sv": "swe", "th": "tha", "tr": "tur", "uk": "ukr",
        "zh": "cmn zho chi qcn",
    }.items()
    for other in others.split()
} | {name.lower(): code for code, name in OFFERED.items()} | {"english": "en"}  # fmt: skip
_TRADITIONAL = {"qcn", "hant", "tw", "hk", "mo", "traditional"}


def language_code(language: str) -> str:
    """The shortest code of the language, without region or script: `ita` and `it-CH` are `it`."""
    first = re.split(r"[-_]", language.lower())[0]
    return _OTHER_CODES.get(first, first).partition("-")[0]


def is_english(language: str) -> bool:
    return language_code(language) == "en"


def wordnet_of(language: str) -> str:
    """The catalogue's name of the language's wordnet."""
    code = language_code(language)
    if code == "en":
        return "wordnet"
    if code == "zh" and _TRADITIONAL & set(re.split(r"[-_ ]", language.lower())):
        code = "zh-hant"
    if code not in OFFERED:
        offered = ", ".join(f"{other} ({name})" for other, name in OFFERED.items())
        raise ConfigError(
            f"The catalogue has no wordnet for the language {language!r}. Give your own as "
            f"`lexicon`, or choose from en (English), {offered}."
        )
    return f"omw-{code}"
