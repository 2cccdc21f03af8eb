"""Loading every row that a record describes, to see that columns, types, keys and references are as it says."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq

from recdata.errors import DownloadError, IntegrityError, UsageError
from recdata.fetch import LocalFile
from recdata.metadata.files import NotCheckedError, RecordFiles
from recdata.metadata.reading import Croissant, Field, File, RecordSet
from recdata.metadata.structure import Problem, file_errors
from recdata.parallel import ordered_map
from recdata.read.lines import MAX_LINE_BYTES
from recdata.read.parquet import checked_metadata
from recdata.read.streams import DAMAGE, NoArchiveError

_DELIMITERS = {"text/csv": ",", "text/tab-separated-values": "\t", "text/tsv": "\t"}
_PARQUET = ("application/x-parquet", "application/vnd.apache.parquet")
_JSON_LINES = ("application/jsonlines", "application/jsonl", "application/x-ndjson")
_TYPES = {"Int": pa.int64(), "UIn": pa.uint64(), "Flo": pa.float64(), "Num": pa.float64(), "Boo": pa.bool_()}
_BATCH_ROWS = 1 << 18


class RowCheck:
    def __init__(self, record: Croissant, files: RecordFiles, threads: int) -> None:
        self._record, self._files, self._threads = record, files, threads
        self.problems: list[Problem] = []
        self.rows: dict[str, int] = {}
        """For each record set that loaded."""
        self._failed: set[str] = set()
        self._values: dict[str, pa.ChunkedArray] = {}
        links = [field for each in record.record_sets for field in each.fields if field.references]
        self._links = {field.id: str(field.references) for field in links}
        self._linked = {*self._links, *self._links.values()}

    def run(self) -> None:
        for file in sorted(self._record.files, key=lambda file: bool(file.contained_in)):
            if self._failed & set(file.contained_in) or any(file_errors(self._record, file)):
                self._failed.add(file.id)
            elif not file.is_repository:
                with self._reporting(file.id, file.id):
                    self._check_file(file)
        for record_set in self._record.record_sets:
            if not record_set.inline and not self._failed & {field.source for field in record_set.fields}:
                with self._reporting(record_set.id, f"The rows of {record_set.id}"):
                    self._load(record_set)
        for field, target in self._links.items():
            if field in self._values and target in self._values:
                self._check_reference(field, target)

    @contextmanager
    def _reporting(self, subject: str, label: str) -> Iterator[None]:
        try:
            yield
            return
        except (NotCheckedError, NoArchiveError) as error:
            problem = Problem("warning", f"{label}: not checked, as {error}.")
        except DownloadError as error:
            problem = Problem("integrity" if isinstance(error, IntegrityError) else "link", f"{label}: {error}.")
        except (*DAMAGE, UsageError, ValueError, RuntimeError, pa.ArrowException, OSError) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            problem = Problem("error", f"{label} cannot be read: {str(error).rstrip('.')[:300]}.")
        self._failed.add(subject)
        self.problems.append(problem)

    def _check_file(self, file: File) -> None:
        """One with no container is verified as it is opened."""
        algorithm = "sha256" if file.sha256 else "md5"
        expected = file.contained_in and not file.includes and (file.sha256 or file.md5)
        for _, stream in self._files.streams(file):
            if expected and (found := hashlib.file_digest(stream, algorithm).hexdigest()) != expected:  # type: ignore[call-overload]
                raise IntegrityError(f"wrong bytes: expected {algorithm} {expected}; got {found}")

    def _load(self, record_set: RecordSet) -> None:
        by_file = defaultdict(list)
        for field in record_set.fields:
            if (file := self._record.file(field.source)) and field.column:
                by_file[file].append(field)
        if not by_file:
            raise NotCheckedError("none of its fields is a column of a file")
        rows = max(self._read(file, fields, record_set.key) for file, fields in by_file.items())
        if not rows:
            self.problems.append(Problem("warning", f"{record_set.id} has no rows."))
        elif record_set.key and len(by_file) == 1 and all(key in self._values for key in record_set.key):
            keys = pa.table({key: self._values[key] for key in record_set.key})
            if repeats := rows - _distinct_rows(keys):
                self.problems.append(Problem("error", f"The key of {record_set.id} repeats in {repeats:,} rows."))
        self.rows[record_set.id] = rows

    def _read(self, file: File, fields: list[Field], key: tuple[str, ...]) -> int:
        plain = [field for field in fields if not (field.transforms or field.is_list or field.parts)]
        kept: dict[str, list[pa.Array]] = {each.id: [] for each in plain if each.id in self._linked or each.id in key}
        rows, columns = 0, list(dict.fromkeys(str(field.column) for field in fields))

        def check(batch: pa.RecordBatch) -> tuple[int, dict[str, pa.Array]]:
            values = {field.id: _typed(batch[field.column], field) for field in plain}
            return batch.num_rows, {name: values[name] if name in key else values[name].unique() for name in kept}

        for _, stream in self._files.streams(file, gunzip=True):
            for count, values in ordered_map(check, _batches(stream, file, columns), self._threads):
                rows += count
                for name, chunks in kept.items():
                    chunks.append(values[name])
        self._values |= {name: pa.chunked_array(chunks) for name, chunks in kept.items() if chunks}
        return rows

    def _check_reference(self, field: str, target: str) -> None:
        with self._reporting(field, field):
            values, known = (
                self._values[name].unique().drop_null().cast(pa.large_string()) for name in (field, target)
            )
            if absent := len(values) - pc.sum(pc.is_in(values, known), min_count=0).as_py():
                self.problems.append(Problem("warning", f"{absent:,} values of {field} are not in {target}."))


def _distinct_rows(keys: pa.Table) -> int:
    if keys.num_columns == 1:  # group_by imports pandas, which takes longer than checking a million rows
        return len(keys[0].unique())
    return int(keys.group_by(keys.column_names).aggregate([]).num_rows)


def _batches(stream: IO[bytes], file: File, columns: list[str]) -> Iterator[pa.RecordBatch]:
    formats = file.formats
    if set(formats) & set(_PARQUET):
        content = pa.memory_map(stream.name).read_buffer() if stream.seekable() else pa.py_buffer(stream.read())
        metadata = checked_metadata(LocalFile(Path(file.id), ()), content, columns)
        source = pq.ParquetFile(pa.BufferReader(content), metadata=metadata)
        _need(columns, source.schema_arrow.names)
        yield from source.iter_batches(_BATCH_ROWS, columns=columns)
    elif delimiter := next((_DELIMITERS[kind] for kind in formats if kind in _DELIMITERS), None):
        dialect = pyarrow.csv.ParseOptions(delimiter=delimiter, newlines_in_values=True)
        as_text = pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(columns, pa.string()), include_columns=columns)
        yield from pyarrow.csv.open_csv(stream, pyarrow.csv.ReadOptions(use_threads=False), dialect, as_text)
    elif set(formats) & set(_JSON_LINES):
        yield from _json_lines(stream, columns)
    else:
        raise NotCheckedError(f"recdata loads Parquet, CSV, TSV and JSON lines, not {' or '.join(formats)}")


def _json_lines(stream: IO[bytes], columns: list[str]) -> Iterator[pa.RecordBatch]:
    """Arrow's own reader refuses a key whose type differs between lines, which JSON allows."""
    seen: set[str] = set()
    every_line = iter(lambda: stream.readline(MAX_LINE_BYTES), b"")
    while lines := list(islice(every_line, _BATCH_ROWS >> 3)):
        rows = [json.loads(line) for line in lines if line.strip()]
        if not all(isinstance(row, dict) for row in rows):
            raise ValueError("a line is no JSON object")
        seen.update(*rows)
        texts = {name: [None if row.get(name) is None else str(row[name]) for row in rows] for name in columns}
        yield pa.record_batch({name: pa.array(values, pa.string()) for name, values in texts.items()})
    _need(columns, sorted(seen))


def _need(columns: list[str], present: list[str]) -> None:
    if absent := [column for column in columns if column not in present]:
        raise ValueError(f"there is no column {absent[0]!r}, only {', '.join(present)}")


def _typed(values: pa.Array, field: Field) -> pa.Array:
    """Numbers and truth values must be what the field says. Anything can be text, and dates have no one spelling."""
    name = next((name for name in field.types if name[:3] in _TYPES), None)
    if name is None or pa.types.is_nested(values.type):
        return values
    kind = _TYPES[name[:3]]
    try:
        if pa.types.is_string(values.type):
            values = pc.utf8_trim_whitespace(values)
            absent = pc.is_in(values, pa.array(pyarrow.csv.ConvertOptions().null_values))
            values = pc.if_else(absent, None, values)
            if pa.types.is_integer(kind):  # 5.0 is an integer too
                values = pc.replace_substring_regex(values, r"\.0*$", "")
        return values.cast(kind, safe=not pa.types.is_floating(kind))
    except pa.ArrowException as error:
        raise ValueError(f"{field.id} is not {name} ({error})") from None
