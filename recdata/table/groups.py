"""Arrays whose elements lie group by group, as each user's rows do."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from recdata.table.arrays import Values


def offsets_of(sizes: Values) -> Values:
    """Where each group starts, and then where the last one ends."""
    return np.concatenate([[0], sizes.cumsum(dtype=np.int64)])


def in_blocks(offsets: Values, size: int) -> Iterator[tuple[int, int]]:
    """Ranges of groups that hold about this many elements, and never none."""
    firsts = np.unique(offsets.searchsorted(np.arange(0, offsets[-1], size), side="right") - 1)
    return pairwise([*firsts.tolist(), len(offsets) - 1])


def spans(starts: Values | int, sizes: Values) -> Values:
    """The ranges with these starts and sizes, one after another."""
    places: Values = np.arange(sizes.sum()) + (starts - sizes.cumsum() + sizes).repeat(sizes)
    return places


def packed(groups: Values, members: Values) -> Values:
    """One int64 for each pair, which sorts by group and then by member. `>> 32` gives the group back."""
    keys = groups.astype(np.int64)
    keys <<= 32
    keys |= members
    return keys


def by_group(groups: Values) -> Values:
    """A stable argsort. Sorting packed values is many times as quick as NumPy's."""
    if (groups[1:] >= groups[:-1]).all():
        return np.arange(len(groups))
    keys = packed(groups, np.arange(len(groups)))
    keys.sort()
    keys &= 0xFFFFFFFF
    return keys


def sorted_distinct(values: Values) -> Values:
    """`np.unique`, many times as quick. It may reorder its input."""
    if (values[1:] > values[:-1]).all():
        return values
    values.sort()
    is_new = values[1:] != values[:-1]
    return values if is_new.all() else values[np.append(True, is_new)]
