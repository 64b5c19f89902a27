"""Reading config files and `--config` more carefully than Snakemake does."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from sw2v.errors import InputError


def as_written(
    config: Mapping[str, Any], files: Iterable[str | os.PathLike[str]], arguments: Iterable[str]
) -> dict[str, Any]:
    """The config with its numbers, dates and truth values spelt as the user wrote them.

    Snakemake makes the number 7 of `name=007`. The settings know which values are numbers.
    """
    written = []
    for file in files:
        # Snakemake has read it, so a failure means JSON that YAML does not take: tabs, say.
        with suppress(yaml.YAMLError):
            content = Path(file).read_bytes()
            _refuse_repeated_keys(file, yaml.compose(content, yaml.SafeLoader))
            written.append(yaml.load(content, yaml.BaseLoader))
    written += [{key: value} for key, _, value in (entry.partition("=") for entry in arguments)]
    for source in reversed(written):
        config = _respelt(config, source)
    return dict(config)


def _respelt(value: Any, written: Any) -> Any:
    if isinstance(value, Mapping) and isinstance(written, dict):
        return {key: _respelt(inner, written.get(key)) for key, inner in value.items()}
    if isinstance(value, list) and isinstance(written, list) and len(value) == len(written):
        return list(map(_respelt, value, written))
    if isinstance(written, str) and not isinstance(value, str | list | Mapping | None):
        return written if value in _readings(written) else value
    return value


def _readings(text: str) -> list[Any]:
    readings = []
    for read in (yaml.safe_load, float):
        with suppress(ValueError, yaml.YAMLError):
            readings.append(read(text))
    return readings


def _refuse_repeated_keys(path: str | os.PathLike[str], node: yaml.Node | None) -> None:
    """YAML keeps the last of two equal keys, so a second `training:` would undo the first."""
    lines: dict[str, int] = {}
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        name, line = str(key.value), key.start_mark.line + 1
        if name in lines:
            problem = f"{name!r} is also set on line {lines[name]}. Merge the two."
            raise InputError.at(path, line, problem)
        lines[name] = line
        _refuse_repeated_keys(path, value)
