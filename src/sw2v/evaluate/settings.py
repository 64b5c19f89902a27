"""The `evaluation` section of the config."""

import logging
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints

from sw2v.section import Section

logger = logging.getLogger(__name__)

Benchmark = Literal[
    "simlex",
    "ws353",
    "men",
    "ws-sim",
    "rg65",
    "simverb",
    "scws",
    "wic",
    "semcor",
    "wsd",
    "ontonotes",
]
BENCHMARKS: tuple[Benchmark, ...] = get_args(Benchmark)
PACKAGED: tuple[Benchmark, ...] = ("simlex", "ws353", "semcor")
"""These come with gensim and NLTK. Each of the others is the catalogue entry of the same name."""

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")]
"""A label that is also part of a file name."""


class SensePairFiles(Section):
    """Pairs of synset ids of any network, each labelled 1 (merge) or 0 (keep apart)."""

    tuning: str
    """The pairs on which the threshold is chosen."""
    test: str
    """The pairs that are scored."""


class EvaluationSettings(Section):
    """What is scored, and on what."""

    systems: list[Name] = Field(["default"], min_length=1)
    """The systems to build and score: `default`, `strict` or one of the study's."""
    benchmarks: list[Benchmark] = Field(list(PACKAGED))
    """The public English benchmarks to run. `wsd` is the five unified all-words sets."""
    pairs: list[str] = Field([])
    """Your own word similarity files: two words and a score on each line."""
    sense_pairs: dict[Name, SensePairFiles] = Field({})
    """Your own sense clustering data sets, by name."""
    vectors: dict[Name, str] = Field({})
    """Other systems to score on word similarity, by name: word2vec text or binary files."""
    semcor_documents: int = Field(20, ge=1, le=186)
    """How many of SemCor's 186 fully tagged documents to use, evenly spread."""
    development_only: bool = False
    """Score only the sets and parts of sets on which settings may be chosen."""
    resamples: int = Field(1000, ge=0, le=100_000)
    """Bootstrap samples behind each 95% interval; 0 leaves the intervals out."""

    def for_language(self, language: str) -> Self:
        """These settings without the public benchmarks, unless the language is English."""
        if language.lower().partition("-")[0] in ("en", "eng") or not self.benchmarks:
            return self
        logger.warning("Left out the English benchmarks: the language is %s.", language)
        return self.model_copy(update={"benchmarks": []})
