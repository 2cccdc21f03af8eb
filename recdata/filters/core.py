"""The k-core: the largest set of rows in which every user and every item has at least k. And its first round."""

import numpy as np

from recdata.cards.tables import ITEM, USER
from recdata.parallel import ordered_map
from recdata.table import Interactions
from recdata.table.arrays import Mask, Values
from recdata.table.groups import by_group, offsets_of, spans
from recdata.table.interactions import Batch

SIDES = (USER, ITEM)
# An index costs about as much as this many scans. Most datasets settle before that.
SCANS_BEFORE_INDEXING = 16
_INDEX_BYTES = 48

Codes = dict[str, Values]


def k_core(table: Interactions, k: int) -> Mask:
    """Peels off users and items with too few rows until none is left. Each round removes only rows not yet removed."""
    alive = np.ones(len(table), np.bool_)
    degrees = {side: table.degrees(side).copy() for side in SIDES}
    touched = {side: np.arange(len(degrees[side])) for side in SIDES}
    remover: _Scan | _Index = _Scan(table, alive)
    rounds = 0
    while True:
        weak = {side: codes[(degrees[side][codes] > 0) & (degrees[side][codes] < k)] for side, codes in touched.items()}
        if not any(map(len, weak.values())):
            return alive
        if rounds == SCANS_BEFORE_INDEXING and table.pieces(_INDEX_BYTES * int(np.count_nonzero(alive))) == 1:
            remover = _Index(table, alive)
        touched = remover.remove(weak)
        for side in SIDES:
            np.subtract.at(degrees[side], touched[side], 1)
        rounds += 1


def counted_at_least(table: Interactions, k: int) -> Mask:
    """One pass on the counts as they stand, so that some users and items are left with fewer than k."""
    enough = {side: table.degrees(side) >= k for side in SIDES}
    return table.mask(lambda batch: enough[USER].take(batch[USER]) & enough[ITEM].take(batch[ITEM]))


class _Scan:
    """Finds the rows of weak codes by a pass over the table."""

    def __init__(self, table: Interactions, alive: Mask) -> None:
        self._table, self._alive = table, alive

    def remove(self, weak: Codes) -> Codes:
        """Mark their rows dead, and return those rows' codes."""
        is_weak = {side: np.zeros(len(self._table.ids[side]), np.bool_) for side in SIDES if len(weak[side])}
        for side, flags in is_weak.items():
            flags[weak[side]] = True

        def remove_from(batch: Batch) -> Codes:
            alive = self._alive[batch.span]
            hit = np.logical_or.reduce([flags.take(batch[side]) for side, flags in is_weak.items()])
            rows = np.flatnonzero(hit & alive)
            alive[rows] = False
            return {side: batch[side][rows] for side in SIDES}

        removed = self._table.map(remove_from)
        return {side: np.concatenate([codes[side] for codes in removed]) for side in SIDES}


class _Index:
    """Finds them through rows grouped by code, so that a long cascade costs only the rows that it removes."""

    def __init__(self, table: Interactions, alive: Mask) -> None:
        self._alive = alive
        self._rows = np.flatnonzero(alive)
        self._codes = {side: np.concatenate([batch[side][alive[batch.span]] for batch in table]) for side in SIDES}
        self._grouped = dict(zip(SIDES, ordered_map(_group, self._codes.values(), table.threads), strict=True))

    def remove(self, weak: Codes) -> Codes:
        removed = []
        for side in SIDES:
            places, starts = self._grouped[side]
            codes = np.unique(weak[side])
            found = places[spans(starts[codes], starts[codes + 1] - starts[codes])]
            removed.append(found[self._alive[self._rows[found]]])
            self._alive[self._rows[found]] = False
        return {side: self._codes[side][np.concatenate(removed)] for side in SIDES}


def _group(codes: Values) -> tuple[Values, Values]:
    """Places in `codes` ordered by code, and where each code's run starts."""
    return by_group(codes).astype(np.uint32), offsets_of(np.bincount(codes))
