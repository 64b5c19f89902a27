"""The `text` section of the config."""

import codecs
from typing import Literal

from pydantic import Field, field_validator

from sw2v.config.section import Section

Layout = Literal["auto", "lines", "wrapped"]


class TextSettings(Section):
    """How documents are read and split into tokens."""

    layout: Layout = "auto"
    """`lines`: one paragraph a line. `wrapped`: blank lines end paragraphs. `auto` tells which."""
    lowercase: bool = True
    """Whether words that differ only in case are one word."""
    field: str = Field(default="text", min_length=1)
    """The key or column of the text in JSON, CSV and Parquet; `a.b` reaches into an object."""
    encoding: str = "utf-8"
    """The encoding of text files that do not name their own, such as `cp1252` or `utf-16`."""
    long_tokens: Literal["refuse", "skip"] = "refuse"
    """What to do with an unbroken run of more than 1,000 letters or digits."""

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except (LookupError, UnicodeError):
            raise ValueError("not an encoding; try utf-8, cp1252, latin-1 or utf-16") from None
        return codecs.lookup(name).name.removesuffix("-sig")
