"""Text from users' files never reaches the terminal as control codes."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """The text on one line, with spaces for control characters."""
    return text if text.isprintable() else _CONTROL.sub(" ", text)
