"""The `text` section of the config."""

from typing import Literal

from pydantic import Field

from sw2v.config.section import Section

Layout = Literal["auto", "lines", "wrapped"]


class TextSettings(Section):
    """How documents are read and split into tokens."""

    layout: Layout = "auto"
    """`lines`: one paragraph a line. `wrapped`: blank lines end paragraphs. `auto` tells which."""
    lowercase: bool = True
    """Whether words that differ only in case are one word."""
    field: str = Field(default="text", min_length=1)
    """The key that holds the text in JSON Lines files; `a.b` reaches into a nested object."""
    long_tokens: Literal["refuse", "skip"] = "refuse"
    """What to do with an unbroken run of more than 1,000 letters or digits."""
