"""Delimited text: any separator, with or without quotes and a header."""

import csv as python_csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from recdata.cards.layouts import Delimited, Each
from recdata.read.fields import Fields, Types, has_padded_number, one_row_each, pieces
from recdata.read.plain_numbers import plain_numbers
from recdata.read.quoting import Quoting
from recdata.table.arrays import POOL, from_numpy, from_texts, null_where, whole, without_empty_text

SHORT_CUT_AFTER_BYTES = 1 << 25
"""A smaller file is read before the short cut's compiled code would repay its loading."""
MAX_FIELDS = 100_000
_UNIT_SEPARATOR = b"\x1f"
_ONE_LINE = "A row must be on one line, even inside quotes, unless the card says `multiline: true`"


def split_rows(text: str, layout: Delimited) -> Iterator[list[str]]:
    """For a header or a sample: each row's fields, without spaces around them."""
    lines = io.StringIO(text, newline="")
    rows: Iterator[list[str]] = (line.split(layout.delimiter) for line in lines)
    if layout.quote:
        marks = {"delimiter": layout.delimiter, "quotechar": layout.quote, "escapechar": layout.escape}
        rows = python_csv.reader(lines, skipinitialspace=layout.padded, **marks)  # type: ignore[arg-type]
    try:
        yield from ([field.strip() for field in row] for row in rows)
    except python_csv.Error as error:
        raise ValueError(str(error)) from None


class DelimitedParser:
    def __init__(self, layout: Delimited, wanted: Types, integer_ids: list[str], header: bytes, size: int = 0) -> None:
        """The text is known to have at least `size` bytes."""
        self._size = size
        self._layout, self._wanted, self._types, self._bytes_seen = layout, wanted, dict(wanted), 0
        self._ids_as_text = {name: pa.string() for name in integer_ids if name in wanted}
        if layout.each:
            if layout.each.label:
                self._types.pop(f"{layout.each.field}.label", None)
            self._types[layout.each.field] = pa.string()
        self._quoting = Quoting(layout) if layout.multiline or layout.padded else None
        if not layout.fields and header.count(layout.delimiter.encode()) >= MAX_FIELDS:
            raise ValueError(f"it has more than the limit of {MAX_FIELDS:,} fields")
        self._names = list(layout.fields) or next(split_rows(header.decode(), layout), [])
        counts = Counter(self._names)
        for name in self._types:
            if (count := counts[name]) != 1:
                raise ValueError(
                    f"the card expects a header, split at {layout.delimiter!r}, with one {name!r}; it has {count}"
                )

    def __call__(self, block: bytes) -> Fields:
        if not block or (block.isspace() and not block.strip(b"\r\n")):
            return Fields({name: pa.nulls(0, kind) for name, kind in self._wanted.items()}, 0)
        if self._quoting and self._layout.padded:
            block = self._quoting.unpadded(block)
        try:
            table = self._parse_any_delimiter(block)
        except pa.ArrowInvalid as error:
            raise ValueError(self._explain(str(error))) from None
        values = {name: whole(table[name]) for name in self._types}
        if all(pa.types.is_string(kind) for kind in self._types.values()):  # else a header fails as a number
            _refuse_header(values)
        return self._explode(values, self._layout.each) if self._layout.each else Fields(values, table.num_rows)

    def _explode(self, values: dict[str, pa.Array], each: Each) -> Fields:
        texts = values.pop(each.field)
        if each.separator == " ":
            lists = pc.ascii_split_whitespace(without_empty_text(pc.ascii_trim_whitespace(texts)), memory_pool=POOL)
        else:
            lists = pc.split_pattern(texts, each.separator, memory_pool=POOL)
        elements = {each.field: lists.flatten()}
        if each.label:
            elements[each.field], elements[f"{each.field}.label"] = _cut_labels(elements[each.field], each.label)
        return one_row_each(values, lists, {name: without_empty_text(array) for name, array in elements.items()})

    def _parse_any_delimiter(self, block: bytes) -> pa.Table:
        delimiter, types = self._layout.delimiter.encode(), self._types
        self._bytes_seen += len(block)
        is_large = max(self._size, self._bytes_seen) > SHORT_CUT_AFTER_BYTES
        if is_large and (table := plain_numbers(block, delimiter, self._names, types)):
            return table
        if self._ids_as_text and has_padded_number(block, self._layout.delimiter):
            types = {name: self._ids_as_text.get(name, kind) for name, kind in types.items()}
        if len(delimiter) == 1:
            return self._parse(block, delimiter, self._names, types)
        if len(set(delimiter)) == 1:
            # "::" is ":" with an empty field between, unless a value holds a ":". That needs no copy of the block.
            gaps = [[f"\0{place}.{gap}" for gap in range(1, len(delimiter))] for place in range(len(self._names))]
            names = [name for field, gap in zip(self._names, gaps, strict=True) for name in (*gap, field)][
                len(gaps[0]) :
            ]
            empty = {name: pa.null() for name in names if name.startswith("\0")}
            with suppress(pa.ArrowInvalid):
                return self._parse(block, delimiter[:1], names, types | empty)
        if _UNIT_SEPARATOR in block:
            raise ValueError("it holds the control character U+001F")
        return self._parse(block.replace(delimiter, _UNIT_SEPARATOR), _UNIT_SEPARATOR, self._names, types)

    def _parse(self, block: bytes, delimiter: bytes, names: list[str], types: Types) -> pa.Table:
        quote = self._layout.quote
        quoted = bool(quote) and str(quote).encode() in block
        table = self._read(block, delimiter, names, types, quoted=quoted)
        # A stray quote or escape would merge lines silently.
        if not quoted and not self._layout.escape:
            return table
        if not (self._quoting and self._layout.multiline):
            if table.num_rows != _count_filled_lines(block) or self._is_unclosed(block):
                raise ValueError(f"a quote opens and does not close on this line. {_ONE_LINE}")
        elif self._quoting.whole_rows(block) < len(block):
            raise ValueError("a quote opens and does not close at the end of a field")
        elif table.num_rows != _count_filled_lines(block):
            with suppress(pa.ArrowInvalid):
                self._read(block, delimiter, names, types, quoted=False)
                raise ValueError("a quote spans lines that are each a whole row, so it may be a stray one")
        return table

    def _read(self, block: bytes, delimiter: bytes, names: list[str], types: Types, *, quoted: bool) -> pa.Table:
        return csv.read_csv(
            pa.BufferReader(block),
            csv.ReadOptions(column_names=names, use_threads=False, block_size=len(block) + 1),
            csv.ParseOptions(
                delimiter=delimiter.decode(),
                quote_char=quoted and self._layout.quote,
                escape_char=self._layout.escape or False,
                newlines_in_values=self._layout.multiline,
            ),
            csv.ConvertOptions(
                column_types=types, include_columns=list(types), null_values=[""], strings_can_be_null=True
            ),
            memory_pool=POOL,
        )

    def _is_unclosed(self, block: bytes) -> bool:
        """Arrow closes a quote at the end of its input, so the last line needs a check of its own."""
        last = block[-(1 << 20) :].rstrip(b"\r\n")
        last = last[max(last.rfind(b"\n"), last.rfind(b"\r")) + 1 :]
        delimiter, quote, escape = self._layout.delimiter, self._layout.quote, self._layout.escape
        reader = python_csv.reader(
            [last.decode("latin-1"), ""],
            delimiter=delimiter,
            quotechar=quote or None,
            escapechar=escape,
            quoting=python_csv.QUOTE_MINIMAL if quote else python_csv.QUOTE_NONE,
        )
        with suppress(python_csv.Error):  # a field over the csv module's size limit
            next(reader)
        return reader.line_num > 1

    def _explain(self, message: str) -> str:
        if found := re.search(r"Expected (\d+) columns, got (\d+)", message):
            hint = f". {_ONE_LINE}" if self._layout.quote and not self._layout.multiline and '"' in message else ""
            return f"expected {found[1]} fields separated by {self._layout.delimiter!r}, found {found[2]}{hint}"
        if found := re.search(r"CSV column #(\d+).*conversion error to ([^:]+): (.*)", message):
            name, kind, cause = self._names[int(found[1])], found[2], found[3]
            if "UTF8" in cause:
                return f"{name} is not in the card's encoding, UTF-8"
            return f"{name} should be {kind}: {cause}"
        return message


def _refuse_header(values: dict[str, pa.Array]) -> None:
    matches = (pc.equal(column, from_texts([name])[0]) for name, column in values.items())
    if len(values) > 1 and reduce(pc.and_, matches).true_count:
        raise ValueError("it is a header line, where a row should be")


def _cut_labels(elements: pa.Array, mark: str) -> tuple[pa.Array, pa.Array]:
    """N26703-1 into N26703 and 1. An element that does not end in the mark and one character has no label."""
    _, offset_buffer, data_buffer = elements.buffers()
    offsets = np.frombuffer(offset_buffer, np.int32, len(elements) + 1, 4 * elements.offset)
    if offsets[-1] == offsets[0]:
        return elements, elements
    data, ends = np.frombuffer(data_buffer, np.uint8), offsets[1:]
    labelled = (np.diff(offsets) > 2) & (data.take(ends - 2, mode="clip") == ord(mark))
    label_buffers = [
        pa.py_buffer(np.arange(len(offsets), dtype=np.int32)),
        pa.py_buffer(data.take(ends - 1, mode="clip")),
    ]
    labels = null_where(pa.Array.from_buffers(pa.string(), len(elements), [None, *label_buffers]), ~labelled)
    names = pc.binary_slice(elements.view(pa.binary()), 0, -2, memory_pool=POOL).view(pa.string())
    return names if labelled.all() else pc.if_else(from_numpy(labelled), names, elements), labels


def _count_filled_lines(block: bytes) -> int:
    count = int(not block.endswith((b"\n", b"\r")))
    for piece in pieces(block, overlap=1):
        ends = (piece == ord("\n")) | (piece == ord("\r"))
        count += int(np.count_nonzero(ends[1:] > ends[:-1]))
    return count
