"""A dataset's rows with ids as positions in its `users` and `items`."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, POSITION, TIME, USER
from recdata.errors import UsageError
from recdata.parallel import ordered_map
from recdata.settings import load_settings
from recdata.table.arrays import Values, from_numpy, to_numpy, whole
from recdata.table.ids import Vocabulary

if TYPE_CHECKING:
    from recdata.folder import Dataset

SIDES = {USER: "users", ITEM: "items"}
_LOOKED_UP_AT_ONCE = 1 << 18
UNKNOWN = -1


class Indexed:
    def __init__(self, dataset: "Dataset") -> None:
        self.dataset = dataset
        self.threads = load_settings().threads
        self.parts = [name for name in (INTERACTIONS, "train", "valid", "test") if name in dataset.rows]
        self.negatives = {part: name for part in ("test", "valid") if (name := f"{part}-negatives") in dataset.tables}
        """For each part that has sampled negatives, the name of their table."""
        self._positions: dict[tuple[str, str], Values] = {}

    @cached_property
    def ids(self) -> dict[str, Vocabulary]:
        """A click log may lack either side."""
        sides = {key: name for key, name in SIDES.items() if name in self.dataset.tables}
        return {key: Vocabulary(whole(self.dataset.table(name, [key])[key]), False) for key, name in sides.items()}

    @property
    def columns(self) -> list[str]:
        return list(self.dataset.manifest.tables[self.parts[0]].columns or ())

    @property
    def order_column(self) -> str | None:
        return next((name for name in (TIME, POSITION) if name in self.columns), None)

    def positions(self, part: str, key: str) -> Values:
        """For each row, the position of its user or item, as int32."""
        if (part, key) not in self._positions:
            table = self.dataset.table(part)
            if key not in table.column_names:
                raise UsageError(f"{self.dataset.name}'s {part} has no {key}. Use to_pandas or the Arrow table.")
            positions = look_up(table[key], self.ids[key].ids, self.threads)
            if positions.min(initial=0) == UNKNOWN:
                raise UsageError(
                    f"{self.dataset.name}'s {part} names {SIDES[key]} that have no interactions, and so no index. "
                    "Use to_pandas or --format csv, which keep the publisher's ids."
                )
            self._positions[part, key] = positions
        return self._positions[part, key]

    def pairs(self, part: str) -> dict[str, pa.Array]:
        return {key: from_numpy(self.positions(part, key)) for key in SIDES}

    def degrees(self, part: str) -> Values:
        """How many rows each user has in a part."""
        users = self.positions(part, USER)
        degrees = np.zeros(len(self.ids[USER]), np.int64)
        np.add.at(degrees, users, 1)  # bincount would first copy the column to int64
        return degrees


def look_up(column: pa.ChunkedArray, ids: pa.Array, threads: int) -> Values:
    known = to_numpy(ids) if pa.types.is_integer(ids.type) else None  # ascending
    if known is None or column.null_count or known[0] < 0 or known[-1] > 16 * len(known) + (1 << 20):
        import pyarrow.compute as pc

        unknown = from_numpy(np.array([UNKNOWN], np.int32))[0]
        size = max(_LOOKED_UP_AT_ONCE, len(ids), -(-len(column) // threads))  # each piece hashes `ids` anew
        pieces = (column.slice(start, size) for start in range(0, max(len(column), 1), size))
        found = ordered_map(lambda piece: whole(pc.index_in(piece, ids).fill_null(unknown)), pieces, threads)
        return np.concatenate(list(map(to_numpy, found)))
    position_of = np.full(int(known[-1]) + 2, UNKNOWN, np.int32)  # the last slot stands for all ids out of range
    position_of[known] = np.arange(len(known))
    positions = np.empty(len(column), np.int32)

    def fill(start: int) -> None:
        piece = to_numpy(whole(column.slice(start, _LOOKED_UP_AT_ONCE)))
        positions[start : start + len(piece)] = position_of.take(piece.clip(-1, len(position_of) - 1))

    list(ordered_map(fill, range(0, len(column), _LOOKED_UP_AT_ONCE), threads))
    return positions
