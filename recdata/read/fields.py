"""What every format's parser gives: the file's fields, before they become the card's columns."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.errors import DataError
from recdata.fetch import LocalFile
from recdata.table.arrays import POOL, Values, from_numpy, to_numpy, without_empty_text
from recdata.table.groups import offsets_of

Types = dict[str, pa.DataType]
"""What each wanted field should be parsed as. A parser may give text instead, which its column then converts."""

MAX_REPEATED_BYTES = 1 << 30
_TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view(), pa.binary(), pa.large_binary())
_ZERO = ord("0")
_SCAN_BYTES = 1 << 18


class BadRowError(DataError):
    """Holds the line or record, from which a guessed reading can be put right."""

    def __init__(self, message: str, row: bytes | pa.RecordBatch, file: LocalFile) -> None:
        super().__init__(message)
        self.row, self.file = row, file

    def __reduce__(self) -> tuple[type[DataError], tuple[str]]:
        return DataError, (str(self),)  # workers send errors between processes


@dataclass(frozen=True)
class Fields:
    values: dict[str, pa.Array]
    records: int
    """How many lines or records were read."""
    lengths: Values | None = None
    """Where a record can make several rows or none: how many each made."""


def as_wanted(values: pa.Array, kind: pa.DataType) -> pa.Array:
    """Text and times are left for the column to convert."""
    if pa.types.is_timestamp(values.type):
        return values
    if pa.types.is_floating(values.type) and pa.types.is_integer(kind):
        largest = float(np.abs(to_numpy(values.drop_null())).max(initial=0))
        if largest >= 2**53:
            raise ValueError("an integer this large is not exact when it is stored as a float")
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    if values.type in _TEXT_TYPES:
        if pa.types.is_list(kind):
            raise ValueError("the card expects a list, where there is text")
        kind = pa.string()
    elif pa.types.is_floating(values.type) and pa.types.is_string(kind):
        values = as_wanted(values, pa.int64())  # a table with a gap makes floats of its ids; no other float is text
    return without_empty_text(values.cast(kind, memory_pool=POOL))


def one_row_each(outer: dict[str, pa.Array], lists: pa.Array, elements: dict[str, pa.Array]) -> Fields:
    """A row for each element of `lists`, with its record's own fields repeated."""
    lengths = np.diff(to_numpy(lists.offsets))
    if lists.null_count:
        lengths[to_numpy(lists.is_null())] = 0
    return Fields({name: repeat(values, lengths) for name, values in outer.items()} | elements, len(lists), lengths)


def repeat(values: pa.Array, counts: Values) -> pa.Array:
    if pa.types.is_integer(values.type) and not values.null_count:
        return from_numpy(np.repeat(to_numpy(values), counts))
    if values.nbytes * int(counts.max(initial=0)) > MAX_REPEATED_BYTES and _sizes(values) @ counts > MAX_REPEATED_BYTES:
        raise DataError(
            f"A few lines expand past the limit of {MAX_REPEATED_BYTES >> 20:,} MiB when their fields are repeated "
            "for each element of their list. Leave the long field out of the card."
        )
    places = from_numpy(np.repeat(np.arange(len(values), dtype=np.int32), counts))
    return pc.take(values, places, boundscheck=False, memory_pool=POOL)


def _sizes(values: pa.Array) -> Values:
    """About how many bytes each value takes."""
    if pa.types.is_list(values.type):
        return np.diff(offsets_of(_sizes(values.values))[to_numpy(values.offsets)])
    if pa.types.is_string(values.type) and len(values):
        return np.diff(np.frombuffer(values.buffers()[1], np.int32, len(values) + 1, 4 * values.offset)) + np.int64(4)
    return np.full(len(values), 8)


def pieces(block: bytes, overlap: int) -> Iterator[Values]:
    """The bytes in pieces small enough that a scan's temporaries stay in the processor's cache."""
    data = np.frombuffer(block, np.uint8)
    return (data[at : at + _SCAN_BYTES + overlap] for at in range(0, len(data), _SCAN_BYTES))


def has_padded_number(block: bytes, delimiter: str) -> bool:
    """Whether a field may start with a needless zero. Arrow would read 007 and 0x7 as the id 7."""
    separator = delimiter.encode()
    followers = [np.frombuffer(block[1:2], np.uint8)] if block.startswith(b"0") else []
    for piece in pieces(block, overlap=2):
        starts = piece[:-2] < ord("-")  # line ends, tabs, spaces, quotes and the comma
        if separator[-1] >= ord("-"):
            starts |= piece[:-2] == separator[-1]
        starts &= piece[1:-1] == _ZERO
        starts &= piece[2:] >= _ZERO
        if starts.any():
            followers.append(piece[2:][starts])
    return any(((each >= _ZERO) & (each != separator[0])).any() for each in followers)
