"""Lines of many values: one list on each line, or a row of a dense matrix."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from recdata.cards.layouts import Lists, Matrix
from recdata.read.fields import Fields, Types, as_wanted, has_padded_number, repeat
from recdata.table.arrays import POOL, Values, from_numpy, to_numpy, whole
from recdata.table.groups import spans


class ListParser:
    def __init__(self, layout: Lists, wanted: Types) -> None:
        self._layout, self._wanted = layout, wanted
        kinds = {wanted[name] for name in ("key", "value") if name in wanted}
        self._token_type = kinds.pop() if len(kinds) == 1 else pa.string()

    def __call__(self, block: bytes) -> Fields:
        delimiter = self._layout.delimiter
        tokens, lengths = _tokenise(
            block, delimiter, pa.string() if has_padded_number(block, delimiter) else self._token_type
        )
        starts, values = np.cumsum(lengths) - lengths, tokens
        if self._layout.first != "value":
            firsts, lengths = tokens.take(from_numpy(starts)), lengths - 1
            is_value = np.ones(len(tokens), np.bool_)
            is_value[starts] = False
            values = pc.filter(tokens, from_numpy(is_value), memory_pool=POOL)
            if self._layout.first == "count" and (to_numpy(firsts.cast(pa.int64())) != lengths).any():
                raise ValueError("its first number is not the count of those after it")
        fields = {"value": values}
        if "key" in self._wanted:
            fields["key"] = repeat(firsts, lengths)
        if "position" in self._wanted:
            fields["position"] = from_numpy(spans(0, lengths))
        return Fields(
            {name: as_wanted(fields[name], kind) for name, kind in self._wanted.items()}, len(lengths), lengths
        )


class MatrixParser:
    def __init__(self, layout: Matrix, wanted: Types) -> None:
        self._layout, self._wanted = layout, wanted

    def __call__(self, block: bytes) -> Fields:
        layout = self._layout
        tokens, lengths = _tokenise(block, layout.delimiter, pa.float64())
        if (wrong := lengths[lengths != layout.width]).size:
            raise ValueError(f"expected {layout.width} cells, found {wrong[0]}")
        cells = to_numpy(tokens).reshape(-1, layout.width)[:, layout.skip_columns :]
        present = cells != layout.absent
        parents, positions = np.divmod(np.flatnonzero(present), max(1, cells.shape[1]))
        fields = {"value": from_numpy(cells[parents, positions]), "position": from_numpy(positions)}
        return Fields(
            {name: as_wanted(fields[name], kind) for name, kind in self._wanted.items()},
            len(lengths),
            np.bincount(parents, minlength=len(lengths)),
        )


def _tokenise(block: bytes, delimiter: str, kind: pa.DataType) -> tuple[pa.Array, Values]:
    """All values, and how many each line that is not blank has. Arrow parses them as a column, one to a line."""
    mark = delimiter.encode()
    if not mark.isspace() and (
        block.startswith(mark) or any(before + mark in block for before in (mark, b"\n", b"\r"))
    ):
        raise ValueError("it has an empty cell")
    data = np.frombuffer(block, np.uint8)
    line_end = (data == ord("\n")) | (data == ord("\r"))
    gap = line_end | (data == ord(" ")) | (data == ord("\t")) | (data == ord(delimiter))
    if gap.all():
        return pa.nulls(0, kind), np.zeros(0, np.int64)
    begins = ~gap
    begins[1:] &= gap[:-1]
    lengths = np.add.reduceat(begins, np.concatenate([[0], np.flatnonzero(line_end)]), dtype=np.int32)
    column = data * ~gap
    column += gap.view(np.uint8) * np.uint8(ord("\n"))
    try:
        table = csv.read_csv(
            pa.BufferReader(pa.py_buffer(column)),
            csv.ReadOptions(column_names=["value"], use_threads=False, block_size=len(block) + 1),
            csv.ParseOptions(delimiter=" ", quote_char=False),
            csv.ConvertOptions(column_types={"value": kind}, null_values=[]),
            memory_pool=POOL,
        )
    except pa.ArrowInvalid as error:
        raise ValueError(f"each value should be {kind}: {str(error).rpartition(': ')[2]}") from None
    return whole(table["value"]), lengths[lengths > 0].astype(np.int64)
