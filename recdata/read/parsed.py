"""The rows that `add` parsed, kept in the cache so that `get` need not parse them again."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
from isal import isal_zlib

from recdata.cards import Card
from recdata.cards.sources import source_of
from recdata.errors import UsageError
from recdata.storage.records import Record, read_record, write_record
from recdata.version import __version__

_ROWS, _TALLY = "rows.arrow", "tally.json"


class Tally(Record):
    """What reading the table found out, besides its rows."""

    crc32: int
    dropped: dict[str, int]
    part_rows: dict[str, int]


def copy_name(card: Card, name: str, split: str | None) -> str:
    """Holds a hash of all that the rows and their checks depend on, so that a copy is never stale."""
    table = card.tables[name]
    inputs = [
        __version__,
        table.reading(),
        card.model_dump(mode="json", include={"rating_scale", "counts"}),
        [(file, card.sources[source_of(file)].sha256) for file in table.files(split)],
    ]
    return f"{name}-{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:16]}"


def write_rows(folder: Path, batches: Iterable[pa.RecordBatch]) -> int:
    """Returns the checksum."""
    folder.mkdir(parents=True, exist_ok=True)
    crc32 = 0
    with (folder / _ROWS).open("wb") as file:
        for piece in _messages(batches):
            crc32 = isal_zlib.crc32(piece, crc32)
            file.write(piece)
    return crc32


def _messages(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Buffer]:
    for place, batch in enumerate(batches):
        if not place:
            yield batch.schema.serialize()
        yield batch.serialize()


def write_tally(folder: Path, tally: Tally) -> None:
    write_record(folder / _TALLY, tally)


def read_rows(folder: Path) -> list[pa.RecordBatch]:
    """Mapped, not loaded."""
    return list(pa.ipc.open_stream(_mapped(folder)))


def intact_tally(folder: Path) -> Tally | None:
    """None for a copy that is missing or damaged."""
    with suppress(OSError, UsageError):
        tally = read_record(folder / _TALLY, Tally)
        if isal_zlib.crc32(_mapped(folder)) == tally.crc32:
            return tally
    return None


def _mapped(folder: Path) -> pa.Buffer:
    with pa.memory_map(str(folder / _ROWS)) as file:
        return file.read_buffer()
