"""A check on config files that Snakemake, which reads them, leaves out."""

import os
from pathlib import Path

import yaml

from sw2v.errors import InputError


def refuse_repeated_keys(path: str | os.PathLike[str]) -> None:
    """YAML keeps the last of two equal keys, so a second `training:` would undo the first."""
    try:
        waiting = [yaml.compose(Path(path).read_bytes(), yaml.SafeLoader)]
    except yaml.YAMLError:
        return  # Snakemake has read it, so it is JSON that YAML does not take: tabs, say.
    while waiting:
        if not isinstance(node := waiting.pop(), yaml.MappingNode):
            continue
        lines: dict[str, int] = {}
        for key, value in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in lines:
                problem = f"{name!r} is also set on line {lines[name]}. Merge the two."
                raise InputError.at(path, line, problem)
            lines[name] = line
            waiting.append(value)
