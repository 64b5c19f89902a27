"""The check that every call which takes many inputs makes of them."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from sw2v.errors import ConfigError


def checked_items[T](items: Iterable[T], name: str) -> Iterator[T]:
    """The items in their order, lazily. `name` is the argument's, for messages.

    What iterates over something else than its user means is refused at once: a string gives
    characters, a mapping keys and a data frame column names. A None or NaN is refused when reached.
    """
    if isinstance(items, str | bytes):
        raise ConfigError(f"`{name}` is one string. Give a list, even of one: [{items[:40]!r}].")
    if isinstance(items, Mapping) or hasattr(items, "columns"):
        raise ConfigError(
            f"`{name}` is a {type(items).__name__}. Give its values, one column or a list of rows."
        )
    try:
        iterator = iter(items)
    except TypeError:
        raise ConfigError(f"`{name}` is {items!r:.60}. Give a list or another iterable.") from None
    return (_present(item, name, position) for position, item in enumerate(iterator))


def checked_texts(texts: Iterable[str], name: str = "texts") -> Iterator[str]:
    """`checked_items`, where each must be a string."""
    return (
        checked_text(text, name, position)
        for position, text in enumerate(checked_items(texts, name))
    )


def checked_text(text: object, name: str, position: int | None = None) -> str:
    """One string: the argument `name`, or part of its item at `position`."""
    if not isinstance(text, str):
        raise _refusal(text, name, position, "where a string is needed")
    return text


def checked_rows(rows: Iterable[Any], name: str, widths: range) -> Iterator[tuple[Any, ...]]:
    """`checked_items`, where each must be a row of so many cells, such as a pair."""
    for position, row in enumerate(checked_items(rows, name)):
        cells = tuple(row) if isinstance(row, Iterable) and not isinstance(row, str) else ()
        if len(cells) not in widths:
            raise _refusal(row, name, position, f"where a tuple of {widths[0]} is needed")
        yield cells


def _present[T](item: T, name: str, position: int) -> T:
    if item is None or (not isinstance(item, str) and isinstance(item, Real) and item != item):
        raise _refusal(item, name, position, "a missing value")
    return item


def _refusal(item: object, name: str, position: int | None, why: str) -> ConfigError:
    shown = "NaN" if isinstance(item, Real) and item != item else f"{item!r:.60}"
    if position is None:
        return ConfigError(f"`{name}` is {shown}, {why}.")
    return ConfigError(
        f"Item {position} of `{name}` (counting from 0) holds {shown}, {why}. Drop or replace it."
    )
