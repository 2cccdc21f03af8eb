"""One record on each line: JSON objects, or Python dict literals."""

import ast
import json
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.json

from recdata.cards.layouts import Records
from recdata.read.fields import Fields, Types, as_wanted, one_row_each
from recdata.table.arrays import POOL, from_numpy, whole

MAX_LITERAL_BYTES = 1 << 22  # Python's parser takes some hundred bytes of memory for each
_TEXT_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?|[\[{]\s*+,)|,(?=\s*+[\]}])')
_CR_WITHIN_RECORD = re.compile(rb"\r(?! *+[\r\n{])|(?<=[,:\[])\r")
# A number too large for a float stays as it is written, as it does in DuckDB.
_DECODER = json.JSONDecoder(parse_float=lambda text: text if math.isinf(number := float(text)) else number)


class RecordParser:
    def __init__(self, layout: Records, wanted: Types) -> None:
        self._is_json, self._each = layout.format == "json-lines", layout.each
        self._prefix = f"{layout.each}."
        inner = {name: kind for name, kind in wanted.items() if layout.each and name.startswith(self._prefix)}
        self._outer = {name: kind for name, kind in wanted.items() if name not in inner}
        self._inner = {name.removeprefix(self._prefix): kind for name, kind in inner.items()}
        nested = {layout.each: pa.list_(pa.struct(self._inner))} if layout.each else {}
        self.schema = pa.schema(self._outer | nested)

    def __call__(self, block: bytes) -> Fields:
        if self._is_json:
            with suppress(pa.ArrowInvalid):  # Arrow cannot read a field that is now a number and now text
                return self.fields(self._with_arrow(block))
        return self.fields(self._with_python(block))

    def fields(self, records: Mapping[str, pa.Array]) -> Fields:
        """From columns of records in about the shape of `schema`."""
        outer = {name: as_wanted(records[name], kind) for name, kind in self._outer.items()}
        if not self._each:
            return Fields(outer, len(next(iter(outer.values()))))
        inner = zip(self._inner.items(), records[self._each].flatten().flatten(), strict=True)
        elements = {self._prefix + name: as_wanted(values, kind) for (name, kind), values in inner}
        return one_row_each(outer, records[self._each], elements)

    def _with_arrow(self, block: bytes) -> dict[str, pa.Array]:
        table = pa.json.read_json(
            pa.BufferReader(block),
            pa.json.ReadOptions(use_threads=False, block_size=len(block) + 1),
            pa.json.ParseOptions(explicit_schema=self.schema, unexpected_field_behavior="ignore"),
            memory_pool=POOL,
        )
        table.validate(full=True)  # its reader does not check UTF-8
        return {name: whole(table[name]) for name in self.schema.names}

    def _with_python(self, block: bytes) -> dict[str, pa.Array]:
        records = list(parse_records(block, is_json=self._is_json))
        columns = _columns(records, self._outer)
        if self._each:
            lists = [record.get(self._each) or [] for record in records]
            if not all(isinstance(each, list) and all(isinstance(item, dict) for item in each) for each in lists):
                raise ValueError(f"{self._each} should be a list of records")
            inner = _columns([item for each in lists for item in each], self._inner)
            offsets = from_numpy(np.cumsum([0, *map(len, lists)], dtype=np.int32))
            elements = pa.StructArray.from_arrays(list(inner.values()), list(inner))
            columns[self._each] = pa.ListArray.from_arrays(offsets, elements)
        return columns


def parse_records(block: bytes, *, is_json: bool) -> Iterator[dict[str, Any]]:
    kind = "JSON" if is_json else "a plain Python literal (expressions are never evaluated)"
    if is_json and b"\r" in block:  # there it is white space, and ends no line
        block = _CR_WITHIN_RECORD.sub(b"\t", block)
    for line in filter(None, map(bytes.strip, block.splitlines())):
        if not is_json and len(line) > MAX_LITERAL_BYTES:
            raise ValueError(f"it is longer than the limit of {MAX_LITERAL_BYTES:,} bytes for a Python literal")
        text = line.decode()
        try:
            record = _json(text) if is_json else ast.literal_eval(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise ValueError(f"it is not {kind}") from None
        if not isinstance(record, dict):
            raise ValueError("it should be one record of keys and values")
        yield record


def _json(text: str) -> Any:
    """DuckDB, which reads plain files, allows a comma before a closing bracket. So a packed file may have one too."""
    try:
        return _DECODER.decode(text)
    except ValueError:
        return _DECODER.decode(_TEXT_OR_LAST_COMMA.sub(r"\1", text))


def _columns(records: list[dict[str, Any]], types: Types) -> dict[str, pa.Array]:
    """Through text, so that 5 and "5" are the same value, as they are in a CSV file."""
    columns = {}
    for name, kind in types.items():
        values = [record.get(name) for record in records]
        if pa.types.is_list(kind):
            lists = (value if isinstance(value, list | tuple) else [value] if value else None for value in values)
            columns[name] = pa.array([each if each is None else list(map(as_text, each)) for each in lists], kind)
        else:
            if pa.types.is_integer(kind) or pa.types.is_floating(kind):
                values = list(map(_as_number, values))
            else:  # NaN and Infinity as JSON spells them
                values = [
                    json.dumps(each) if type(each) is float and not math.isfinite(each) else each for each in values
                ]
            columns[name] = pa.array(list(map(as_text, values)), pa.string())
    return columns


def _as_number(value: object) -> object:
    """As DuckDB has it, true is 1 and 5.0 is 5."""
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    return int(value) if isinstance(value, bool | float) and (is_whole or isinstance(value, bool)) else value


def as_text(value: object) -> str | None:
    if value is None:
        return None
    if type(value) in (int, float):  # the common case, for which json.dumps is slow
        return repr(value)
    value = value.decode() if isinstance(value, bytes) else value
    try:
        text = (
            value
            if isinstance(value, str)
            else json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=repr)
        )
    except TypeError:  # a literal's dict with a tuple for a key
        text = repr(value)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    # Python 2 wrote characters beyond U+FFFF as two halves, which UTF-8 cannot hold.
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
