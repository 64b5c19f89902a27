"""The `evaluation` section of the config."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from sw2v.config.languages import is_english, language_code
from sw2v.config.section import Section
from sw2v.config.setting_types import Source, Sources

WordBenchmark = Literal["simlex", "ws353", "men", "ws-sim", "rg65", "simverb", "semeval17-it"]
Benchmark = Literal[WordBenchmark, "scws", "wic", "semcor", "wsd", "ontonotes"]
WORD_BENCHMARKS: tuple[Benchmark, ...] = get_args(WordBenchmark)
OF_LANGUAGE: dict[str, Benchmark] = {"it": "semeval17-it"}
"""What takes the place of the English benchmarks. It is left out if it cannot be downloaded."""
BENCHMARKS: tuple[Benchmark, ...] = tuple(
    name for name in get_args(Benchmark) if name not in OF_LANGUAGE.values()
)
"""The English ones."""
IN_GENSIM = {"simlex": "simlex999.txt", "ws353": "wordsim353.tsv"}
"""Default benchmarks that no run waits for: gensim's copy, else a download, else left out."""

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")]
"""A label that is also part of a file name."""


def resources_of(benchmarks: Iterable[str]) -> list[str]:
    """The catalogue's entries that these benchmarks cannot do without."""
    return [name for name in benchmarks if name not in (*IN_GENSIM, *OF_LANGUAGE.values())]


class SensePairFiles(Section):
    """Pairs of synset ids of any network, each labelled 1 (merge) or 0 (keep apart)."""

    tuning: Source
    """The pairs on which the threshold is chosen."""
    test: Source
    """The pairs that are scored."""


class EvaluationSettings(Section):
    """What is scored, and on what."""

    systems: list[Name] = Field(default=["default"], min_length=1)
    """The systems to build and score: `default`, `strict` or one of the study's."""
    benchmarks: list[Benchmark] = Field(default=["simlex", "ws353", "semcor"])
    """The public benchmarks to run. `wsd` is the five unified all-words sets. Another language's
    own takes the place of English ones."""
    pairs: Sources = Field(default=[])
    """Your own word similarity files: two words and a score on each line."""
    sense_pairs: dict[Name, SensePairFiles] = Field(default={})
    """Your own sense clustering data sets, by name."""
    field_senses: Sources = Field(default=[])
    """Your own lists of what nouns mean in the corpus: a `noun` and its `synsets` on each line."""
    chapters: Sources = Field(default=[])
    """Books as JSON lines with `chapter`, `text` and bold `terms`, whose neighbours are scored."""
    rare_senses: Sources = Field(default=[])
    """Sentences in the format of CoarseWSD as JSON lines, scored by the mean over senses."""
    glossary: Source | None = None
    """A reference glossary, such as a book's own: a CSV or TSV of `term` and `definition`. The
    extracted one is scored against it."""
    vectors: dict[Name, Source] = Field(default={})
    """Other systems to score on word similarity, by name: word2vec text or binary files."""
    semcor_documents: int = Field(default=20, ge=1, le=186)
    """How many of SemCor's 186 fully tagged documents to use, evenly spread."""
    development_only: bool = False
    """Score only the sets and parts of sets on which settings may be chosen."""
    resamples: int = Field(default=1000, ge=0, le=100_000)
    """Bootstrap samples behind each 95% interval; 0 leaves the intervals out."""

    def for_language(self, language: str) -> "EvaluationSettings":
        """These settings with the benchmarks that a model of this language can be scored on."""
        if is_english(language):
            benchmarks = [name for name in self.benchmarks if name in BENCHMARKS]
        else:
            own = OF_LANGUAGE.get(language_code(language))
            benchmarks = [own] if own and self.benchmarks else []
        return self.model_copy(update={"benchmarks": benchmarks})

    def for_words(self) -> "EvaluationSettings":
        """These settings with word similarity alone."""
        benchmarks = [name for name in self.benchmarks if name in WORD_BENCHMARKS]
        others: dict[str, object] = {"sense_pairs": {}, "field_senses": [], "rare_senses": []}
        return self.model_copy(update={"benchmarks": benchmarks} | others)

    def inputs(self) -> list[str]:
        """The catalogue names and users' files that scoring a model reads."""
        labelled = [path for files in self.sense_pairs.values() for _, path in files]
        of_field = [*self.field_senses, *self.chapters, *self.rare_senses]
        return [*resources_of(self.benchmarks), *self.pairs, *labelled, *of_field]
