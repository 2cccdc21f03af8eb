"""A file's first rows as text, and any later row that broke a reading."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from recdata.cards.layouts import Delimited, Layout, Parquet, Records
from recdata.errors import DataError
from recdata.fetch import LocalFile
from recdata.read.delimited import split_rows
from recdata.read.loose.choices import Choices
from recdata.read.loose.dialect import find_layout
from recdata.read.loose.encoding import find_encoding, whole_characters
from recdata.read.parquet import checked_metadata, parquet_content, reading_parquet
from recdata.read.records import as_text, parse_records
from recdata.read.streams import open_stream

_BYTES, _ROWS = 1 << 18, 1000


class Sample:
    def __init__(self, file: LocalFile, choices: Choices, layout: Layout | None = None) -> None:
        """With no `layout`, it is worked out."""
        self.file, self.choices = file, choices
        self.names: list[str] = []
        self.rows: list[dict[str, str | None]] = []
        self.types: dict[str, pa.DataType] = {}
        """Where the format has types of its own."""
        self.layout: Layout
        with open_stream(replace(file, verified=True), line_breaks=True) as stream:  # the reader checks archives
            head = stream.read(_BYTES) + stream.readline(_BYTES << 4)
            self.is_whole = not stream.read(1)
            """Whether it holds all of the file's rows."""
        if head.startswith(b"PAR1"):
            self.layout = Parquet(format="parquet")
            self._read_parquet()
            return
        if not head.strip():
            raise DataError(f"{file} is empty.")
        self._head = head if self.is_whole else whole_characters(head)
        encoding = getattr(layout, "encoding", None) or find_encoding(self._head, choices, file)
        text = self._head.decode(encoding, "replace").removeprefix("\ufeff")
        try:
            self.layout = layout or find_layout(text, encoding, choices, str(file))
            self._read_text(text)
        except ValueError as error:
            raise DataError(f"{file} cannot be read as a table: {error}.") from None

    @property
    def has_header(self) -> bool:
        return not (isinstance(self.layout, Delimited) and self.layout.fields)

    def values(self, name: str) -> list[str | None]:
        """None where there is no value."""
        return [row.get(name) or None for row in self.rows]

    def known(self, name: str) -> list[str]:
        return list(filter(None, self.values(name)))

    def learn(self, row: bytes | pa.RecordBatch) -> None:
        """Take in a row that could not be read."""
        if isinstance(row, pa.RecordBatch):
            return self._add_batch(row)
        layout, text = self.layout, row.decode(errors="replace")
        if text.encode() != row:
            self._head += row
            return self._change(encoding=find_encoding(self._head, self.choices, self.file))
        if isinstance(layout, Delimited) and layout.quote and layout.quote in text:
            if '\\"' in text and not layout.escape:
                return self._change(escape="\\")
            if text.replace('\\"' * bool(layout.escape), "").count('"') % 2 or "\n" in text.rstrip("\r\n"):
                if not layout.multiline:
                    return self._change(multiline=True)
                if layout.delimiter in "\t|" and not self._is_one_row(text):  # such files often quote nothing
                    return self._change(quote=False, multiline=False, padded=False, escape=None)
            elif not layout.padded and re.search(f'{re.escape(layout.delimiter)} +"', text):
                self._change(padded=True)
        return self._add_text(text)

    def _is_one_row(self, text: str) -> bool:
        """Whether its line breaks are part of a text, and its lines not each as wide as a row."""
        widths = {line.count(getattr(self.layout, "delimiter", "")) + 1 for line in text.splitlines()}
        return text.count('"') % 2 == 0 and widths != {len(self.names)}

    def _change(self, **keys: Any) -> None:
        self.layout = type(self.layout).model_validate(self.layout.model_dump() | keys)

    def _read_text(self, text: str) -> None:
        lines = io.StringIO(text, newline="").readlines()[getattr(self.layout, "skip_lines", 0) :]
        if isinstance(self.layout, Delimited):
            rows = list(islice(_filled_rows("".join(lines), self.layout), _ROWS + 1))
            self.names = list(self.layout.fields) or next(iter(rows), [])
            self._add_cells(rows[self.has_header :])
        else:
            self._add_text("".join(lines[:_ROWS]))
        self.is_whole &= len(self.rows) < _ROWS - 1

    def _add_text(self, text: str) -> None:
        """What does not parse is left for the reader, which says where it is."""
        if isinstance(self.layout, Delimited):
            self._add_cells(_filled_rows(text, self.layout))
        elif isinstance(self.layout, Records):
            for line in text.encode().splitlines():
                try:
                    records = list(parse_records(line, is_json=self.layout.format == "json-lines"))
                except ValueError:
                    continue
                for record in records:
                    self._add_record(record)

    def _add_cells(self, rows: Iterable[list[str]]) -> None:
        self.rows += (dict(zip(self.names, row, strict=True)) for row in rows if len(row) == len(self.names))

    def _add_record(self, record: dict[str, Any]) -> None:
        self.names += [name for name in record if isinstance(name, str) and name not in self.names]
        self.rows.append({name: as_text(value) for name, value in record.items()})
        for name, value in record.items():
            if value and isinstance(value, list) and all(isinstance(element, str) for element in value):
                self.types[name] = pa.list_(pa.string())

    def _read_parquet(self) -> None:
        with reading_parquet(self.file):
            content = parquet_content(self.file)
            source = pq.ParquetFile(pa.BufferReader(content), metadata=checked_metadata(self.file, content))
            self.names = source.schema_arrow.names
            for field in source.schema_arrow:
                self.types[field.name] = field.type.value_type if pa.types.is_dictionary(field.type) else field.type
            self.is_whole = source.metadata.num_rows <= _ROWS
            for batch in islice(source.iter_batches(_ROWS), 1):
                self._add_batch(batch)

    def _add_batch(self, batch: pa.RecordBatch) -> None:
        columns = {name: _texts(column) for name, column in zip(batch.schema.names, batch.columns, strict=True)}
        self.rows += (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def _filled_rows(text: str, layout: Delimited) -> Iterator[list[str]]:
    with suppress(ValueError):  # a field too long for the csv module only ends the sample
        yield from filter(any, split_rows(text, layout))


def _texts(column: pa.Array) -> list[str | None]:
    if pa.types.is_timestamp(column.type):  # naming a zone needs a database that Windows lacks
        column = column.view(pa.timestamp(column.type.unit))
    try:
        return list(column.cast(pa.string()).to_pylist())
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        return [None if value is None else repr(value) for value in column.to_pylist()]
