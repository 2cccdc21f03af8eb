"""From fields to checked rows. One that breaks the card is an error, or is dropped if the card lists that defect."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from recdata.cards import Card
from recdata.cards.layouts import ROW
from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, POSITION, RATING, TIME, USER, Defect
from recdata.read.columns import convert, field_type
from recdata.read.fields import Fields, Types
from recdata.table.arrays import Mask, from_numpy, has_outer_spaces, to_numpy


@dataclass(frozen=True)
class Rows:
    batch: pa.RecordBatch
    records: int
    dropped: Counter[str]


class RowBuilder:
    def __init__(self, card: Card, name: str) -> None:
        self._table = table = card.tables[name]
        self._scale = card.rating_scale
        self._checks_ratings = name == INTERACTIONS and RATING in table.columns
        roles: dict[str, Defect] = {table.key: "missing-id"} if table.key else {}
        if name == INTERACTIONS:
            roles = {USER: "missing-id", ITEM: "missing-id", TIME: "missing-time", POSITION: "missing-time"}
            if self._checks_ratings and not table.columns[RATING].missing:
                roles[RATING] = "bad-rating"
        self._required = {column: defect for column, defect in roles.items() if column in table.columns}
        self._order = sorted(table.columns, key=lambda column: (USER, ITEM, RATING, TIME, column).index(column))
        ids = {name: table.columns[name] for name in (USER, ITEM) if name in table.columns}
        unstated = [name for name, column in ids.items() if column.type == "string" and not column.spaces]
        self._unspaced = unstated if table.layout.format == "delimited" else []
        exact = ids | {name: column for name, column in table.columns.items() if column.exact}
        self.integer_ids = [column.field or name for name, column in exact.items() if column.type != "string"]
        self.numbered = [column for column, spec in table.columns.items() if spec.field == ROW]

    def field_types(self) -> Types:
        types: Types = {}
        for name, column in self._table.columns.items():
            for field in column.fields(name):
                # A field that two columns want in different types is read as text, and each converts it.
                kind = field_type(column)
                types[field] = kind if types.get(field, kind) == kind else pa.string()
        types.pop(ROW, None)
        return types

    def __call__(self, fields: Fields) -> Rows:
        values = dict(fields.values)
        if self.numbered:
            values[ROW] = from_numpy(
                np.repeat(np.arange(fields.records), 1 if fields.lengths is None else fields.lengths)
            )
        columns = {name: convert(name, self._table.columns[name], values) for name in self._order}
        for name in self._unspaced:
            if has_outer_spaces(columns[name]):
                raise ValueError(f"{name} has spaces around it. The card must say `spaces: trim` or `spaces: keep`")
        dropped, bad = Counter[str](), None
        for defect, rows, cause in self._faults(columns):
            count = int(np.count_nonzero(rows if bad is None else rows & ~bad))  # a row goes for its first defect
            if count and defect not in self._table.drop:
                raise ValueError(cause)
            dropped[defect] += count
            bad = rows if bad is None else rows | bad
        if bad is not None:
            columns = {name: column.filter(from_numpy(~bad)) for name, column in columns.items()}
        schema = pa.schema(pa.field(name, column.type, name not in self._required) for name, column in columns.items())
        return Rows(pa.RecordBatch.from_arrays(list(columns.values()), schema=schema), fields.records, dropped)

    def _faults(self, columns: dict[str, pa.Array]) -> Iterator[tuple[Defect, Mask, str]]:
        for name, defect in self._required.items():
            if columns[name].null_count:
                field = " or ".join(self._table.columns[name].fields(name))
                yield defect, to_numpy(columns[name].is_null()), f"{field} is empty"
        if not self._checks_ratings:
            return
        ratings, scale = to_numpy(columns[RATING]), self._scale
        fits = (ratings >= scale.min) & (ratings <= scale.max) if scale else np.isfinite(ratings)
        if not fits.all() and (off := ~fits & to_numpy(columns[RATING].is_valid())).any():
            cause = "not a finite number"
            if scale and np.isfinite(ratings[off][0]):
                cause = f"outside the card's scale of {scale.min:g} to {scale.max:g}"
            yield "bad-rating", off, f"the rating is {cause}"
