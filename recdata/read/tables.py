"""Reading a card's tables whole, and holding them to the card's counts."""

import shutil
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.cards import Card
from recdata.cards.layouts import Records
from recdata.cards.schema import INTERACTIONS
from recdata.cards.sources import source_of
from recdata.cards.tables import ITEM, RATING, USER
from recdata.errors import DataError, IntegrityError
from recdata.fetch import Files
from recdata.parallel import in_groups
from recdata.progress import log
from recdata.read.parsed import copy_name, intact_tally, read_rows
from recdata.read.reader import TableReader
from recdata.settings import Settings
from recdata.table import Interactions
from recdata.table.arrays import from_numpy, to_numpy, whole
from recdata.table.loading import load
from recdata.table.shelf import Room


def room_in(settings: Settings) -> Room:
    """What does not fit in memory goes to the cache's disk."""
    settings.cache.mkdir(parents=True, exist_ok=True)
    return Room(settings.cache, int(settings.memory_limit * 1e9) if settings.memory_limit else None)


class CardReader:
    def __init__(self, card: Card, files: Files, threads: int) -> None:
        self._card, self._files, self._threads = card, files, threads
        self.dropped: dict[str, dict[str, int]] = {}
        """For each table that had any, how many rows each listed defect cost."""
        self.part_rows: dict[str, int] = {}
        """The sizes of the frozen parts, which follow one another in the interactions."""

    def interactions(self, split: str | None, room: Room) -> Interactions:
        card = self._card
        files, rows = card.tables[INTERACTIONS].files(split), card.counts.interactions
        table = load(self.stream(INTERACTIONS, split), self._threads, room, rows or card.reported_counts.interactions)
        if table is None:
            raise DataError(f"{self._name(files)} holds no rows.")
        self._check(files, "users", card.counts.users, table.distinct(USER))
        self._check(files, "items", card.counts.items, table.distinct(ITEM))
        return table

    def stream(self, name: str, split: str | None = None) -> Iterator[pa.RecordBatch]:
        """The table's rows, from the copy that `add` left if there is one."""
        table = self._card.tables[name]
        checks = (self._files.checks.get(source_of(file)) for file in table.files(split))
        if self._files.parsed and all(check and check.checked_by == "digest" for check in checks):
            copy = self._files.parsed / copy_name(self._card, name, split)
            if tally := intact_tally(copy):
                self.dropped |= {name: dict(tally.dropped)} if tally.dropped else {}
                self.part_rows |= tally.part_rows if split in table.splits else {}
                return iter(read_rows(copy))
            shutil.rmtree(copy, ignore_errors=True)  # if it is there, it is damaged
        return self._parse(name, split)

    def _parse(self, name: str, split: str | None) -> Iterator[pa.RecordBatch]:
        """The counts are checked at the end."""
        table, reader = self._card.tables[name], TableReader(self._card, name, self._threads)
        unfilled = list(table.columns) if isinstance(table.layout, Records) else []
        for part_name, part in table.parts(split).items():
            rows, kept, reader.records = reader.rows, reader.kept, 0  # each part numbers its records anew
            for file in part.files:
                for batch in reader.read(self._files.located[file]):
                    unfilled = [column for column in unfilled if batch[column].null_count == batch.num_rows]
                    yield batch
            self._check(list(part.files), "rows", part.rows, reader.rows - rows)
            if split in table.splits:
                self.part_rows[part_name] = reader.kept - kept
        for expected in (table.rows, self._card.counts.interactions if name == INTERACTIONS else None):
            self._check(table.files(split), "rows", expected, reader.rows)
        if name == INTERACTIONS:
            self._check_size(table.files(split), reader.rows)
        if unfilled and reader.kept:  # a record may lack a key, so a misspelt one shows only now
            message = f"No record of {self._name(table.files(split))} has a value for {', '.join(unfilled)}"
            if name == INTERACTIONS and RATING in unfilled:
                raise DataError(f"{message}. Check its field in the card.")
            log.warning("%s", message)
        if reader.dropped:
            self.dropped[name] = dict(reader.dropped)

    def features(self, name: str, ids: pa.Array) -> pa.Table:
        """The columns of a table that describes users or items: a row for each of `ids`, null where it has none."""
        table, keys, wanted = self._card.tables[name], [], []
        key = str(table.key)
        # Each look-up hashes `ids` anew, so it is done for about as many rows at a time.
        for batches in in_groups(self.stream(name), lambda batch: batch.num_rows, len(ids)):
            rows = pa.Table.from_batches(batches)
            keys += rows[key].chunks
            wanted.append(rows.filter(pc.is_in(rows[key], ids)))
        counts = pa.chunked_array(keys, ids.type).value_counts()
        if repeats := sum(map(len, keys)) - len(counts):
            if "repeated-id" not in table.drop:
                repeated = counts.field("values")[int(to_numpy(counts.field("counts")).argmax())]
                raise DataError(
                    f"{self._name(table.files())} has more than one row for the {key} {repeated.as_py()!r}."
                )
            self.dropped.setdefault(name, {})["repeated-id"] = repeats
        rows = pa.concat_tables(wanted)
        return _take(rows.drop_columns(key), pc.index_in(ids, whole(rows[key])))  # finds an id's first row

    def _check_size(self, files: list[str], rows: int) -> None:
        """Where neither a digest nor an exact count vouches for the files, a rounded count still shows a wrong one."""
        about = self._card.reported_counts.interactions
        if (
            about
            and self._card.counts.interactions is None
            and self._files.unpublished_digests
            and not about / 2 <= rows <= about * 2
        ):
            self._check(files, "rows", about, rows, "about ")

    def _name(self, files: list[str]) -> str:
        return " with ".join(str(self._files.located[file]) for file in files)

    def _check(self, files: list[str], what: str, expected: int | None, found: int | None, qualifier: str = "") -> None:
        if expected is not None and found != expected:
            raise IntegrityError(
                f"{self._name(files)} has {found or 0:,} {what}, where {self._card.ref} has {qualifier}{expected:,}. "
                "It is an excerpt, an edited copy or another release. Give the complete original to --from."
            )


def _take(rows: pa.Table, places: pa.Array) -> pa.Table:
    """`take` joins a column's chunks, and a plain text array ends at 2 GB. So it goes through the large types."""
    large = {pa.string(): pa.large_string(), pa.list_(pa.string()): pa.large_list(pa.large_string())}
    taken = rows.cast(pa.schema(field.with_type(large.get(field.type, field.type)) for field in rows.schema)).take(
        places
    )
    # A slice is cast with its parent's offsets, so each piece is first copied out.
    pieces = (batch.take(from_numpy(np.arange(batch.num_rows))) for batch in taken.to_batches(1 << 14))
    return pa.Table.from_batches([piece.cast(rows.schema) for piece in pieces], rows.schema)
