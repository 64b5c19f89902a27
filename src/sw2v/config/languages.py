"""Language codes."""

import re


def is_english(language: str) -> bool:
    return re.split(r"[-_]", language.lower())[0] in ("en", "eng")
