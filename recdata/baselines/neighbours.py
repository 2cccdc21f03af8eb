"""Each row's most similar rows."""

from collections import deque
from collections.abc import Callable

import numpy as np

from recdata.baselines.feedback import Feedback
from recdata.baselines.largest import largest
from recdata.baselines.overlaps import Overlaps
from recdata.baselines.product import BLOCK_CELLS, Product
from recdata.baselines.sparse import Sparse, both_ways_bytes, inverse_power
from recdata.compiled import kernel
from recdata.parallel import ordered_map
from recdata.table.arrays import Values
from recdata.table.groups import offsets_of


def nearest(
    similarities: Callable[[Values], Sparse], matrix: Sparse, product: Product, keep: int, threads: int
) -> Sparse:
    """For each row, its `keep` largest positive similarities to the others. Among equals, the first ones are kept.

    The similarities have the cells of `product`.
    """
    count, keep = len(matrix), min(keep, len(matrix))
    copies, originals = _copies(matrix, keep)
    needed = np.delete(np.arange(count), copies)
    columns, values = np.zeros((count, keep), np.uint32), np.zeros((count, keep), np.float32)

    def select(span: slice) -> None:
        own, best = largest(similarities(rows := needed[span]), keep, besides=rows)
        ascending = np.sort(own.astype(np.uint64) << 32 | best.view(np.uint32))  # the order decides how sums round
        columns[rows], values[rows] = ascending >> 32, ascending.astype(np.uint32).view(np.float32)

    deque(ordered_map(select, product.blocks(needed), threads), maxlen=0)
    columns[copies], values[copies] = columns[originals], values[originals]
    found = values > 0
    return Sparse(offsets_of(found.sum(1)), columns[found], count, values[found])


def _copies(matrix: Sparse, keep: int) -> tuple[Values, Values]:
    """Rows that have the neighbours of an earlier one, and those earlier ones.

    A crawler's log has countless rows with the same single cell, or with none. After the first `keep` of such equals,
    none is anybody's neighbour, so all have the same neighbours.
    """
    rows = np.flatnonzero(matrix.degrees <= 1)
    cells = np.full(len(rows), -1)
    cells[matrix.degrees[rows] == 1] = matrix.columns[matrix.offsets[:-1][matrix.degrees == 1]]
    order = np.argsort(cells, kind="stable")
    rows, originals = rows[order], cells[order].searchsorted(cells[order]) + keep
    is_copy = np.arange(len(rows)) > originals
    return rows[is_copy], rows[originals[is_copy]]


def cosine_neighbours(matrix: Sparse, transposed: Sparse, keep: int, shrink: float, threads: int) -> Sparse:
    product, norms = Product(matrix, transposed), inverse_power(matrix.degrees, -0.5)
    overlaps = None if product.is_sparse else Overlaps(matrix, transposed)

    def shared(rows: Values) -> Sparse:
        if overlaps is None:
            return product.cells(rows)
        overlaps.fill(rows, block := np.zeros((len(rows), len(matrix)), np.float32))
        return Sparse.of_dense(block)

    def cosines(rows: Values) -> Sparse:
        cells = shared(rows)
        _divide(cells.offsets, cells.columns, cells.values, norms[rows], norms, float(shrink))
        return cells

    return nearest(cosines, matrix, product, keep, threads)


def neighbours_bytes(rows: Feedback, count: int, keep: int) -> int:
    return both_ways_bytes(rows) + 18 * count * min(keep, count) + 64 * max(16 * count, BLOCK_CELLS)


@kernel
def _divide(offsets: Values, columns: Values, values: Values, own_norms: Values, norms: Values, shrink: float) -> None:
    for row, own in enumerate(own_norms):
        others, cells = columns[offsets[row] : offsets[row + 1]], values[offsets[row] : offsets[row + 1]]
        for index in range(len(cells)):
            cells[index] /= own * norms[others[index]] + shrink
