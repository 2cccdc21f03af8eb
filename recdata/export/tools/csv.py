"""Every table as CSV with a header, and the publisher's ids."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from recdata.export.text import as_lines, write_blocks, write_id_maps
from recdata.folder import Dataset
from recdata.folder.histories import BLOCK_ROWS
from recdata.folder.indexed import Indexed
from recdata.table.arrays import from_texts

_FORMULA, _NUMBER = r"^[=+\-@\t\r]", r"^[+-]?[0-9.]*$"


def write(dataset: Dataset, folder: Path) -> None:
    data = Indexed(dataset)
    write_id_maps(folder, data)
    for name in dataset.tables:
        table = dataset.table(name)
        write_blocks(
            folder / f"{name}.csv", _render, table.to_batches(BLOCK_ROWS), data.threads, ",".join(table.column_names)
        )


def _render(rows: pa.RecordBatch) -> pa.Buffer:
    has_text = any(pa.types.is_string(kind) or pa.types.is_list(kind) for kind in rows.schema.types)
    return as_lines(
        pa.record_batch({name: _cells(name, rows[name]) for name in rows.column_names}), ",", quoted=has_text
    )


def _cells(name: str, column: pa.Array) -> pa.Array:
    if pa.types.is_timestamp(column.type) and column.type.tz == "UTC":
        # Arrow is many times slower at formatting a time that has a zone.
        return pc.binary_join_element_wise(column.cast(pa.timestamp(column.type.unit)).cast(pa.string()), "Z", "")
    if pa.types.is_list(column.type):
        texts = (json.dumps(value, ensure_ascii=False) for value in column.to_pylist())
        return pc.if_else(column.is_valid(), from_texts(texts), None)
    if not pa.types.is_string(column.type) or name == "id" or name.endswith("_id"):
        return column
    # A spreadsheet runs such text as a formula even in quotes, and reviews and titles are written by strangers.
    risky = pc.match_substring_regex(column, _FORMULA)
    if not risky.true_count:
        return column
    risky = pc.and_not(risky, pc.match_substring_regex(column, _NUMBER))
    return pc.if_else(risky, pc.binary_join_element_wise("'", column, ""), column)
