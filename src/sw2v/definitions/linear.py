"""The small logistic models that `fitting/definitions/fit_scores.py` fits, by named traits."""

import json
import math
from collections.abc import Mapping
from functools import cache

from sw2v.definitions.tagger.words import WEIGHTS

Traits = Mapping[str, float]


@cache
def weights_of(model: str) -> dict[str, float]:
    return json.loads((WEIGHTS / "scores.json").read_text(encoding="utf-8"))[model]


def log_odds(model: str, traits: Traits) -> float:
    return sum(weight * traits.get(name, 0) for name, weight in weights_of(model).items())


def chance(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)
