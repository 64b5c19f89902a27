"""The faults of many files, told in one message."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from sw2v.errors import InputError


class Faults:
    """Keeps each file's first fault. As a context manager, raises them all when it ends."""

    def __init__(self) -> None:
        self._errors: dict[str, InputError] = {}

    def __bool__(self) -> bool:
        return bool(self._errors)

    def add(self, error: InputError) -> None:
        self._errors.setdefault(str(error).partition(", line ")[0], error)

    @contextmanager
    def collect(self) -> Iterator[None]:
        """Keep the fault that ends a block, and go on after it."""
        try:
            yield
        except InputError as error:
            self.add(error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        errors = sorted(self._errors.values(), key=str)
        if kind is None and len(errors) == 1:
            raise errors[0]
        if kind is None and errors:
            listed = "".join(f"\n  {error}" for error in errors)
            raise InputError(f"{len(errors)} files cannot be read:{listed}")
