"""JSON lines in a plain file, through DuckDB, which parses them three times as fast as Arrow but only from disk."""

from collections.abc import Iterator
from functools import reduce
from glob import escape
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

_BATCH_ROWS = 1 << 16


def scan_json_lines(path: Path, schema: pa.Schema, threads: int) -> Iterator[pa.RecordBatch]:
    """Raises ValueError at the first thing that it cannot read, without saying where."""
    settings = {"threads": threads, "autoinstall_known_extensions": False, "autoload_known_extensions": False}
    columns = ", ".join(f"{_literal(field.name)}: {_literal(_sql_type(field.type))}" for field in schema)
    options = "compression = 'uncompressed', hive_partitioning = false, records = true"
    try:
        with duckdb.connect(config=settings) as connection:  # type: ignore[arg-type]
            connection.execute("set enable_progress_bar = false; set streaming_buffer_size = '64MB'")
            query = f"from read_ndjson({_literal(escape(str(path.absolute())))}, columns = {{{columns}}}, {options})"
            batches: Any = connection.sql(query).to_arrow_reader(_BATCH_ROWS)
            for batch in batches:
                if _has_empty_row(batch):
                    raise ValueError("a line may be a bare null, which DuckDB takes for a record")
                yield batch
    except (duckdb.Error, OSError, UnicodeError, RuntimeError) as error:
        if str(error) == "Query interrupted":  # DuckDB's word for Ctrl-C
            raise KeyboardInterrupt from None
        raise ValueError(str(error)) from None


def _has_empty_row(batch: pa.RecordBatch) -> bool:
    gaps = (column.is_null() for column in batch.columns)
    return all(column.null_count for column in batch.columns) and bool(reduce(pc.and_, gaps).true_count)


def _sql_type(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        return f"{_sql_type(kind.value_type)}[]"
    if pa.types.is_struct(kind):
        fields = ('"{}" {}'.format(field.name.replace('"', '""'), _sql_type(field.type)) for field in kind)
        return f"struct({', '.join(fields)})"
    if pa.types.is_integer(kind):  # DuckDB would round 1.5 to an integer, and is slow to turn numbers into text
        return "double"
    return {pa.float32(): "float", pa.float64(): "double"}.get(kind, "varchar")


def _literal(text: str) -> str:
    """A bound parameter would make DuckDB import pandas."""
    return "'{}'".format(text.replace("'", "''"))
