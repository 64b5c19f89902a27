"""The corpus divided by a field, with many dates or numbers gathered into a few ranges."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from itertools import count

import numpy as np

from sw2v.corpus.fields import Value
from sw2v.errors import ConfigError
from sw2v.usage.fields import DERIVED, Field, as_text, find_field, record_fields
from sw2v.usage.tagged_corpus import TaggedCorpus

Step = str | float | None

_MOST_DATES, _MOST_NUMBERS, _MOST_RANGES = 40, 100, 20
_MOST_GROUPS_TO_SHOW = 100
_PERIODS: dict[str, Callable[[str], Value]] = {
    "day": lambda date: date[:10].replace("/", "-"),
    "month": lambda date: date[:7].replace("/", "-"),
    "year": lambda date: int(date[:4]),
    "decade": lambda date: int(date[:3]) * 10,
}


@dataclass(frozen=True, eq=False)
class Groups:
    field: str
    values: list[Value]
    """Ascending. A range goes by its lowest value."""
    codes: list[np.ndarray]
    """For each shard, each paragraph's group, or -1."""
    is_ordered: bool
    """Whether they are dates or numbers."""

    @property
    def labels(self) -> list[str]:
        return list(map(as_text, self.values))


def group_by(corpus: TaggedCorpus, name: str, step: Step = None) -> Groups:
    """`step` is the width of a range of numbers, or a day, month, year or decade."""
    field = find_field(corpus, name)
    is_ordered = field.is_date or field.is_number
    if field.is_date:
        field = _periods(field, step)
    elif field.is_number:
        field = _ranges(field, step)
    elif step is not None:
        raise ConfigError(f"{field.name} holds neither numbers nor ISO dates, so it has no step.")
    return Groups(field.name, field.values, field.codes, is_ordered)


def comparable_fields(corpus: TaggedCorpus) -> list[str]:
    """The fields that make a few groups, and each a different division: ordered ones first."""
    found: list[Groups] = []
    for name in dict.fromkeys([DERIVED[0], *record_fields(corpus), *DERIVED]):
        try:
            groups = group_by(corpus, name)
        except ConfigError:  # There are no years.
            continue
        is_known = any(all(map(np.array_equal, groups.codes, other.codes)) for other in found)
        if 2 <= len(groups.values) <= _MOST_GROUPS_TO_SHOW and not is_known:
            found.append(groups)
    return [groups.field for groups in sorted(found, key=lambda groups: not groups.is_ordered)]


def _periods(dates: Field, step: Step) -> Field:
    if step is None:
        few = (p for p, cut in _PERIODS.items() if len(set(map(cut, dates.values))) <= _MOST_DATES)
        step = next(few, "decade")
    if step not in _PERIODS:
        raise ConfigError(f"{dates.name} holds dates, so its step is one of {', '.join(_PERIODS)}.")
    return dates.mapped(_PERIODS[str(step)])


def _ranges(numbers: Field, step: Step) -> Field:
    if step is None:
        if len(numbers.values) <= _MOST_NUMBERS:
            return numbers
        least = (numbers.values[-1] - numbers.values[0]) / _MOST_RANGES
        powers = count(math.floor(math.log10(least)))
        steps = (f"{digit}e{power}" for power in powers for digit in (1, 2, 5))
        step = next(step for step in steps if float(step) >= least)
    try:
        # In decimals, 0.3 starts a range of 0.1.
        width = Decimal({"year": "1", "decade": "10"}.get(str(step), str(step)))
        if not 0 < width < Decimal("inf"):
            raise ArithmeticError
    except ArithmeticError:
        raise ConfigError(
            f"{numbers.name} holds numbers, so its step is a number above 0."
        ) from None
    kind = int if width == int(width) else float
    return numbers.mapped(lambda value: kind(math.floor(Decimal(str(value)) / width) * width))
