"""What is known of each paragraph: its record's fields, its file and folder, and its year."""

import json
import logging
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

import numpy as np

from sw2v.corpus.fields import Value
from sw2v.errors import ConfigError
from sw2v.usage.tagged_corpus import TaggedCorpus

logger = logging.getLogger(__name__)

Where = Mapping[str, Any]

OWN_COLUMNS = (
    "source", "line", "start", "end", "left", "text", "right", "lemma", "synset", "confidence",
)  # fmt: skip
"""A record's field of such a name is shown as `record_NAME`."""
DERIVED = ("decade", "year", "folder", "file")

_DATE = re.compile(r"\d{4}([-/])(0[1-9]|1[0-2])(\1\d\d([T ].*)?)?")
_YEAR = re.compile(r"(?<!\d)(1[4-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_LISTED = 12


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    values: list[Any]
    """Distinct and ascending: all numbers, all booleans or all strings."""
    codes: list[np.ndarray]
    """For each shard, each paragraph's position in `values`, or -1."""

    @classmethod
    def of(cls, name: str, shards: Iterable[tuple[list[Any], np.ndarray]]) -> "Field":
        """From each shard's own values, which may repeat or be None, and codes."""
        shards = list(shards)
        kinds = {type(value) for values, _ in shards for value in values} - {type(None)}
        if len(kinds) > 1 and kinds != {int, float}:
            shards = [([v if v is None else as_text(v) for v in vs], at) for vs, at in shards]
        values = sorted({value for values, _ in shards for value in values} - {None})
        numbers = {value: number for number, value in enumerate(values)}
        codes = [
            np.array([*(numbers.get(value, -1) for value in own), -1], np.int32)[at]
            for own, at in shards
        ]
        return cls(name, values, codes)

    @property
    def is_number(self) -> bool:
        return bool(self.values) and type(self.values[0]) in (int, float)

    @property
    def is_date(self) -> bool:
        dates = (isinstance(value, str) and _DATE.fullmatch(value) for value in self.values)
        return bool(self.values) and all(dates)

    def mapped(self, function: Callable[[Any], Value | None], name: str | None = None) -> "Field":
        mapped = list(map(function, self.values))
        merged = Field.of(name or self.name, [(mapped, np.arange(len(mapped)))])
        numbers = np.append(merged.codes[0], np.int32(-1))
        return Field(merged.name, merged.values, [numbers[codes] for codes in self.codes])


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def column_name(field: str) -> str:
    return f"record_{field}" if field in OWN_COLUMNS else field


def record_fields(corpus: TaggedCorpus) -> list[str]:
    return list(dict.fromkeys(name for shard in corpus.shards for name in shard.field_names))


def find_field(corpus: TaggedCorpus, name: str) -> Field:
    """A record's field comes before one that is derived."""
    if field := _record_field(corpus, name) or _derived_field(corpus, name.lower()):
        return field
    known = [*record_fields(corpus), *filter(lambda n: _derived_field(corpus, n), DERIVED)]
    raise ConfigError(f"The corpus has no field {name!r}. It has {listed(dict.fromkeys(known))}.")


def _record_field(corpus: TaggedCorpus, wanted: str) -> Field | None:
    names = record_fields(corpus)
    alike = [name for name in names if wanted.lower() in (name.lower(), column_name(name).lower())]
    if not alike:
        return None
    name, columns = wanted if wanted in names else alike[0], []
    for shard in corpus.shards:
        paragraphs, values = shard.field_column(name)
        used, codes = np.unique(values, return_inverse=True)
        at = np.full(len(shard.paragraph_places), -1, np.int32)
        at[paragraphs] = codes
        spelt = ",".join(map(shard.field_values.__getitem__, used.tolist()))
        columns.append((json.loads(f"[{spelt}]"), at))
    return Field.of(name, columns)


def _derived_field(corpus: TaggedCorpus, name: str) -> Field | None:
    match name:
        case "file" | "source":
            return _files(corpus)
        case "folder":
            return _files(corpus).mapped(lambda file: os.path.dirname(file) or ".", name)  # noqa: PTH120
        case "year":
            fields = (find_field(corpus, field) for field in record_fields(corpus))
            dated = (field for field in fields if field.name.lower() == "date" or field.is_date)
            years = (next(dated, None) or _files(corpus)).mapped(_year, name)
            return years if years.values else None
        case "decade":
            given = _record_field(corpus, "year") or _derived_field(corpus, "year")
            decades = given and given.mapped(_year).mapped(lambda year: year // 10 * 10, name)
            return decades if decades and decades.values else None
    return None


def _files(corpus: TaggedCorpus) -> Field:
    """Paths from the deepest folder that holds them all."""
    files = Field.of("file", ((list(s.files), s.paragraph_places[:, 1]) for s in corpus.shards))
    shared = os.path.commonprefix(files.values).rfind("/") + 1  # noqa: RUF071
    return files.mapped(lambda file: file[shared:])


def _year(value: Value) -> int | None:
    if type(value) in (int, float) and abs(float(value)) < 10_000:
        return int(value)
    years = _YEAR.findall(str(value))
    return int(years[-1]) if years else None


def chosen_paragraphs(corpus: TaggedCorpus, where: Where | None) -> list[np.ndarray]:
    """For each shard, whether each paragraph meets all the conditions."""
    chosen = [np.ones(len(shard.paragraph_places), bool) for shard in corpus.shards]
    for name, wanted in (where or {}).items():
        field = find_field(corpus, name)
        is_many = isinstance(wanted, Iterable) and not isinstance(wanted, str)
        meets = np.zeros(len(field.values) + 1, bool)
        for condition in wanted if is_many else [wanted]:
            meets[:-1] |= np.fromiter(map(_test(field, str(condition)), field.values), bool)
        if not meets.any():
            values = listed(map(as_text, field.values))
            logger.warning("No %s is %s. The corpus has %s.", field.name, wanted, values)
        for mask, codes in zip(chosen, field.codes, strict=True):
            mask &= meets[codes]
    return chosen


def _test(field: Field, condition: str) -> Callable[[Any], bool]:
    """A value, a pattern with `*`, or for numbers and dates a range with both ends included."""
    low, dots, high = condition.strip().partition("..")
    high = high if dots else low
    if field.is_number:
        try:
            least, most = _number(low or "-inf"), _number(high or "inf")
        except ValueError:
            raise ConfigError(
                f"{field.name} is a number, so {condition!r} cannot match. Give a number or a "
                "range, such as 1980..1989."
            ) from None
        return lambda value: least <= value <= most
    if field.is_date and "*" not in condition:
        low, high = (end.replace("/", "-") for end in (low, high))
        return lambda value: low <= (date := value.replace("/", "-")) and date[: len(high)] <= high
    wanted, is_path = condition.casefold(), field.name in ("file", "folder")

    def matches(value: Value) -> bool:
        text = as_text(value).casefold()
        if is_path:  # Either may give more of the path than the other.
            path = f"/{wanted.rstrip('/')}"
            if path.endswith(f"/{text}") or text.endswith(path):
                return True
        return text == wanted or ("*" in wanted and fnmatchcase(text, wanted))

    return matches


def _number(text: str) -> float:
    """A long id would lose digits as a float."""
    return int(text) if text.isdecimal() else float(text)


def listed(names: Iterable[str]) -> str:
    names = [name[:40] for name in names]
    rest = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
    return ", ".join(names[:_LISTED]) + rest
