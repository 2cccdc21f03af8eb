"""One table's files as a stream of batches, through the parser for its layout."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

import pyarrow as pa

from recdata.cards import Card
from recdata.cards.layouts import Delimited, Lists, Matrix, Parquet, Records
from recdata.cards.tables import POSITION
from recdata.fetch import LocalFile
from recdata.parallel import ordered_map
from recdata.read.delimited import DelimitedParser
from recdata.read.fields import Fields
from recdata.read.lines import LineReader
from recdata.read.lists import ListParser, MatrixParser
from recdata.read.parquet import read_parquet
from recdata.read.records import RecordParser
from recdata.read.rows import RowBuilder, Rows
from recdata.read.streams import is_plain
from recdata.table.arrays import from_numpy, from_range, to_numpy


class TableReader:
    """Counts run on from one file to the next."""

    def __init__(self, card: Card, name: str, threads: int) -> None:
        self._table, self._threads = card.tables[name], threads
        self._build = RowBuilder(card, name)
        self.records = 0
        self.kept = 0
        self.dropped = Counter[str]()

    @property
    def rows(self) -> int:
        """Those read so far, the dropped ones too."""
        return self.kept + self.dropped.total()

    def read(self, file: LocalFile) -> Iterator[pa.RecordBatch]:
        """The rows in file order."""
        for rows in self._parse(file):
            if rows is None:
                self.dropped["malformed"] += 1
                continue
            batch = rows.batch
            for name in self._build.numbered:  # each block has counted from 0
                place, numbers = batch.schema.get_field_index(name), to_numpy(batch[name]) + self.records
                batch = batch.set_column(place, batch.schema.field(name), from_numpy(numbers))
            if self._table.in_time_order and POSITION not in self._table.columns:
                batch = batch.append_column(
                    pa.field(POSITION, pa.int64(), False), from_range(self.kept, batch.num_rows)
                )
            self.records += rows.records
            self.kept += batch.num_rows
            self.dropped += rows.dropped
            yield batch

    def _parse(self, file: LocalFile) -> Iterator[Rows | None]:
        layout, wanted = self._table.layout, self._build.field_types()
        if isinstance(layout, Parquet):
            return read_parquet(file, wanted, self._build, self._threads)

        def make_parser(header: bytes) -> Callable[[bytes], Rows]:
            parse: Callable[[bytes], Fields]
            if isinstance(layout, Delimited):
                size = file.path.stat().st_size if len(file.hops) == 1 else 0
                parse = DelimitedParser(layout, wanted, self._build.integer_ids, header, size)
            elif isinstance(layout, Lists):
                parse = ListParser(layout, wanted)
            elif isinstance(layout, Matrix):
                parse = MatrixParser(layout, wanted)
            else:
                parse = RecordParser(layout, wanted)
            return lambda block: self._build(parse(block))

        has_header = isinstance(layout, Delimited) and not layout.fields
        lines = LineReader(file, layout, make_parser, has_header, drop_bad_lines="malformed" in self._table.drop)
        if isinstance(layout, Records) and layout.is_plain_json and is_plain(file):
            # As text, the id "007" is not taken for 7.
            ids_as_text = {name: pa.string() for name in self._build.integer_ids if name in wanted}
            return self._plain_json(file, RecordParser(layout, wanted | ids_as_text), lines)
        # Python's own parser holds the interpreter lock, so more threads would only contend for it.
        return lines.read(1 if layout.format == "python-literals" else self._threads)

    def _plain_json(self, file: LocalFile, parser: RecordParser, lines: LineReader[Rows]) -> Iterator[Rows | None]:
        """At the first trouble the line reader takes over, which finds the line, or copes with it."""
        from recdata.read.plain_json import scan_json_lines

        records = 0
        with suppress(ValueError):
            batches = scan_json_lines(file.path, parser.schema, self._threads)
            for rows in ordered_map(lambda batch: self._build(parser.fields(batch)), batches, self._threads):
                records += rows.records
                yield rows
            if records:
                return
        yield from lines.read(self._threads, records)
