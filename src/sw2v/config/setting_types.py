"""Types that settings of several sections share."""

import os
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field


def _as_text(value: Any) -> Any:
    """YAML and `--config` read `2024` as a number, and Python callers pass paths."""
    return str(value) if type(value) is int or isinstance(value, os.PathLike) else value


def _as_list(value: Any) -> Any:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


def _expand(path: str) -> str:
    return os.path.expandvars(os.path.expanduser(path))  # noqa: PTH111 (a Path would drop "./")


Text = Annotated[str, Field(min_length=1), BeforeValidator(_as_text)]
Source = Annotated[Text, AfterValidator(_expand)]
"""A path or catalogue name, in which `~` and `$VARIABLES` are expanded."""
Sources = Annotated[list[Source], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
"""A list of sources, or one alone."""
