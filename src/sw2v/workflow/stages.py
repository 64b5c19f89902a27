"""Running the table of stages: one stage from files, or all of them in memory."""

from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any

from sw2v.config.settings import Settings
from sw2v.config.stages import STAGES, View, in_effect, stage_named
from sw2v.data.prepared import prepared


def run_stage(
    recipe: Mapping[str, Any], inputs: Mapping[str, Any], threads: int, **options: Any
) -> Any:
    """One job's result. `recipe` is the rule's param, and `inputs` its paths by upstream stage."""
    stage = stage_named(recipe["stage"])
    upstream = {name: _load(name, inputs.get(name)) for name in stage.upstream}
    settings = Settings.parse(recipe["settings"])
    return _make(recipe["stage"], settings, threads, **upstream, **options)


def _make(name: str, settings: Settings, threads: int, **arguments: Any) -> Any:
    stage = stage_named(name)
    make = partial(resolve_name(stage.make), settings, threads, **arguments)
    # The network and the background prepare their own shares, which are less than their results.
    return prepared(resolve_name(stage.load), make, settings, name) if stage.is_prepared else make()


def _load(name: str, paths: Any) -> Any:
    if not paths:
        return None
    return resolve_name(stage_named(name).load)(*([paths] if isinstance(paths, str) else paths))


class Results(dict[str, Any]):
    """Each stage's result, made in memory when it is first asked for. Any may be given."""

    def __init__(self, settings: Settings, threads: int, **given: Any) -> None:
        super().__init__(given)
        self.settings, self.threads = settings, threads

    def __missing__(self, name: str) -> Any:
        effective, stage = in_effect(self.settings, name), STAGES[name]
        if effective != name:
            return effective and self[effective]
        if isinstance(stage, View):
            changed = self.settings.override(stage.changes(self.settings))
            self[name] = Results(changed, self.threads)[stage.of]
        else:
            upstream = {other: self[other] for other in stage.upstream}
            result = _make(name, self.settings, self.threads, **upstream)
            self[name] = list(result) if stage.in_parts else result
        return self[name]
