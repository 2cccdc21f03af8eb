"""From a file's fields to the columns that the card describes. A bad value raises ValueError."""

import datetime
import re
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.cards import Column
from recdata.cards.tables import ITEM, USER
from recdata.read.fields import as_wanted
from recdata.table.arrays import (
    POOL,
    TICKS_PER_SECOND,
    from_numpy,
    from_texts,
    has_outer_spaces,
    null_where,
    to_numpy,
    without_empty_text,
)
from recdata.table.groups import offsets_of

_NUMBERS = {
    "int32": pa.int32(),
    "int64": pa.int64(),
    "float32": pa.float32(),
    "float64": pa.float64(),
    "bool": pa.bool_(),
}
_NUMBER = re.compile(r"(-?\d+)?")
_FLOAT = re.compile(r"(-?\d+|nan)?", re.IGNORECASE)
_EARLIEST_SECOND, _LATEST_SECOND = -62_135_596_800, 253_402_300_799  # the years 1 and 9999
_YEAR_1000 = -30_610_224_000
_DAY = 86_400
_EXCEL_1970 = 25_569


def field_type(column: Column) -> pa.DataType:
    """The type to parse the column's fields as."""
    if column.flags:
        return pa.int8()
    if column.list:
        return pa.list_(pa.string())
    if (
        column.join
        or column.extract
        or column.decimal != "."
        or not all(map((_FLOAT if column.type.startswith("float") else _NUMBER).fullmatch, column.missing))
        or (column.missing and column.type == "bool")
    ):
        return pa.string()
    if column.unit:
        return _tick_type(column)
    return _NUMBERS.get(column.type, pa.string())


def _tick_type(column: Column) -> pa.DataType:
    return pa.float64() if column.fractional or column.unit == "excel" else pa.int64()


def convert(name: str, column: Column, fields: dict[str, pa.Array]) -> pa.Array:
    if column.flags:
        return _flag_lists({flag: fields[flag].cast(pa.int8()) for flag in column.flags})
    if column.join:
        values = pc.binary_join_element_wise(*(fields[field] for field in column.join), from_texts(["\t"])[0])
    else:
        values = fields[column.field or name]
    if (
        pa.types.is_string(values.type)
        and (column.spaces == "trim" or column.type != "string")
        and has_outer_spaces(values)
    ):
        values = without_empty_text(pc.ascii_trim_whitespace(values))
    if (missing := list(filter(None, column.missing))) and not pa.types.is_timestamp(values.type):
        values = null_where(values, to_numpy(pc.is_in(values, from_texts(missing).cast(values.type))))
    if column.extract:
        values = _extracted(name, values, column.extract)
    if column.decimal == "," and pa.types.is_string(values.type):
        if pc.match_substring(values, ".").true_count:
            raise ValueError(f"{name} has a point, where the decimal mark is a comma")
        values = pc.replace_substring(values, ",", ".")
    if pa.types.is_timestamp(values.type):  # as Parquet has it, with a unit of its own
        moments = values.view(pa.timestamp(values.type.unit, "UTC"))
        return (
            moments
            if column.type == "timestamp"
            else moments.cast(pa.date32() if column.type == "date" else pa.string())
        )
    if column.type == "timestamp":
        return _unix_times(name, values, column) if column.unit else _written_times(name, values, column)
    if column.type == "date":
        return _dates(values, column.pattern or "%Y-%m-%d")
    if column.type in _NUMBERS:
        return _numbers(name, values, _NUMBERS[column.type], exact=column.exact or name in (USER, ITEM))
    if column.labels:
        return _labelled(name, values, column.labels)
    return pc.split_pattern(values, column.split) if column.split else values


def _numbers(name: str, values: pa.Array, kind: pa.DataType, *, exact: bool = False) -> pa.Array:
    try:
        numbers = values.cast(kind)
    except pa.ArrowInvalid:
        try:  # 5.0 and 1e3 are integers too
            numbers = as_wanted(values.cast(pa.float64()), kind)
        except ValueError:
            raise ValueError(f"{name} should be {kind}") from None
    if exact and pa.types.is_string(values.type) and not numbers.cast(pa.string()).equals(values):
        raise ValueError(f"{name} would change if it were read as {kind}, so the card must give it the type string")
    return numbers


def _extracted(name: str, texts: pa.Array, pattern: str) -> pa.Array:
    matches = pc.extract_regex(texts, pattern)
    if matches.null_count > texts.null_count:
        raise ValueError(f"{name} does not match {pattern!r}")
    return without_empty_text(pc.struct_field(matches, "value"))


def _unix_times(name: str, values: pa.Array, column: Column) -> pa.Array:
    ticks, unit = _numbers(name, values, _tick_type(column)), str(column.unit)
    if unit == "excel":  # to the millisecond, as spreadsheets keep times
        since_1970 = pc.subtract(ticks, from_numpy(np.array([float(_EXCEL_1970)]))[0])
        ticks, unit = _scaled(since_1970, _DAY * 1000), "ms"
    known = to_numpy(ticks.drop_null())
    low, high = known.min(initial=0).item(), known.max(initial=0).item()
    if not _EARLIEST_SECOND * TICKS_PER_SECOND[unit] <= low <= high <= _LATEST_SECOND * TICKS_PER_SECOND[unit]:
        raise ValueError(f"{name} is outside the years 1 to 9999 if its unit is {column.unit!r}, as the card says")
    if column.fractional:
        ticks, unit = _scaled(ticks, 10**6 // TICKS_PER_SECOND[unit]), "us"
    # Parquet has no seconds.
    stored = pa.timestamp("ms" if unit == "s" else unit, "UTC")
    return ticks.cast(pa.int64(), safe=False).view(pa.timestamp(unit, "UTC")).cast(stored, safe=False, memory_pool=POOL)


def _scaled(values: pa.Array, factor: int) -> pa.Array:
    return pc.round(pc.multiply(values, from_numpy(np.array([float(factor)]))[0]))


def _written_times(name: str, texts: pa.Array, column: Column) -> pa.Array:
    """A time with no zone is taken as UTC."""
    if column.pattern:
        return _patterned_times(name, texts, column.pattern)
    zoned, zoneless = pa.timestamp("us", "UTC"), pa.timestamp("us")
    for kind in (zoned, zoneless):
        with suppress(pa.ArrowInvalid):
            texts[:1].cast(kind)  # a failing cast is slow for every value
            return texts.cast(kind).view(zoned)
    has_zone = to_numpy(pc.match_substring_regex(texts, r"[T ].*(Z|[+-][\d:]+)$"))
    try:
        return pc.coalesce(
            null_where(texts, ~has_zone).cast(zoned), null_where(texts, has_zone).cast(zoneless).view(zoned)
        )
    except pa.ArrowInvalid:
        raise ValueError(
            f"{name} is not ISO 8601 to the microsecond; for other forms the card needs a unit or pattern"
        ) from None


def date_part(pattern: str) -> str:
    """Spreadsheets write midnight as the date alone."""
    return re.sub(r"[ T]%[HI][^Yy]*$", "", pattern)


def _patterned_times(name: str, texts: pa.Array, pattern: str) -> pa.Array:
    times = pc.strptime(texts, pattern, "ms", error_is_null=True).view(pa.timestamp("ms", "UTC"))
    if times.null_count > texts.null_count and date_part(pattern) != pattern:
        with suppress(ValueError):
            others = null_where(texts, to_numpy(times.is_valid()))
            times = pc.coalesce(times, _patterned_times(name, others, date_part(pattern)))
    # The C library takes 21 for a four-digit year.
    if times.null_count > texts.null_count or to_numpy(times.drop_null()).min(initial=0) < _YEAR_1000 * 1000:
        raise ValueError(f"{name} does not fit the pattern {pattern!r}")
    # Arrow 24 takes 30 February for a day in March. Python's slower parser judges the few times that may be such.
    days = to_numpy(pc.day(times.view(pa.timestamp("ms"))))
    suspects = texts.filter(from_numpy((days <= 4) | (days >= 28) if "%z" in pattern else days <= 3)).drop_null()
    for text in suspects.filter(pc.match_substring_regex(suspects, "29|30|31")).unique().to_pylist():
        try:
            _strptime(text, pattern)
        except ValueError as error:
            if "range" in str(error):  # else it only spells the pattern in another way than the C library
                raise ValueError(f"{name} is a day that does not exist") from None
    return times


def _dates(texts: pa.Array, pattern: str) -> pa.Array:
    # Dates have few distinct values, and Python's parser, unlike Arrow's, refuses 30 February.
    encoded = texts.dictionary_encode()
    dates = [_strptime(text, pattern).date() for text in encoded.dictionary.to_pylist()]
    return from_numpy(np.array(dates, "datetime64[D]").astype(np.int32)).view(pa.date32()).take(encoded.indices)


def _strptime(text: str, pattern: str) -> datetime.datetime:
    try:
        return datetime.datetime.strptime(text, pattern)
    except re.error:
        raise ValueError(f"the pattern {pattern!r} names a part twice") from None


def _labelled(name: str, codes: pa.Array, labels: dict[str, str]) -> pa.Array:
    places = pc.index_in(codes, from_texts(labels))
    if places.null_count > codes.null_count:
        raise ValueError(f"{name} has a code that the card gives no label")
    return from_texts(labels.values()).take(places)


def _flag_lists(flags: dict[str, pa.Array]) -> pa.Array:
    for name, values in flags.items():
        if values.null_count or to_numpy(values).view(np.uint8).max(initial=0) > 1:
            raise ValueError(f"{name} should be 0 or 1")
    matrix = np.column_stack([to_numpy(values) for values in flags.values()])
    offsets = offsets_of(matrix.sum(axis=1)).astype(np.int32)
    return pa.ListArray.from_arrays(from_numpy(offsets), from_texts(flags).take(from_numpy(np.nonzero(matrix)[1])))
