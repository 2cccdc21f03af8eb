"""How many columns each two rows of a 0/1 matrix share: its Gram matrix, a few rows at a time."""

import numpy as np

from recdata.baselines.sparse import Sparse
from recdata.compiled import inlined, kernel
from recdata.table.arrays import Values

_FULL = 20
"""A column that is in more than one of this many rows is counted faster as bits than cell by cell."""


class Overlaps:
    def __init__(self, matrix: Sparse, transposed: Sparse) -> None:
        self._matrix, self._transposed = matrix, transposed
        self._is_full = transposed.degrees * _FULL > len(matrix)
        full = np.flatnonzero(self._is_full)
        self._bits = np.zeros((-(-len(full) // 256) * 4, len(matrix)), np.uint64)
        _pack(transposed.offsets, transposed.columns, full, self._bits)

    def fill(self, chosen: Values, out: Values) -> None:
        """Adds the overlaps of the chosen rows with all rows to `out`."""
        own, theirs = ((each.offsets, each.columns) for each in (self._matrix, self._transposed))
        _count_cells(chosen, *own, *theirs, self._is_full, out)
        _count_bits(self._bits, chosen, out)


@kernel
def _pack(offsets: Values, rows: Values, full: Values, bits: Values) -> None:
    for place, column in enumerate(full):
        words = bits[place >> 6]
        for row in rows[offsets[column] : offsets[column + 1]]:
            words[row] |= np.uint64(1) << np.uint64(place & 63)


@kernel
def _count_cells(
    chosen: Values, offsets: Values, columns: Values, starts: Values, rows: Values, is_full: Values, out: Values
) -> None:
    for place, row in enumerate(chosen):
        counts = out[place]
        for column in columns[offsets[row] : offsets[row + 1]]:
            if not is_full[column]:
                others = rows[starts[column] : starts[column + 1]]
                for index in range(len(others)):
                    counts[others[index]] += np.float32(1)


@kernel
def _count_bits(bits: Values, chosen: Values, out: Values) -> None:
    for left in range(0, out.shape[1], 1024):
        panel = slice(left, left + 1024)
        for place in range(len(out)):
            counts, own = out[place][panel], bits[:, chosen[place]]
            for at in range(0, len(bits), 4):
                p, q, r, s = own[at], own[at + 1], own[at + 2], own[at + 3]
                if p | q | r | s:
                    a, b, c, d = bits[at][panel], bits[at + 1][panel], bits[at + 2][panel], bits[at + 3][panel]
                    for i in range(len(counts)):
                        shared = _ones(p & a[i]) + _ones(q & b[i]) + _ones(r & c[i]) + _ones(s & d[i])
                        counts[i] += np.float32(np.int32(shared))


@inlined
def _ones(word: np.uint64) -> np.uint64:
    """Written so that LLVM recognises it, and uses the processor's own instruction."""
    u = np.uint64
    word = word - (word >> u(1) & u(0x5555555555555555))
    word = (word & u(0x3333333333333333)) + (word >> u(2) & u(0x3333333333333333))
    return (word + (word >> u(4)) & u(0x0F0F0F0F0F0F0F0F)) * u(0x0101010101010101) >> u(56)
