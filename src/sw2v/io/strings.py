"""A list of strings held as two arrays, so that it can be memory-mapped and read by kernels."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sw2v.io.bounds import check_starts, check_within


@dataclass(frozen=True, eq=False)
class Strings:
    """String `i` is the UTF-8 in `data[starts[i]:starts[i + 1]]`."""

    data: np.ndarray
    starts: np.ndarray
    order: np.ndarray | None = None
    """Positions in sorted order, which `find` needs."""

    @classmethod
    def of(cls, strings: Iterable[str], searchable: bool = False) -> "Strings":
        encoded = [string.encode() for string in strings]
        starts = np.zeros(len(encoded) + 1, np.int64)
        np.cumsum(np.fromiter(map(len, encoded), np.int64, len(encoded)), out=starts[1:])
        order = None
        if searchable:
            order = np.array(sorted(range(len(encoded)), key=encoded.__getitem__), np.int32)
        return cls(np.frombuffer(b"".join(encoded), np.uint8), starts, order)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, position: int | np.integer) -> str:
        if not 0 <= position < len(self):
            raise IndexError(position)
        return self.data[self.starts[position] : self.starts[position + 1]].tobytes().decode()

    def __iter__(self) -> Iterator[str]:
        data = self.data.tobytes()
        return (data[start:end].decode() for start, end in pairwise(self.starts.tolist()))

    def find(self, string: str) -> int:
        """The first position of `string`, or -1. A binary search, so nothing is built at load."""
        if self.order is None:
            raise TypeError("find needs Strings.of(..., searchable=True)")
        wanted = string.encode(errors="surrogatepass")
        # Indexing a memoryview takes a third of the time that indexing an array does.
        data, starts, order = self.data.data, self.starts.data, self.order.data

        def spelling(position: int) -> bytes:
            return data[starts[position] : starts[position + 1]].tobytes()

        rank = bisect_left(order, wanted, key=spelling)
        return order[rank] if rank < len(order) and spelling(order[rank]) == wanted else -1

    def check_indexes(self, name: str) -> None:
        """Raise a ValueError if a string lies outside the data, or that is not UTF-8."""
        str(self.data.data, "utf-8")
        check_starts(f"{name}.starts", self.starts, len(self), len(self.data))
        if self.order is not None:
            check_within(f"{name}.order", self.order, 0, len(self))

    def positions(self) -> dict[str, int]:
        """Each string's position, for many look-ups at once."""
        return {string: position for position, string in enumerate(self)}
