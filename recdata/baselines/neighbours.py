"""Each row's most similar rows."""

from collections.abc import Callable

import numpy as np

from recdata.baselines.feedback import Feedback
from recdata.baselines.overlaps import Overlaps
from recdata.baselines.sparse import Sparse, both_ways_bytes, inverse_power
from recdata.baselines.threads import each_block
from recdata.compiled import kernel
from recdata.table.arrays import Values
from recdata.table.groups import offsets_of

_BLOCK_CELLS = 2**18


def nearest(similarities: Callable[[Values], Values], matrix: Sparse, keep: int, threads: int) -> Sparse:
    """For each row, its `keep` largest positive similarities to the others. Among equals, the first ones are kept."""
    count, keep = len(matrix), min(keep, len(matrix))
    copies, originals = _copies(matrix, keep)
    needed = np.delete(np.arange(count), copies)
    columns, values = np.zeros((count, keep), np.uint32), np.zeros((count, keep), np.float32)

    def select(span: slice) -> None:
        block = similarities(rows := needed[span])
        block[np.arange(len(rows)), rows] = 0
        # Floats that are not negative sort as their bits do, and integers are selected faster.
        largest = np.partition(block.view(np.int32), -keep)[:, -keep:].view(np.float32)
        least = largest[:, 0].copy()
        _pick(block, least, (largest == least[:, None]).sum(1), rows, columns, values)

    each_block(select, len(needed), max(16, _BLOCK_CELLS // count), threads)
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
    overlaps, norms = Overlaps(matrix, transposed), inverse_power(matrix.degrees, -0.5)

    def cosines(rows: Values) -> Values:
        block = np.zeros((len(rows), len(matrix)), np.float32)
        overlaps.fill(rows, block)
        _divide(block, norms[rows], norms, float(shrink))
        return block

    return nearest(cosines, matrix, keep, threads)


def neighbours_bytes(rows: Feedback, count: int, keep: int) -> int:
    return both_ways_bytes(rows) + 18 * count * min(keep, count) + 64 * max(16 * count, _BLOCK_CELLS)


@kernel
def _divide(block: Values, own_norms: Values, norms: Values, shrink: float) -> None:
    for place, own in enumerate(own_norms):
        row = block[place]
        for index in range(len(row)):
            row[index] /= own * norms[index] + shrink


@kernel
def _pick(block: Values, least: Values, ties: Values, rows: Values, columns: Values, values: Values) -> None:
    for place in range(len(block)):
        row, floor, taken, ties_left = block[place], max(least[place], np.float32(1e-37)), 0, ties[place]
        for index in range(len(row)):
            if row[index] >= floor:
                if row[index] == least[place]:
                    ties_left -= 1
                    if ties_left < 0:
                        continue
                columns[rows[place], taken], values[rows[place], taken] = index, row[index]
                taken += 1
