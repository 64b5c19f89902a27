"""The base of each stage's settings."""

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    """Immutable, with no unknown keys. Field docstrings become the config schema's descriptions."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )
