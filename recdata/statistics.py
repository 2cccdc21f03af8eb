"""Figures that describe a dataset's interactions."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.api import get
from recdata.cards.tables import ITEM, RATING, TIME, USER
from recdata.folder import Dataset
from recdata.model import Model
from recdata.settings import load_settings
from recdata.table import Interactions
from recdata.table.arrays import Values
from recdata.table.pairs import count_repeats


class Degrees(Model):
    """How rows are spread over users, or over items."""

    min: int
    median: float
    mean: float
    p99: float
    max: int
    gini: float
    """0 where all have equally many rows; near 1 where one has nearly all."""


class Stats(Model):
    name: str
    fingerprint: str
    interactions: int
    users: int | None = None
    items: int | None = None
    repeats: int | None = None
    """Rows beyond the first of their user-item pair."""
    density: float | None = None
    """Distinct pairs, as a share of users times items."""
    per_user: Degrees | None = None
    per_item: Degrees | None = None
    mean_rating: float | None = None
    first_time: str | None = None
    last_time: str | None = None
    span_days: float | None = None


def stats(name: str, **options: Any) -> Stats:
    """Describe all the rows that `get(name, **options)` gives."""
    return describe(get(name, **options))


def describe(dataset: Dataset, table: Interactions | None = None) -> Stats:
    """`table` holds all of its rows, where they are encoded already."""
    manifest = dataset.manifest
    rows = pa.concat_tables(dataset.table(part, columns=(USER, ITEM, RATING, TIME)) for part in manifest.rows)
    figures: dict[str, Any] = {
        "interactions": sum(manifest.rows.values()),
        "users": manifest.users,
        "items": manifest.items,
    }
    if RATING in rows.column_names:
        figures["mean_rating"] = pc.mean(rows[RATING]).as_py()
    batches = [batch for batch in rows.to_batches(1 << 17) if batch.num_rows]
    if rows.num_columns:
        table = table or Interactions.from_batches(batches, load_settings().threads)
        for side in table.ids:
            figures[{USER: "per_user", ITEM: "per_item"}[side]] = _spread(table.degrees(side))
        if manifest.users and manifest.items:
            figures["repeats"] = count_repeats(table)
            figures["density"] = (len(table) - figures["repeats"]) / (manifest.users * manifest.items)
        if TIME in table.columns:
            first, last = table.time_range()
            figures |= {"first_time": table.time_text(first), "last_time": table.time_text(last)}
            figures["span_days"] = (last - first) / table.ticks_per_second / 86_400
    return Stats(name=manifest.name, fingerprint=manifest.fingerprint, **figures)


def _spread(degrees: Values) -> Degrees:
    ascending = np.sort(degrees[degrees > 0]).astype(np.float64)
    count = len(ascending)
    median, p99 = np.percentile(ascending, [50, 99])
    gini = (2 * np.arange(1, count + 1) - count - 1) @ ascending / (count * ascending.sum())
    return Degrees(min=ascending[0], median=median, mean=ascending.mean(), p99=p99, max=ascending[-1], gini=gini)
