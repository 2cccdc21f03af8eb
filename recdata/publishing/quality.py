"""The quality report on the very rows of a release."""

from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc

from recdata.adding.findings import inspect
from recdata.adding.results import Finding
from recdata.cards import Card, Table
from recdata.cards.schema import INTERACTIONS
from recdata.folder import Dataset
from recdata.table import Interactions


def all_rows(dataset: Dataset, threads: int) -> Interactions:
    batches = [batch for part in dataset.rows for batch in dataset.table(part).to_batches(1 << 17) if batch.num_rows]
    return Interactions.from_batches(batches, threads)


def findings_on(dataset: Dataset, interactions: Interactions, card: Card) -> tuple[Finding, ...]:
    """`card` is the release's own."""
    sides = {name: _stated(dataset.table(name), table) for name, table in card.tables.items() if name != INTERACTIONS}
    return inspect(card, interactions, sides, dataset.manifest.dropped, {}).findings


def _stated(rows: pa.Table, table: Table) -> list[pa.RecordBatch]:
    """Without the rows of nulls that stand for ids which no side table describes."""
    if table.key:
        rows = rows.filter(reduce(pc.or_, (column.is_valid() for column in rows.drop_columns(table.key).columns)))
    return rows.to_batches() or [pa.RecordBatch.from_pylist([], rows.schema)]
