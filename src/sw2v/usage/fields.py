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

from sw2v.corpus.fields import Value, as_number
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
_NOT_GIVEN = frozenset(["", "-", "?", "n.d.", "n/a", "na", "nan", "none", "null", "unknown"])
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
    """A record's field or, unless a record has one of that name, one of `DERIVED`."""
    is_year = name.lower() == "year"
    if (
        field := (_years(corpus) if is_year else None)
        or _typed(corpus, name)
        or _derived(corpus, name)
    ):
        return field
    derived = (name for name in DERIVED if _derived(corpus, name))
    known = {name.lower(): name for name in (*derived, *record_fields(corpus))}
    raise ConfigError(f"The corpus has no field {name!r}. It has {listed(sorted(known.values()))}.")


def record_field(corpus: TaggedCorpus, name: str) -> Field:
    """As the records have it."""
    columns = []
    for shard in corpus.shards:
        paragraphs, values = shard.field_column(name)
        used, codes = np.unique(values, return_inverse=True)
        at = np.full(len(shard.paragraph_places), -1, np.int32)
        at[paragraphs] = codes
        spelt = ",".join(map(shard.field_values.__getitem__, used.tolist()))
        columns.append((json.loads(f"[{spelt}]"), at))
    return Field.of(name, columns)


def _typed(corpus: TaggedCorpus, wanted: str) -> Field | None:
    """A record's field, as numbers or dates if it holds nothing else but the likes of `n/a`."""
    names = record_fields(corpus)
    alike = [name for name in names if wanted.lower() in (name.lower(), column_name(name).lower())]
    if not alike:
        return None
    field = record_field(corpus, wanted if wanted in names else alike[0])
    if not isinstance(field.values[0], str):
        return field
    given = field.mapped(lambda text: None if text.lower() in _NOT_GIVEN else as_number(text))
    return given if given.is_number or given.is_date else field


def _derived(corpus: TaggedCorpus, name: str) -> Field | None:
    match name.lower():
        case "file" | "source":
            return _files(corpus)
        case "folder":
            return _files(corpus).mapped(lambda file: file.rpartition("/")[0] or ".", "folder")
        case "year":
            return _years(corpus)
        case "decade":
            years = _years(corpus)
            return years and years.mapped(lambda year: year // 10 * 10, "decade")
    return None


def _years(corpus: TaggedCorpus) -> Field | None:
    """From a record's year or date or, in a file that has none, from its path."""
    fields = (_typed(corpus, name) for name in ("year", "date", *record_fields(corpus)))
    dated = next(
        (f for f in fields if f and (f.name.lower() in ("year", "date") or f.is_date)), None
    )
    files = _files(corpus)
    years = files.mapped(_year, "year")
    if dated:
        own, is_dated = dated.mapped(_year), np.zeros(len(files.values), bool)
        for of_file, codes in zip(files.codes, own.codes, strict=True):
            is_dated[of_file[codes >= 0]] = True
        named = [
            None if has else _year(file) for file, has in zip(files.values, is_dated, strict=True)
        ]
        merged = (
            np.where(codes >= 0, len(named) + codes, of_file)
            for of_file, codes in zip(files.codes, own.codes, strict=True)
        )
        years = Field.of("year", ((named + own.values, at) for at in merged))
    return years if years.values else None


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
        conditions = list(map(str, wanted if is_many else [wanted]))
        meets = np.zeros(len(field.values) + 1, bool)
        for condition in conditions:
            meets[:-1] |= np.fromiter(map(_test(field, condition), field.values), bool)
        if not meets.any():
            values = listed(map(as_text, field.values))
            logger.warning(
                "No %s is %s. The corpus has %s.", field.name, " or ".join(conditions), values
            )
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
