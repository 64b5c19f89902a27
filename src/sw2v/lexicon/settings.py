"""The `network` section of the config."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from sw2v.section import Section


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class NetworkSettings(Section):
    """The edges, besides the lexicon's own relations, through which senses support each other."""

    gloss_edges: Literal["first", "unordered", "none"] = "first"
    """Join each synset to a sense of each word of its definition: the word's `first` sense, or
    the one that fits best, judged without sense order or counts (`unordered`)."""
    edges: Annotated[list[str], BeforeValidator(_as_list)] = Field(default=[])
    """Files or catalogue names of further edges: pairs in CSV or TSV, or SyntagNet's YAML."""
