"""The product of two sparse matrices, a few rows at a time. It is also an `ItemScorer`."""

from collections.abc import Iterator

import numpy as np

from recdata.baselines.sparse import Sparse
from recdata.table.arrays import Values
from recdata.table.groups import in_blocks, offsets_of

BLOCK_CELLS = 2**18
_SPARSE_SHARE = 16
"""A cell of a sparse row costs about this many of a dense one."""
_ROW_CELLS, _LEAST_DENSE_ROWS = 256, 16


class Product:
    """The values of both must be positive."""

    def __init__(self, left: Sparse, right: Sparse) -> None:
        self._left, self._right = left, right
        self._sizes = left.product_sizes(right)
        self.is_sparse = bool(_SPARSE_SHARE * self._sizes.sum() < len(left) * right.width)
        """Whether its cells are so few that whole rows would waste time."""

    def __call__(self, rows: Values, history: object = None, /) -> Values:
        return self._left.rows_times(rows, self._right)

    def cells(self, rows: Values) -> Sparse:
        if not self.is_sparse:
            return Sparse.of_dense(self(rows))
        return self._left.sparse_rows_times(rows, self._right, int(self._sizes[rows].sum()))

    def blocks(self, rows: Values) -> Iterator[slice]:
        """Stretches of `rows` whose cells stay few."""
        width = self._right.width
        if self.is_sparse:
            sizes, most = self._sizes[rows] + _ROW_CELLS, width
        else:
            sizes, most = np.full(len(rows), width), _LEAST_DENSE_ROWS * width
        return (slice(*ends) for ends in in_blocks(offsets_of(sizes), max(BLOCK_CELLS, most)))
