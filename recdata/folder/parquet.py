"""Writing tables as Parquet."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recdata.folder.manifest import FileEntry
from recdata.parallel import in_groups, prefetched
from recdata.storage.digests import DigestCache
from recdata.storage.disk import check_disk

ROW_GROUP_ROWS = 1 << 20
_ROW_GROUP_BYTES = 1 << 25


def write_parquet(path: Path, batches: Iterable[pa.RecordBatch], digests: DigestCache, total: int = 0) -> FileEntry:
    """Stream at least one batch, which may be empty, into a file. With `total` rows, too small a disk shows early."""
    groups = prefetched(map(_row_group, in_groups(batches, _share_of_row_group, 1)))
    first = next(groups)
    schema, rows = first.schema, 0
    types = {each.name: each.type.value_type if pa.types.is_dictionary(each.type) else each.type for each in schema}
    # Delta coding is both the quickest and the smallest for ids and times that every Parquet reader understands.
    delta = [field.name for field in schema if pa.types.is_integer(field.type) or pa.types.is_timestamp(field.type)]
    others = [name for name in schema.names if name not in delta]
    with pq.ParquetWriter(
        path,
        schema,
        column_encoding=dict.fromkeys(delta, "DELTA_BINARY_PACKED"),
        use_dictionary=others,
        compression="snappy",
        write_statistics=False,
        max_rows_per_page=1 << 17,
        write_batch_size=1 << 14,
        store_schema=list(types.values()) == schema.types,  # else Arrow would read text back as a dictionary
    ) as writer:
        for group in chain([first], groups):
            writer.write_table(group, row_group_size=2 * ROW_GROUP_ROWS)
            rows += group.num_rows
            if 0 < rows < total:
                check_disk(path.parent, path.stat().st_size * (total - rows) // rows, f"Writing {path.name}")
    written = digests.measure(path)
    columns = {name: str(kind) for name, kind in types.items()}
    return FileEntry(size=written.size, sha256=written.sha256, rows=rows, columns=columns)


def _row_group(batches: list[pa.RecordBatch]) -> pa.Table:
    """The chunks of a column must share their dictionary."""
    rows = pa.Table.from_batches(batches)
    columns = [_only_used(each) if pa.types.is_dictionary(each.type) else each for each in rows.columns]
    return pa.Table.from_arrays(columns, schema=rows.schema)


def _only_used(column: pa.ChunkedArray) -> pa.DictionaryArray:
    """Parquet keeps a whole dictionary, so a file would hold the ids of rows that are not in it."""
    used = pa.concat_arrays([chunk.indices for chunk in column.chunks]).dictionary_encode()
    return pa.DictionaryArray.from_arrays(used.indices, column.chunk(0).dictionary.take(used.dictionary), safe=False)


def _share_of_row_group(batch: pa.RecordBatch) -> float:
    size = sum((each.indices if pa.types.is_dictionary(each.type) else each).nbytes for each in batch.columns)
    return float(batch.num_rows and max(batch.num_rows / ROW_GROUP_ROWS, size / _ROW_GROUP_BYTES))
