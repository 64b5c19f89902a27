"""The `network` section of the config."""

from typing import Literal

from pydantic import Field

from sw2v.config.section import Section
from sw2v.config.setting_types import Sources


class NetworkSettings(Section):
    """The edges, besides the lexicon's own relations, through which senses support each other."""

    gloss_edges: Literal["first", "unordered", "none"] = "first"
    """Join each synset to the likeliest sense of each word of its definition. `first` favours a
    word's first senses; `unordered` uses neither sense order nor counts."""
    edges: Sources = Field(default=[])
    """Files or catalogue names of further edges: pairs in CSV or TSV, or SyntagNet's YAML."""
