"""Vectors for words and their senses in one space."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sw2v.bundle import RELEASE
from sw2v.io.kernel_cache import ensure_kernel_cache
from sw2v.jobs import collect_seldom_in_jobs

if TYPE_CHECKING:
    from sw2v.api import train
    from sw2v.definitions.define import define
    from sw2v.errors import Sw2vError
    from sw2v.model.model import Model
    from sw2v.model.results import Neighbour, Occurrence, Sense, Tag
    from sw2v.usage.compare import compare
    from sw2v.usage.concordance import concordance
    from sw2v.usage.gaps import gaps

    load = Model.load

__version__ = RELEASE
__all__ = [
    "Model", "Neighbour", "Occurrence", "Sense", "Sw2vError", "Tag",
    "compare", "concordance", "define", "gaps", "load", "train",
]  # fmt: skip

# Each name is imported when first used, so that a query never waits for the trainer or spaCy.
_HOMES = {
    "Model": "model.model",
    "Sw2vError": "errors",
    "compare": "usage.compare",
    "concordance": "usage.concordance",
    "gaps": "usage.gaps",
    "define": "definitions.define",
    "train": "api",
} | dict.fromkeys(("Neighbour", "Occurrence", "Sense", "Tag"), "model.results")

collect_seldom_in_jobs()
ensure_kernel_cache(Path(__file__).parent)


def __getattr__(name: str) -> Any:
    if name == "load":
        return __getattr__("Model").load
    if name not in _HOMES:
        raise AttributeError(f"module 'sw2v' has no attribute {name!r}")
    return getattr(import_module(f"sw2v.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
