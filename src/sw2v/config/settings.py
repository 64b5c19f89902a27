"""The whole config: the single source of its keys, defaults and schema."""

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationError

from sw2v.config.languages import is_english, wordnet_of
from sw2v.config.section import Section
from sw2v.config.sections.completion import CompletionSettings
from sw2v.config.sections.connect import ConnectSettings
from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.evaluation import EvaluationSettings, Name
from sw2v.config.sections.network import NetworkSettings
from sw2v.config.sections.study import StudySettings
from sw2v.config.sections.text import TextSettings
from sw2v.config.sections.training import TrainingSettings
from sw2v.config.setting_types import Source, Sources, Text
from sw2v.errors import ConfigError

STARTER_CORPUS = ["brown", "reuters", "gutenberg", "abc", "movie_reviews", "state_union"]


def _check_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+-]*", name):
        raise ValueError("it names a folder, so use only letters, digits and _ . + -")
    return name


class Settings(Section):
    """The config of an sw2v run."""

    name: Annotated[Text, AfterValidator(_check_name)] = "starter"
    """Everything is written to `results/NAME/`."""
    corpus: Sources = Field(default=STARTER_CORPUS, min_length=1)
    """A file, folder, glob or catalogue name, or a list of them."""
    background: Sources = Field(default=["auto"], min_length=1)
    """General text that is trained together with the corpus: `none`, a corpus as above, or `auto`,
    which gives the starter's corpora to an English corpus of under 5M tokens."""
    seed: int = Field(default=1, ge=0, lt=2**32)
    """Seeds every random choice. With one thread, equal seeds give equal vectors."""
    language: Annotated[Text, AfterValidator(str.lower)] = "en"
    """The language code of the corpus and the lexicon, such as `it`."""
    lexicon: Source = "auto"
    """`auto` (the language's wordnet: for English, WordNet 3.0), a catalogue name, or a file:
    WN-LMF, an OMW tab file or a table of synsets."""
    glossary: Source | None = None
    """Your own glossary (CSV or TSV). It wins over the extracted one and is never overwritten."""
    new_senses: bool = True
    """Add the glossary's terms to the lexicon as senses."""
    text: TextSettings = TextSettings()
    network: NetworkSettings = NetworkSettings()
    connect: ConnectSettings = ConnectSettings()
    training: TrainingSettings = TrainingSettings()
    completion: CompletionSettings = CompletionSettings()
    definitions: DefinitionSettings = DefinitionSettings()
    evaluation: EvaluationSettings = EvaluationSettings()
    study: StudySettings = StudySettings()
    systems: dict[Name, dict[str, Any]] = Field(default={})
    """Variants of this config by name, such as `{small: {training: {dimensions: 50}}}`. List one
    under `evaluation.systems` to build and score it."""

    @classmethod
    def parse(cls, config: Mapping[str, Any]) -> Self:
        """Validate a config. Keys may be nested or dotted, as `training.epochs`."""
        return cls().override(config)

    def override(self, changes: Mapping[str, Any]) -> Self:
        """These settings with `changes` merged in, section by section."""
        values = self.model_dump()
        for key, value in changes.items():
            _merge(values, _unfolded(str(key), value))
        try:
            return self.model_validate(values)
        except ValidationError as error:
            raise ConfigError("\n".join(map(_explain, error.errors()))) from None

    @property
    def background_sources(self) -> list[str]:
        """What the background is made of, if the corpus gets one."""
        if self.background == ["auto"]:
            return [name for name in STARTER_CORPUS if self.is_english and name not in self.corpus]
        return [] if self.background == ["none"] else self.background

    @property
    def is_english(self) -> bool:
        return is_english(self.language)

    @property
    def lexicon_name(self) -> str:
        """The file or catalogue name that `lexicon` stands for."""
        return wordnet_of(self.language) if self.lexicon == "auto" else self.lexicon

    @property
    def adds_senses(self) -> bool:
        return self.new_senses and (self.is_english or self.glossary is not None)


def nested(values: Mapping[str, Any]) -> dict[str, Any]:
    """Dotted keys as sections."""
    sections: dict[str, Any] = {}
    for key, value in values.items():
        _merge(sections, _unfolded(key, value))
    return sections


def _unfolded(key: str, value: Any) -> dict[str, Any]:
    section, _, inner = key.partition(".")
    return {section: _unfolded(inner, value) if inner else value}


def setting_keys(section: type[Section] = Settings) -> Iterator[str]:
    """Every key, dotted."""
    for name, field in section.model_fields.items():
        yield name
        if isinstance(field.default, Section):
            yield from (f"{name}.{key}" for key in setting_keys(type(field.default)))


def _merge(values: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if value in ("null", "~"):  # `--config` leaves these as text.
            value = None
        if not isinstance(values.get(key), dict):
            values[key] = value
        elif isinstance(value, Mapping):
            _merge(values[key], value)
        elif value is not None:  # A section with every line commented out changes nothing.
            values[key] = value


def _explain(problem: Mapping[str, Any]) -> str:
    key, value = ".".join(map(str, problem["loc"])), problem["input"]
    if problem["type"] in ("extra_forbidden", "invalid_key"):
        return f"Unknown setting {key!r}. {_suggest(key)}"
    reason = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "model_type":
        reason = f"it is a section, so write {key}: {{KEY: VALUE}}"
    elif isinstance(value, bool) and problem["type"] in ("string_type", "literal_error"):
        reason += " (YAML reads yes, no, on and off as true or false unless they are quoted)"
    if isinstance(value, dict):
        return f"Setting {key!r} is wrong: {reason}."
    return f"Setting {key!r} cannot be {value!r}: {reason[0].lower()}{reason[1:]}."


def _suggest(key: str) -> str:
    known, key = list(setting_keys()), key.lower()
    leaves = {other.rpartition(".")[2]: other for other in reversed(known)}
    leaf = key.rpartition(".")[2]
    close = (
        [other for other in known if other.rpartition(".")[2] == leaf]
        or difflib.get_close_matches(key, known, n=1, cutoff=0.85)
        or [leaves[other] for other in difflib.get_close_matches(leaf, leaves, 1, 0.72)]
    )
    if close:
        return f"Did you mean {' or '.join(map(repr, close))}?"
    section = key.rpartition(".")[0]
    siblings = [other for other in known if other.rpartition(".")[0] == section]
    return f"The choices are {', '.join(siblings)}." if siblings else "Remove it."
