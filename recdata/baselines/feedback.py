"""Rows with ids as indices, and the views of them that models want. Each view is built on first use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from recdata.table.arrays import Mask, Values
from recdata.table.groups import by_group, offsets_of, packed, sorted_distinct, spans

_SEARCHED_AT_ONCE = 1 << 15


@dataclass(frozen=True, eq=False)
class Feedback:
    shape: tuple[int, int]
    """How many users and items the whole dataset has. Some may have no row here."""
    users: Values
    items: Values
    """int32, one for each row. Empty where a click log has no such ids."""
    columns: pa.Table | None = None
    """The rows' other columns, such as `rating`, `label` and a click log's features."""

    def __len__(self) -> int:
        return len(self.users) if self.columns is None else int(self.columns.num_rows)

    @cached_property
    def item_counts(self) -> Values:
        """Each item's rows."""
        counts = np.zeros(self.shape[1], np.int64)
        np.add.at(counts, self.items, 1)  # bincount would first copy the column to int64
        return counts

    @cached_property
    def user_counts(self) -> Values:
        """Each user's distinct items."""
        return np.diff(self.by_user[0])

    @cached_property
    def by_user(self) -> tuple[Values, Values]:
        """CSR offsets, and each user's distinct items in ascending order. It needs no SciPy."""
        users, items = self.users, self.items.astype(np.int32, copy=False)
        if (users[1:] >= users[:-1]).all() and ((users[1:] != users[:-1]) | (items[1:] > items[:-1])).all():
            return users.searchsorted(np.arange(self.shape[0] + 1, dtype=users.dtype)), np.ascontiguousarray(items)
        keys = sorted_distinct(packed(users, items))
        return keys.searchsorted(np.arange(self.shape[0] + 1, dtype=np.int64) << 32), keys.astype(np.int32)

    @cached_property
    def matrix(self) -> Any:
        """`by_user` as a SciPy csr_array of float32 ones."""
        from scipy.sparse import csr_array

        offsets, items = self.by_user
        return csr_array((np.ones(len(items), np.float32), items, offsets.astype(np.int32)), shape=self.shape)

    @cached_property
    def sequences(self) -> tuple[Values, Values]:
        """Offsets, and each user's items in the rows' order. For a baseline that `needs_order`, that is by time."""
        offsets = offsets_of(np.bincount(self.users, minlength=self.shape[0]))
        return offsets, self.items[by_group(self.users)]

    def cells(self, users: Values) -> tuple[Values, Values]:
        """The distinct items of these users, each beside its user's place among them."""
        offsets, items = self.by_user
        starts, sizes = offsets[users], self.user_counts[users]
        rows = np.arange(len(users)).repeat(sizes)
        if (starts[1:] == (starts + sizes)[:-1]).all():
            return rows, items[starts[0] : starts[0] + len(rows)]
        return rows, items.take(spans(starts, sizes))

    def has(self, users: Values, items: Values) -> Mask:
        """For each pair, whether it is among the rows."""
        offsets, own = self.by_user
        found = np.zeros(len(users), np.bool_)
        for span in (slice(at, at + _SEARCHED_AT_ONCE) for at in range(0, len(users), _SEARCHED_AT_ONCE)):
            places, ends, wanted = offsets[users[span]], offsets[users[span] + 1], items[span]
            for bit in reversed(range(int((ends - places).max()).bit_length())):  # all binary searches in step
                probes = places + ((1 << bit) - 1)
                places += ((probes < ends) & (own.take(probes, mode="clip") < wanted)).astype(np.int64) << bit
            found[span] = (places < ends) & (own.take(places, mode="clip") == wanted)
        return found
