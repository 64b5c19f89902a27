"""The systems of a run, and which of them can share a stage's result."""

from collections.abc import Mapping
from typing import Any, Literal

from sw2v.config.sections.completion import STRICT
from sw2v.config.settings import Settings
from sw2v.config.study_variants import study_systems
from sw2v.errors import ConfigError

Stage = Literal["shards", "lexicon", "language", "senses", "network", "links", "trained", "model"]


def stage_settings(settings: Settings, stage: Stage) -> dict[str, Any]:
    """Every setting on which a stage's result depends, through earlier stages too."""
    shards = {"corpus", "text"}
    lexicon = {"lexicon", "language"}
    network = lexicon | {"network", "new_senses"} | ({"glossary"} if settings.new_senses else set())
    links = shards | network | {"connect"}
    trained = links | {"training", "seed"}
    keys = {
        "shards": shards,
        "lexicon": lexicon,
        "language": shards | lexicon,
        "senses": network,  # New senses are attached as gloss edges are resolved.
        "network": network,
        "links": links,
        "trained": trained,
        "model": trained | {"completion"},
    }[stage]
    values = settings.model_dump(mode="json", include=keys)
    return {"text": {"lowercase": settings.text.lowercase}} | values


class Systems:
    """Named changes to a run's settings. `default` changes nothing.

    `pool` exists only for its shards: the text on which the definition extractor bootstraps.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = {"default": settings}
        self._owners: dict[tuple[str, Stage], str] = {}
        self._add({"strict": STRICT})
        self._add(study_systems(settings.study))
        self._add(settings.systems)
        if settings.definitions.pool:
            self._add({"pool": {"corpus": settings.definitions.pool}})

    def _add(self, overrides: Mapping[str, Mapping[str, Any]]) -> None:
        for name, changes in overrides.items():
            if name in self._settings:
                raise ConfigError(f"Two systems are called {name!r}. Rename yours.")
            try:
                self._settings[name] = self["default"].override(changes)
            except ConfigError as error:
                raise ConfigError(f"In system {name!r}: {error}") from None

    def __getitem__(self, name: str) -> Settings:
        if name not in self._settings:
            raise ConfigError(f"No system is called {name!r}: {', '.join(self._settings)}.")
        return self._settings[name]

    def owner(self, name: str, stage: Stage) -> str:
        """The first system whose `stage` has the same result, and so builds it for both."""
        if (name, stage) not in self._owners:
            wanted = stage_settings(self[name], stage)
            self._owners[name, stage] = next(
                other
                for other, settings in self._settings.items()
                if stage_settings(settings, stage) == wanted
            )
        return self._owners[name, stage]


def adds_senses(settings: Settings) -> bool:
    return settings.new_senses and (settings.is_english or settings.glossary is not None)


def left_out(settings: Settings) -> list[str]:
    """What these settings rule out, in sentences for the log and the report."""
    notes = []
    if not settings.is_english:
        notes += [
            f"The language is {settings.language!r}, so the English benchmarks are left out.",
            "The definition extractor reads English only, so no glossary is extracted.",
        ]
    if settings.glossary and not settings.new_senses:
        notes.append(f"new_senses is off, so the glossary {settings.glossary} adds no senses.")
    return notes
