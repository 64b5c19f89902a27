"""The `definitions` section of the config."""

from typing import Annotated, Any

from pydantic import Field

from sw2v.config.section import Section
from sw2v.config.setting_types import Sources


class DefinitionSettings(Section):
    """How definitions are found and which of them make the glossary."""

    seeds: Sources = Field(default=[])
    """Labelled sentences that adapt the shipped tagger: `wcl`, `deft` (its training set), or
    CSV/TSV files of `sentence` and `label`. `wordnet` adds nothing: the tagger knows it."""
    pool: Sources = Field(default=[])
    """Unlabelled text to bootstrap `seeds` on, named as `corpus` is. Empty: the corpus itself."""
    pool_size: int = Field(default=6000, ge=0)
    """The most sentences of the pool that the extractor samples."""
    iterations: int = Field(default=200, ge=0)
    """Iterations of the paper's system (target `bootstrap`). Also caps `rounds`."""
    batch: int = Field(default=1, ge=1)
    """Sentences of each label that the paper's system takes in an iteration."""
    updates: list[Annotated[int, Field(ge=1)]] = Field(default=[100])
    """Iterations at which the paper's system recomputes every word's statistics."""
    paper_seeds: Sources = Field(default=[])
    """Seeds of the paper's system. Empty: `seeds`, or `wcl` if there are none but `wordnet`."""
    rounds: int = Field(default=3, ge=0)
    """The most iterations of the extractor, which stops earlier by itself."""
    round_size: int = Field(default=150, ge=1)
    """Sentences of each label that the extractor takes in an iteration."""
    tests: Sources = Field(default=["w00", "deft"])
    """Labelled sets to score on: `w00`, `deft` (its test set), or files as for `seeds`.
    Unless the seeds are downloaded too, `all` uses the default two only if they are at hand."""
    min_score: float = Field(default=0.15, ge=0, le=1)
    """Glossary entries that score lower are left out."""
    max_parsed: int = Field(default=100_000, ge=1)
    """The most sentences that the tagger reads for the glossary; the most promising go first."""

    @property
    def own_seeds(self) -> list[str]:
        return [source for source in self.seeds if source != "wordnet"]

    @property
    def bootstrap_seeds(self) -> list[str]:
        return self.paper_seeds or (self.seeds if self.own_seeds else ["wcl"])

    def for_extractor(self) -> dict[str, Any]:
        """What the extractor depends on, so that other changes do not refit it."""
        values = self.model_dump(include={"seeds", "pool_size", "round_size"})
        return values | {"rounds": min(self.rounds, self.iterations)}

    def for_bootstrap(self) -> dict[str, Any]:
        values = self.model_dump(include={"iterations", "batch", "updates", "tests"})
        return values | {"paper_seeds": self.bootstrap_seeds}
