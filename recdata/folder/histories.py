"""Each user's rows side by side, in the order that the split itself used."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from recdata.cards.tables import ITEM, USER
from recdata.errors import UsageError
from recdata.folder.indexed import Indexed
from recdata.folder.sorting import sorted_by
from recdata.parallel import ordered_map
from recdata.table.arrays import Values, from_numpy
from recdata.table.groups import by_group, in_blocks, offsets_of
from recdata.table.interactions import Batch, Interactions
from recdata.table.order import RowOrder

BLOCK_ROWS = 1 << 17


@dataclass(frozen=True)
class Histories:
    items: Values
    """User by user; within a user, part by part; within a part, oldest first."""
    parts: Values
    """For each of `items`, the number of its part among those asked for."""
    degrees: Values
    """Rows of each part and user."""

    @property
    def offsets(self) -> Values:
        return offsets_of(self.degrees.sum(axis=0))


def histories(data: Indexed, parts: Sequence[str]) -> Histories:
    degrees = np.stack([data.degrees(part) for part in parts])
    labels = np.tile(np.arange(len(parts), dtype=np.int8), degrees.shape[1]).repeat(degrees.T.ravel())
    items = np.empty(len(labels), np.int32)
    for label, part in enumerate(parts):
        items[labels == label] = data.positions(part, ITEM).take(in_time_order(data, part))
    return Histories(items, labels, degrees)


def in_time_order(data: Indexed, part: str) -> Values:
    """Row numbers, user by user, then by time and the recipe's tie rule."""
    table, recipe, time = data.dataset.table(part), data.dataset.manifest.recipe, data.order_column
    if time is None or time not in table.column_names:
        raise UsageError(f"{data.dataset.name}'s {part} has no order in time, so no sequences. Use to_csr.")
    # The other columns only ever decide between rows of one pair.
    others = table.drop_columns([USER, ITEM]) if recipe.repeats == "keep" else table.select([time])
    others = others.combine_chunks()
    whole = pa.table(data.pairs(part) | {name: others[name] for name in others.column_names})
    rows, offsets = by_group(data.positions(part, USER)), offsets_of(data.degrees(part))
    order = RowOrder(recipe.ties, recipe.seed)

    def sort(users: tuple[int, int]) -> None:
        own = rows[offsets[users[0]] : offsets[users[1]]]
        adjacent = (np.diff(own) == 1).all()
        [block] = (whole.slice(own[0], len(own)) if adjacent else whole.take(from_numpy(own))).to_batches()
        batch = Batch(block, slice(0, len(own)))
        own[:] = own.take(sorted_by(batch[USER], order.keys(Interactions([block], data.ids, 1), batch)))

    # The tie rule hashes every user anew for each block, so a block is never much smaller than that.
    list(ordered_map(sort, in_blocks(offsets, max(BLOCK_ROWS, len(offsets))), data.threads))
    return rows
