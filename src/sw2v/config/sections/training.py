"""The `training` section of the config."""

from typing import Literal

from pydantic import Field

from sw2v.config.section import Section

Layer = Literal["words", "senses", "both"]
MAX_DIMENSIONS = 4096
SMALL_CORPUS = 5_000_000
"""Fewer tokens are too few to teach the everyday words of a language."""


class TrainingSettings(Section):
    """How words and senses are trained together."""

    input: Layer = "both"
    """What forms the hidden state."""
    output: Layer = "both"
    """What is predicted."""
    units: Literal["senses", "synsets"] = "synsets"
    """Whether a lemma and synset together, or a synset alone, gets a vector."""
    architecture: Literal["cbow", "skipgram"] = "cbow"
    """Predict from the mean of the context, or from each of its tokens."""
    loss: Literal["hierarchical", "negative"] = "negative"
    """Hierarchical softmax or negative sampling."""
    dimensions: int = Field(default=300, ge=1, le=MAX_DIMENSIONS)
    """The length of a vector."""
    window: int = Field(default=8, ge=1, le=100)
    """The most tokens on each side that count as context."""
    epochs: int = Field(default=5, ge=1)
    """Passes over the corpus."""
    min_count: int = Field(default=5, ge=1)
    """Words and senses seen fewer times are left out of training."""
    sample: float = Field(default=1e-4, ge=0, lt=1)
    """Words more frequent than this share of the corpus are thinned out; 0 keeps all."""
    negative: int = Field(default=5, ge=1, le=64)
    """Noise samples for each target, with `loss: negative`."""
    rate: float | None = Field(default=None, gt=0)
    """The first learning rate, which falls linearly. Unset: 0.05 for CBOW, 0.025 for skip-gram."""

    @property
    def first_rate(self) -> float:
        return self.rate or (0.05 if self.architecture == "cbow" else 0.025)
