"""The systems of a run, and which of them can share a stage's result."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sw2v.config.languages import language_code
from sw2v.config.sections.completion import STRICT
from sw2v.config.sections.evaluation import OF_LANGUAGE
from sw2v.config.settings import Settings
from sw2v.config.stages import STAGES, View, in_effect, stage_settings
from sw2v.config.study_variants import study_systems
from sw2v.errors import ConfigError


class Systems:
    """Named changes to a run's settings. `default` changes nothing.

    Each view that changes a system adds another, such as `default+pool`.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = {"default": settings}
        self._add({"strict": STRICT})
        self._add(study_systems(settings.study))
        self._add(settings.systems)
        self.named = list(self._settings)
        """Those that the config can ask for."""
        for system in self.named:
            stage_settings(self[system], "lexicon")  # Refuses a language that has no wordnet.
            for name, view in STAGES.items():
                if isinstance(view, View) and (changes := view.changes(self[system])):
                    self._settings[f"{system}+{name}"] = self[system].override(changes)
        self._identity = cache(self._identify)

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
            raise ConfigError(f"No system is called {name!r}: {', '.join(self.named)}.")
        return self._settings[name]

    def maker(self, system: str, stage: str) -> tuple[str, str] | None:
        """The first system with the same result for `stage`, and the stage in which it makes it.

        None where the stage does not apply.
        """
        if (effective := in_effect(self[system], stage)) is None:
            return None
        if isinstance(view := STAGES[effective], View):
            return self.maker(f"{system}+{effective}", view.of)
        wanted = self._identity(system, effective)
        first = next(name for name in self._settings if self._identity(name, effective) == wanted)
        return first, effective

    def _identify(self, system: str, stage: str) -> object:
        return in_effect(self[system], stage), stage_settings(self[system], stage)


def left_out(settings: Settings) -> list[str]:
    """What these settings rule out, in sentences for the log and the report."""
    notes = []
    if not settings.is_english:
        has_own = language_code(settings.language) in OF_LANGUAGE
        notes += [
            f"The language is {settings.language!r}, so the English benchmarks are left out."
            + ("" if has_own else " To score word pairs of your own, set evaluation.pairs."),
            "The definition extractor reads English only, so no glossary is extracted.",
        ]
    if settings.glossary and not settings.new_senses:
        notes.append(f"new_senses is off, so the glossary {settings.glossary} adds no senses.")
    return notes
