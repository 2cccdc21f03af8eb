"""Parquet files. Only the wanted columns are decoded."""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from itertools import accumulate, islice, product
from threading import Lock
from typing import TypeVar

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from recdata.errors import DataError
from recdata.fetch import LocalFile
from recdata.parallel import ordered_map
from recdata.read.fields import BadRowError, Fields, Types, as_wanted
from recdata.read.streams import is_plain, open_stream
from recdata.storage.expansion import MAX_RATIO, check_expansion
from recdata.table.arrays import POOL, Values, to_numpy

_BATCH_ROWS = 1 << 18
_PREFIXED_ROWS = 1 << 8

Parsed = TypeVar("Parsed")


@contextmanager
def reading_parquet(file: LocalFile) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise DataError(f"{file} cannot be read as Parquet: {error}") from None


def parquet_content(file: LocalFile) -> pa.Buffer:
    """Parquet is read from its end, so one in an archive is loaded whole."""
    if is_plain(file):
        with pa.memory_map(str(file.path)) as mapped:
            return mapped.read_buffer()
    with open_stream(file) as stream:
        return pa.py_buffer(stream.read())


def checked_metadata(file: LocalFile, content: pa.Buffer, wanted: Collection[str] | None = None) -> pq.FileMetaData:
    """Refuses a file whose wanted columns, or all, would expand too far."""
    metadata, size = pq.read_metadata(pa.BufferReader(content)), 0
    with _reader(content, metadata) as source:
        for group, leaf in product(range(metadata.num_row_groups), _leaves(metadata, wanted)):
            # Asking for no rows raises on a damaged chunk, where `column` would abort the process.
            next(source.iter_batches(0, [group], [leaf], use_threads=False), None)
            chunk = metadata.row_group(group).column(leaf)
            size += max(chunk.total_uncompressed_size, 4 * chunk.num_values)
            check_expansion(file, size, content.size)
            if chunk.physical_type == "BYTE_ARRAY" and chunk.has_dictionary_page:
                size += _coded_text_bytes(content, metadata, group, leaf)
                check_expansion(file, size, content.size)
            if "DELTA_BYTE_ARRAY" in chunk.encodings:  # nor is it stated how much text shared prefixes stand for
                for rows in source.iter_batches(_PREFIXED_ROWS, [group], [leaf], use_threads=False):
                    check_expansion(file, size := size + rows.nbytes, content.size)
    return metadata


def _reader(content: pa.Buffer, metadata: pq.FileMetaData, **options: object) -> "closing[pq.ParquetReader]":
    source = pq.ParquetReader(POOL)  # ParquetFile takes no pool
    source.open(pa.BufferReader(content), metadata=metadata, **options)
    return closing(source)


def _leaves(metadata: pq.FileMetaData, wanted: Collection[str] | None) -> list[int]:
    paths = enumerate(metadata.schema.column(place).path for place in range(metadata.num_columns))
    return [place for place, path in paths if wanted is None or path in wanted or path.partition(".")[0] in wanted]


def _coded_text_bytes(content: pa.Buffer, metadata: pq.FileMetaData, group: int, leaf: int) -> int:
    """What the chunk's dictionary codes stand for, which no metadata states. 0 if that cannot be much."""
    chunk = metadata.row_group(group).column(leaf)

    def coded(batch_rows: int) -> Iterator[tuple[Values, Values]]:
        for rows in source.iter_batches(batch_rows, [group], [leaf], use_threads=False):
            texts = rows.column(0)
            while pa.types.is_list(texts.type) or pa.types.is_large_list(texts.type):
                texts = texts.flatten()
            if pa.types.is_dictionary(texts.type):
                yield to_numpy(pc.binary_length(texts.dictionary)), to_numpy(texts.indices.drop_null())

    with _reader(content, metadata, read_dictionary=[leaf]) as source:
        longest = sum(int(lengths.max(initial=0)) for lengths, _ in islice(coded(1), 1))
        if longest * chunk.num_values <= MAX_RATIO * chunk.total_compressed_size:
            return 0
        return sum(int(lengths.take(codes, mode="clip").sum()) for lengths, codes in coded(_BATCH_ROWS) if len(codes))


def read_parquet(file: LocalFile, wanted: Types, build: Callable[[Fields], Parsed], threads: int) -> Iterator[Parsed]:
    """`build` raises ValueError for a bad row. At least one result comes."""

    def parse(rows: pa.RecordBatch) -> Parsed:
        return build(Fields({name: as_wanted(rows[name], kind) for name, kind in wanted.items()}, rows.num_rows))

    def parse_or_locate(before: int, rows: pa.RecordBatch) -> Parsed:
        try:
            return parse(rows)
        except (ValueError, pa.ArrowException) as error:
            if rows.num_rows <= 1:
                message = f"{file}, row {before + 1}: {error}. The row is: {rows.to_pylist()}"
                raise BadRowError(message, rows, file) from None
            half = rows.num_rows // 2
            parse_or_locate(before, rows[:half])
            parse_or_locate(before + half, rows[half:])
            raise

    text_bytes, counting = 0, Lock()

    def read_group(index: int) -> list[Parsed]:
        nonlocal text_bytes
        results, before = [], group_starts[index]
        with _reader(content, metadata) as source:
            for rows in source.iter_batches(_BATCH_ROWS, [index], leaves, use_threads=False):
                with counting:  # the file may have misstated its sizes
                    text_bytes += sum(each.nbytes for each in rows.columns if not pa.types.is_primitive(each.type))
                    check_expansion(file, text_bytes, content.size)
                results.append(parse_or_locate(before, rows))
                before += rows.num_rows
        return results

    with reading_parquet(file):
        content = parquet_content(file)
        metadata = checked_metadata(file, content, wanted)
        names = metadata.schema.to_arrow_schema().names
        if absent := [name for name in wanted if name not in names]:
            raise DataError(f"{file} has no column {absent[0]!r}. It has: {', '.join(names)}.")
        leaves, groups = _leaves(metadata, wanted), range(metadata.num_row_groups)
        group_starts = list(accumulate((metadata.row_group(index).num_rows for index in groups), initial=0))
        for results in ordered_map(read_group, groups, threads):
            yield from results
        if not metadata.num_rows:
            yield parse(pa.RecordBatch.from_arrays([pa.nulls(0, kind) for kind in wanted.values()], list(wanted)))
