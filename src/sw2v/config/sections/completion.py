"""The `completion` section of the config."""

from typing import Any

from sw2v.config.section import Section


class CompletionSettings(Section):
    """How every sense of the lexicon gets a vector."""

    enabled: bool = True
    """False keeps the vectors as trained, which is the paper's model."""
    sense_order: bool = True
    """Use the lexicon's order of a word's senses. WordNet's comes from hand-tagged text."""
    examples: bool = True
    """Use the lexicon's example sentences."""


STRICT: dict[str, Any] = {
    "network": {"gloss_edges": "unordered"},
    "completion": {"sense_order": False, "examples": False},
    # Extracted senses are attached to the lexicon with the help of sense order.
    "new_senses": False,
}
"""The settings of system `strict`, which sees neither sense order nor examples."""
