"""The largest cells of each row of a sparse matrix. NumPy's partition is fifty times as slow on rows of many ties."""

import numpy as np

from recdata.baselines.sparse import Sparse
from recdata.compiled import kernel
from recdata.table.arrays import Values

_LOW = 0xFFFFFFFF


def largest(cells: Sparse, count: int, besides: Values | None = None) -> tuple[Values, Values]:
    """Columns and values of the positive ones, best first, and then zeros. Among equals, the first columns win.

    `besides` is a column to pass over in each row.
    """
    # A key is a value's bits, which sort as positive floats do, and then its column counted downwards.
    keys = np.full((len(cells), count), _LOW, np.int64)
    besides = np.full(len(cells), -1) if besides is None else besides
    _fill_heaps(cells.offsets, cells.columns, cells.values.view(np.int32), besides, keys)
    keys.sort()
    return ~keys[:, ::-1].astype(np.uint32), (keys[:, ::-1] >> 32).astype(np.int32).view(np.float32)


@kernel
def _fill_heaps(offsets: Values, columns: Values, bits: Values, besides: Values, heaps: Values) -> None:
    for row in range(len(heaps)):
        heap, start, stop = heaps[row], offsets[row], offsets[row + 1]
        own_columns, own_bits = columns[start:stop], bits[start:stop]
        for index in range(len(own_bits)):
            key = np.int64(own_bits[index]) << 32 | _LOW - np.int64(own_columns[index])
            if key > heap[0] and own_columns[index] != besides[row]:
                place, child = 0, 1
                while child < len(heap):
                    child += heap[min(child + 1, len(heap) - 1)] < heap[child]
                    if heap[child] >= key:
                        break
                    heap[place] = heap[child]
                    place, child = child, 2 * child + 1
                heap[place] = key
