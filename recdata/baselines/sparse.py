"""A CSR matrix with the few products that baselines need. SciPy's are several times slower, and slow to import."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from recdata.baselines.feedback import Feedback
from recdata.baselines.threads import each_block
from recdata.compiled import inlined, kernel
from recdata.table.arrays import Values
from recdata.table.groups import by_group, offsets_of

_PANEL = 256
"""Columns of a dense matrix that are summed at a time, so that they stay in the cache from one row to the next."""


@dataclass(frozen=True, eq=False)
class Sparse:
    offsets: Values
    columns: Values
    """uint32, with which compiled loops need not allow for negative indices."""
    width: int
    values: Values = field(default_factory=lambda: np.empty(0, np.float32))
    """Empty if all are 1."""

    @classmethod
    def of(cls, rows: Feedback) -> Self:
        """Users by items, with 1 for each distinct pair."""
        offsets, items = rows.by_user
        return cls(offsets, items.view(np.uint32), rows.shape[1])

    @classmethod
    def from_cells(cls, rows: Values, columns: Values, values: Values, shape: tuple[int, int]) -> "Sparse":
        """Products add up a cell that is given several times."""
        order = by_group(rows)
        offsets = offsets_of(np.bincount(rows, minlength=shape[0]))
        return cls(offsets, columns[order].astype(np.uint32), shape[1], values[order].astype(np.float32))

    @classmethod
    def of_dense(cls, values: Values) -> Self:
        """With every cell, in the same memory."""
        count, width = values.shape
        return cls(
            np.arange(count + 1) * width, np.tile(np.arange(width, dtype=np.uint32), count), width, values.ravel()
        )

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def degrees(self) -> Values:
        return np.diff(self.offsets)

    @cached_property
    def transposed(self) -> "Sparse":
        offsets = np.zeros(self.width + 1, np.int64)
        rows, values = np.empty_like(self.columns), np.empty_like(self.values)
        _transpose(self.offsets, self.columns, self.values, offsets, rows, values)
        return Sparse(offsets, rows, len(self), values)

    def rows_times(self, rows: Values, other: "Values | Sparse") -> Values:
        """`self[rows] @ other`, as a dense float32 array."""
        chosen = self.offsets, self.columns, self.values, rows.astype(np.int64)
        if isinstance(other, Sparse):
            out = np.zeros((len(rows), other.width), np.float32)
            _add_sparse_rows(*chosen, other.offsets, other.columns, other.values, out)
        else:
            out = np.zeros((len(rows), other.shape[1]), np.float32)
            _add_dense_rows(*chosen, np.ascontiguousarray(other, np.float32), out)
        return out

    def product_sizes(self, other: "Sparse") -> Values:
        """For each row of `self @ other`, the most cells that it can have."""
        sizes = np.zeros(len(self), np.int64)
        _add_sizes(self.offsets, self.columns, other.degrees, sizes)
        return sizes.clip(max=other.width)

    def sparse_rows_times(self, rows: Values, other: "Sparse", room: int) -> "Sparse":
        """`self[rows] @ other`, with each row's cells in no order. `room` is the sum of their `product_sizes`."""
        out = np.zeros(len(rows) + 1, np.int64), np.empty(room + 1, np.uint32), np.empty(room + 1, np.float32)
        chosen, scratch = (
            (self.offsets, self.columns, self.values, rows.astype(np.int64)),
            np.zeros(other.width, np.float32),
        )
        _gather_sparse_rows(*chosen, other.offsets, other.columns, other.values, scratch, *out)
        offsets, columns, values = out
        return Sparse(offsets, columns[: offsets[-1]], other.width, values[: offsets[-1]])

    def times(self, dense: Values, threads: int = 1) -> Values:
        dense = np.ascontiguousarray(dense, np.float32)
        out = np.zeros((len(self), dense.shape[1]), np.float32)
        rows = np.arange(len(self))

        def fill(block: slice) -> None:
            _add_dense_rows(self.offsets, self.columns, self.values, rows[block], dense, out[block])

        each_block(fill, len(self), 2048 if threads > 1 else len(self), threads)
        return out

    def dense_rows(self, rows: Values) -> Values:
        places = np.arange(self.width + 1)
        return self.rows_times(rows, Sparse(places, places[:-1].astype(np.uint32), self.width))


def inverse_power(counts: Values, power: float) -> Values:
    """`counts ** -power` in float32, with a count of 0 taken as 1."""
    return np.power(np.maximum(counts, 1), -float(power)).astype(np.float32)


def both_ways_bytes(rows: Feedback) -> int:
    """The matrix of these rows with its transpose, or the sort that makes it."""
    return 20 * len(rows) + 32 * sum(rows.shape)


@inlined
def _value(values: Values, at: int) -> np.float32:
    return np.float32(values[at] if len(values) else 1)


@inlined
def _add_row(offsets: Values, columns: Values, values: Values, row: int, weight: np.float32, sums: Values) -> None:
    targets, amounts = columns[offsets[row] : offsets[row + 1]], values[offsets[row] : offsets[row + 1]]
    for index in range(len(targets)):
        sums[targets[index]] += weight * _value(amounts, index)


@kernel
def _transpose(offsets: Values, columns: Values, values: Values, ends: Values, rows: Values, moved: Values) -> None:
    for column in columns:
        ends[column + 1] += 1
    total = 0
    for place in range(len(ends)):  # each row's start, one place late; filling the row moves it to the row's end
        ends[place], total = total, total + ends[place]
    for row in range(len(offsets) - 1):
        for at in range(offsets[row], offsets[row + 1]):
            place = ends[columns[at] + 1]
            ends[columns[at] + 1] += 1
            rows[place] = row
            if len(values):
                moved[place] = values[at]


@kernel
def _add_sparse_rows(
    offsets: Values,
    columns: Values,
    values: Values,
    rows: Values,
    other_offsets: Values,
    other_columns: Values,
    other_values: Values,
    out: Values,
) -> None:
    for place, row in enumerate(rows):
        for at in range(offsets[row], offsets[row + 1]):
            _add_row(other_offsets, other_columns, other_values, columns[at], _value(values, at), out[place])


@kernel
def _gather_sparse_rows(
    offsets: Values,
    columns: Values,
    values: Values,
    rows: Values,
    other_offsets: Values,
    other_columns: Values,
    other_values: Values,
    sums: Values,
    ends: Values,
    found_columns: Values,
    found: Values,
) -> None:
    count = 0
    for place, row in enumerate(rows):
        for at in range(offsets[row], offsets[row + 1]):
            _add_row(other_offsets, other_columns, other_values, columns[at], _value(values, at), sums)
        for other in columns[offsets[row] : offsets[row + 1]]:  # the same walk collects the sums, and clears them
            for column in other_columns[other_offsets[other] : other_offsets[other + 1]]:
                found_columns[count], found[count] = column, sums[column]
                count += sums[column] > 0
                sums[column] = 0
        ends[place + 1] = count


@kernel
def _add_sizes(offsets: Values, columns: Values, other_sizes: Values, sizes: Values) -> None:
    for row in range(len(sizes)):
        for column in columns[offsets[row] : offsets[row + 1]]:
            sizes[row] += other_sizes[column]


@kernel
def _add_dense_rows(offsets: Values, columns: Values, values: Values, rows: Values, dense: Values, out: Values) -> None:
    for start in range(0, dense.shape[1], _PANEL):
        panel = slice(start, start + _PANEL)
        for place, row in enumerate(rows):
            sums, at, stop = out[place][panel], offsets[row], offsets[row + 1]
            while at + 4 <= stop:  # four at once, which reads and writes the sums a quarter as often
                a, b = dense[columns[at]][panel], dense[columns[at + 1]][panel]
                c, d = dense[columns[at + 2]][panel], dense[columns[at + 3]][panel]
                p, q, r, s = _value(values, at), _value(values, at + 1), _value(values, at + 2), _value(values, at + 3)
                for index in range(len(sums)):
                    sums[index] += p * a[index] + q * b[index] + r * c[index] + s * d[index]
                at += 4
            for last in range(at, stop):
                a, p = dense[columns[last]][panel], _value(values, last)
                for index in range(len(sums)):
                    sums[index] += p * a[index]
