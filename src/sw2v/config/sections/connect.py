"""The `connect` section of the config."""

from typing import Literal

from pydantic import Field

from sw2v.config.section import Section


class ConnectSettings(Section):
    """How mentions in the corpus are linked to senses."""

    delta: float = Field(default=100, gt=0)
    """The paper's delta: higher links more mentions, lower links them more precisely."""
    unit: Literal["sentence", "paragraph"] = "paragraph"
    """The stretch of text within which senses support each other."""
