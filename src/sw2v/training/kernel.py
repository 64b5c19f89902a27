"""The SIMD kernel that carries out a plan of training steps.

The intrinsics work on raw addresses of 64-byte-aligned rows, in LLVM vectors of 16 floats, which
LLVM lowers to whatever the CPU has. They share this file with the kernel because numba's cache
would not see an edit to another one.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from sw2v.training.planner import Plan

LANES = 16
LINE_BYTES = 4 * LANES
BLOCK = 6
"""Output rows handled in one pass; their addresses and sums all fit in registers."""
GROUP = 4
"""Blocks that are all scored before any is updated, which hides the sigmoids' latency."""
TOKENS_AHEAD = 8
"""How far prefetching may run ahead of the token that enters the window."""
MAX_SCORE = 10.0
"""Scores are clipped here, so that the product of a block's probabilities fits a float32."""

_F32, _I32, _I64 = ir.FloatType(), ir.IntType(32), ir.IntType(64)
_VECTOR, _INTS = ir.VectorType(_F32, LANES), ir.VectorType(_I32, LANES)
_ADDRESS = types.int64
_BLOCK = types.UniTuple(types.int64, 4)
_Intrinsic = tuple[Any, Callable[..., Any]]
# numba's own annotation counts the typing context among the arguments of a call.
_intrinsic: Callable[..., Any] = intrinsic


class _Emitter:
    """Vector instructions, written through an LLVM builder."""

    def __init__(self, builder: ir.IRBuilder) -> None:
        self.builder = builder

    @contextmanager
    def lines(self, row_bytes: ir.Value, fetch: ir.Value) -> Iterator[ir.Value]:
        """Loop over the byte offsets of a row's cache lines, prefetching the row at `fetch`."""
        self.builder.assume(self.builder.icmp_signed(">", row_bytes, _I64(0)))
        with cgutils.for_range_slice(self.builder, _I64(0), row_bytes, _I64(LINE_BYTES)) as loop:
            line = self.pointer(fetch, loop[0], ir.IntType(8))
            for_writing, keep_close, data = _I32(1), _I32(3), _I32(1)
            self.call("llvm.prefetch.p0", ir.VoidType(), line, for_writing, keep_close, data)
            yield loop[0]

    def blocks(self, count: ir.Value) -> Iterator[int]:
        """Branch on `count`; what is emitted after each size from 1 to BLOCK is that case."""
        done = self.builder.append_basic_block()
        switch = self.builder.switch(count, done)
        for size in range(1, BLOCK + 1):
            case = self.builder.append_basic_block()
            switch.add_case(_I64(size), case)
            self.builder.position_at_end(case)
            yield size
            self.builder.branch(done)
        self.builder.position_at_end(done)

    def item(self, address: ir.Value, position: int, kind: ir.Type) -> ir.Value:
        return self.builder.load(self.pointer(address, _I64(4 * position), kind), align=4)

    def rows(self, table: ir.Value, decisions: ir.Value, count: int, size: ir.Value) -> list[Any]:
        """The addresses of the rows of `count` decisions."""
        builder = self.builder
        numbers = (builder.lshr(self.item(decisions, at, _I32), _I32(1)) for at in range(count))
        return [builder.add(table, builder.mul(builder.zext(row, _I64), size)) for row in numbers]

    def pointer(self, address: ir.Value, offset: ir.Value, pointee: ir.Type) -> ir.Value:
        start = self.builder.inttoptr(address, cgutils.voidptr_t)
        return self.builder.bitcast(self.builder.gep(start, [offset]), pointee.as_pointer())

    def load(self, address: ir.Value, offset: ir.Value) -> ir.Value:
        return self.builder.load(self.pointer(address, offset, _VECTOR), align=LINE_BYTES)

    def store(self, value: ir.Value, address: ir.Value, offset: ir.Value) -> None:
        self.builder.store(value, self.pointer(address, offset, _VECTOR), align=LINE_BYTES)

    def call(self, name: str, result: ir.Type, *arguments: ir.Value) -> ir.Value:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        function = cgutils.get_or_insert_function(self.builder.module, signature, name)
        return self.builder.call(function, arguments)

    def multiply_add(self, left: ir.Value, right: ir.Value, addend: ir.Value) -> ir.Value:
        return self.call(f"llvm.fmuladd.v{LANES}f32", _VECTOR, left, right, addend)

    def shuffle(self, left: ir.Value, right: ir.Value, lanes: list[int]) -> ir.Value:
        return self.builder.shuffle_vector(left, right, ir.Constant(_INTS, lanes))

    def broadcast(self, scalar: ir.Value) -> ir.Value:
        first = self.builder.insert_element(_VECTOR(0.0), scalar, _I32(0))
        return self.shuffle(first, first, [0] * LANES)

    def totals(self, vectors: list[ir.Value]) -> ir.Value:
        """A vector whose lane `i` is the sum of the lanes of `vectors[i]`."""
        even, odd = list(range(0, 2 * LANES, 2)), list(range(1, 2 * LANES, 2))
        for _ in range(LANES.bit_length() - 1):
            pairs = zip(vectors[::2], [*vectors[1::2], _VECTOR(0.0)], strict=False)
            vectors = [
                self.builder.fadd(self.shuffle(left, right, even), self.shuffle(left, right, odd))
                for left, right in pairs
            ]
        return vectors[0]

    def exp(self, vector: ir.Value) -> ir.Value:
        """e to the clipped `vector`, within 6e-5 of the true value. NaN stays NaN."""
        builder = self.builder
        for beyond, bound in ((">", _VECTOR(MAX_SCORE)), ("<", _VECTOR(-MAX_SCORE))):
            vector = builder.select(builder.fcmp_ordered(beyond, vector, bound), bound, vector)
        # Adding 1.5 * 2**23 leaves the nearest whole power of two, with its bias, in the low bits.
        rounder = _VECTOR(1.5 * 2**23 + 127)
        rounded = self.multiply_add(vector, _VECTOR(1 / math.log(2)), rounder)
        rest = self.multiply_add(builder.fsub(rounded, rounder), _VECTOR(-math.log(2)), vector)
        series = _VECTOR(1 / 24)
        for coefficient in (1 / 6, 1 / 2, 1.0, 1.0):
            series = self.multiply_add(series, rest, _VECTOR(coefficient))
        power = builder.shl(builder.bitcast(rounded, _INTS), _INTS(23))
        return builder.fmul(series, builder.bitcast(power, _VECTOR))


@_intrinsic
def _combine(
    _: Any, target: Any, scale: Any, added: Any, taken: Any, size: Any, fetch: Any
) -> _Intrinsic:
    """Set the row at `target` to `scale * (sum(added) - sum(taken))`, for tuples of rows."""

    def emit(_: Any, builder: ir.IRBuilder, __: Any, arguments: Any) -> None:
        emitter = _Emitter(builder)
        target, scale, added, taken, size, fetch = arguments
        factor = emitter.broadcast(scale)
        with emitter.lines(size, fetch) as line:
            total = _VECTOR(-0.0)
            for rows, operation in ((added, builder.fadd), (taken, builder.fsub)):
                for row in cgutils.unpack_tuple(builder, rows):
                    total = operation(total, emitter.load(row, line))
            emitter.store(builder.fmul(total, factor), target, line)

    return types.void(_ADDRESS, types.float32, added, taken, types.int64, _ADDRESS), emit


@_intrinsic
def _spread(
    _: Any, source: Any, added_to: Any, taken_from: Any, size: Any, fetch: Any
) -> _Intrinsic:
    """Add the row at `source` to one tuple of rows and subtract it from another."""

    def emit(_: Any, builder: ir.IRBuilder, __: Any, arguments: Any) -> None:
        emitter = _Emitter(builder)
        source, added_to, taken_from, size, fetch = arguments
        with emitter.lines(size, fetch) as line:
            change = emitter.load(source, line)
            for rows, operation in ((added_to, builder.fadd), (taken_from, builder.fsub)):
                for row in cgutils.unpack_tuple(builder, rows):
                    emitter.store(operation(emitter.load(row, line), change), row, line)

    return types.void(_ADDRESS, added_to, taken_from, types.int64, _ADDRESS), emit


@_intrinsic
def _score(_: Any, block: Any, hidden: Any, rate: Any, size: Any, fetch: Any) -> _Intrinsic:
    """Store each decision's step, the rate times its error; return the block's likelihood.

    A block is its size, the weights, its decisions and its steps.
    """

    def emit(_: Any, builder: ir.IRBuilder, __: Any, arguments: Any) -> ir.Value:
        emitter = _Emitter(builder)
        block, hidden, rate, size, fetch = arguments
        count, table, decisions, steps = cgutils.unpack_tuple(builder, block)
        # Flipping the sign for a "yes" turns both answers into one formula.
        signs = builder.shl(emitter.item(decisions, 0, _INTS), _INTS(31))

        def signed(vector: ir.Value) -> ir.Value:
            return builder.bitcast(builder.xor(builder.bitcast(vector, _INTS), signs), _VECTOR)

        likelihood = cgutils.alloca_once_value(builder, _F32(1.0))
        for cases in emitter.blocks(count):
            rows = emitter.rows(table, decisions, cases, size)
            sums = [cgutils.alloca_once_value(builder, _VECTOR(0.0)) for _ in rows]
            with emitter.lines(size, fetch) as line:
                state = emitter.load(hidden, line)
                for row, total in zip(rows, sums, strict=True):
                    weights = emitter.load(row, line)
                    builder.store(emitter.multiply_add(state, weights, builder.load(total)), total)
            odds_against = emitter.exp(signed(emitter.totals([*map(builder.load, sums)])))
            right = builder.fdiv(_VECTOR(1.0), builder.fadd(_VECTOR(1.0), odds_against))
            scaled = builder.fmul(odds_against, signed(emitter.broadcast(builder.fneg(rate))))
            emitter.store(builder.fmul(right, scaled), steps, _I64(0))
            chances = (builder.extract_element(right, _I32(lane)) for lane in range(cases))
            builder.store(reduce(builder.fmul, chances), likelihood)
        return builder.load(likelihood)

    return types.float32(_BLOCK, _ADDRESS, types.float32, types.int64, _ADDRESS), emit


@_intrinsic
def _update(
    _: Any, block: Any, hidden: Any, earlier: Any, error: Any, size: Any, fetch: Any
) -> _Intrinsic:
    """Move a block's rows by their steps; set `error` to `earlier` plus the hidden gradient."""

    def emit(_: Any, builder: ir.IRBuilder, __: Any, arguments: Any) -> None:
        emitter = _Emitter(builder)
        block, hidden, earlier, error, size, fetch = arguments
        count, table, decisions, steps = cgutils.unpack_tuple(builder, block)
        for cases in emitter.blocks(count):
            rows = emitter.rows(table, decisions, cases, size)
            factors = [emitter.broadcast(emitter.item(steps, at, _F32)) for at in range(cases)]
            with emitter.lines(size, fetch) as line:
                state, total = emitter.load(hidden, line), emitter.load(earlier, line)
                for row, factor in zip(rows, factors, strict=True):
                    weights = emitter.load(row, line)
                    total = emitter.multiply_add(factor, weights, total)
                    emitter.store(emitter.multiply_add(factor, state, weights), row, line)
                emitter.store(total, error, line)

    return types.void(_BLOCK, _ADDRESS, _ADDRESS, _ADDRESS, types.int64, _ADDRESS), emit


def scratch_rows(window: int) -> int:
    """Two rings that span a window on both sides, three single rows, and room for the steps."""
    return 2 * (2 * window + 2) + 3 + GROUP


@njit(cache=True, nogil=True, error_model="numpy")
def run_plan(
    plan: Plan, weights: np.ndarray, scratch: np.ndarray, window: int, rate: float
) -> float:
    """Take every step of `plan` and return the summed loss.

    A window costs the same whatever its width. Prefix sums of the input rows give each hidden
    state, and a difference array spreads each gradient, so a token's rows are read once, `window`
    tokens before it is the target, and written once, `window` tokens after.
    """
    row_starts, rows, fed_before, steps, decisions, fetch_starts, fetches = plan
    tokens, size = len(row_starts) - 1, weights.strides[0]
    table, planned = np.int64(weights.ctypes.data), np.int64(decisions.ctypes.data)
    scratch[:] = 0
    hidden = np.int64(scratch.ctypes.data)
    error, zeros, factors = hidden + size, hidden + 2 * size, hidden + 3 * size
    # sums[i] holds the input before token i; the gradient changes by changes[i] at token i.
    ring = 2 * window + 2
    sums = np.empty(tokens + 1, np.int64)
    for token in range(tokens + 1):
        sums[token] = factors + (GROUP + token) * size if token < ring else sums[token - ring]
    changes = sums + ring * size

    fetched = fetchable = 0

    def fetch() -> int:
        # Every pass over a row prefetches one more, so that memory is busy at an even pace.
        nonlocal fetched
        fetched += fetched < fetchable
        return table + fetches[np.uint64(fetched)] * size

    def block(first: int, count: int, each: int, number: int) -> tuple[Any, ...]:
        # Of `count` decisions from `first`, cut into blocks of `each`.
        done = number * each
        start = planned + 4 * (first + done)
        return min(each, count - done), table, start, factors + number * LINE_BYTES

    loss, likelihood = 0.0, 1.0
    step = decision = 0
    for entering in range(tokens + 2 * window):
        if entering < tokens:
            fetched = max(fetched, fetch_starts[entering])
            fetchable = fetch_starts[min(entering + TOKENS_AHEAD, tokens)]
            first, before, after = row_starts[entering], sums[entering], sums[entering + 1]
            fed = fed_before[entering + 1] - fed_before[entering]
            if fed == 0:
                _combine(after, 1, (before,), (), size, fetch())
            for position in range(first, first + fed):
                _combine(after, 1, (before, table + rows[position] * size), (), size, fetch())
                before = after

        target = entering - window
        while steps[step, 0] == target and target >= 0:
            start, end, last = steps[step, 1], steps[step, 2], steps[step, 3]
            step += 1
            fed = fed_before[end] - fed_before[start]
            surrounds = start <= target < end
            if surrounds:
                fed -= fed_before[target + 1] - fed_before[target]
                added, taken = (sums[end], sums[target]), (sums[start], sums[target + 1])
                _combine(hidden, 1 / fed, added, taken, size, hidden)
            else:
                _combine(hidden, 1 / fed, (sums[end],), (sums[start],), size, fetch())

            earlier = zeros
            while decision < last:
                count = min(GROUP * BLOCK, last - decision)
                blocks = (count + BLOCK - 1) // BLOCK
                each = (count + blocks - 1) // blocks
                for number in range(blocks):
                    scored = block(decision, count, each, number)
                    likelihood *= _score(scored, hidden, rate, size, fetch())
                for number in range(blocks):
                    scored = block(decision, count, each, number)
                    _update(scored, hidden, earlier, error, size, fetch())
                    earlier = error
                decision += count
                if likelihood < 1e-150:
                    loss, likelihood = loss - math.log(likelihood), 1.0

            if surrounds:
                added = changes[start], changes[target + 1]
                taken = changes[end], changes[target]
                _spread(earlier, added, taken, size, fetch())
            else:
                _spread(earlier, (changes[start],), (changes[end],), size, fetch())

        leaving = target - window
        if leaving >= 0:
            gradient = changes[leaving]
            for position in range(row_starts[leaving], row_starts[leaving + 1]):
                _spread(gradient, (table + rows[position] * size,), (), size, hidden)
            # Carry the running gradient on, and clear its slot for reuse.
            _spread(gradient, (changes[leaving + 1],), (gradient,), size, fetch())
    return loss - math.log(likelihood)
