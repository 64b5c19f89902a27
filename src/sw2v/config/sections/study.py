"""The `study` section of the config."""

from typing import Any, Literal, get_args

from pydantic import Field, PositiveFloat

from sw2v.config.section import Section
from sw2v.config.sections.evaluation import Name
from sw2v.config.setting_types import Sources

Configuration = Literal[
    "words-words", "words-senses", "words-both",
    "senses-words", "senses-senses", "senses-both",
    "both-words", "both-senses", "both-both",
]  # fmt: skip
CONFIGURATIONS: tuple[Configuration, ...] = get_args(Configuration)


class StudySettings(Section):
    """The experiments of the SW2V paper, which the `study` target runs."""

    configurations: list[Configuration] = Field(default=list(CONFIGURATIONS), min_length=1)
    """Table 1's systems, as INPUT-OUTPUT."""
    systems: dict[Name, dict[str, Any]] = Field(default={})
    """More systems for Tables 1 and 3, by name: changes to the paper's best configuration, such
    as `{window-5: {training: {window: 5}}}`."""
    seeds: list[int] = Field(default=[])
    """More seeds with which to repeat Table 1."""
    corpora: dict[Name, Sources] = Field(default={})
    """More corpora on which to repeat Table 3, by name."""
    deltas: list[PositiveFloat] = Field(default=[25, 50, 100, 200, 400, 1000], min_length=1)
    """The values of delta whose links are scored on SemCor."""
    linker_tokens: int = Field(default=5_000_000, ge=1)
    """Table 2 uses this much of the corpus, since PageRank is slow."""
    linker_configurations: list[Configuration] = Field(default=list(CONFIGURATIONS), min_length=1)
    """The configurations among which Table 2 picks each linker's best."""
    neighbours: list[str] = Field(default=["company.n.02", "school.n.07"])
    """Table 6's synsets."""
    training: dict[str, Any] = Field(default={})
    """Changes to the training settings of the paper's systems and their rivals, for a trial run."""
