"""Text files: UTF-8 with LF endings, formatted block by block on threads."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import yaml

from recdata.cards.tables import ITEM, USER
from recdata.folder import Dataset
from recdata.folder.histories import BLOCK_ROWS
from recdata.folder.indexed import Indexed
from recdata.parallel import ordered_map
from recdata.progress import log
from recdata.table.arrays import from_numpy, from_range, to_numpy
from recdata.table.groups import by_group, in_blocks, offsets_of

Block = TypeVar("Block")


@contextmanager
def new_file(path: Path, header: str) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(f"{header}\n".encode() if header else b"")
        yield file


def write_blocks(
    path: Path, render: Callable[[Block], pa.Buffer], blocks: Iterable[Block], threads: int, header: str = ""
) -> None:
    with new_file(path, header) as file:
        file.writelines(ordered_map(render, blocks, threads))


def as_lines(rows: pa.RecordBatch, delimiter: str, *, quoted: bool) -> pa.Buffer:
    """`quoted` puts all text in quotes. Without it, text that needs them is an error."""
    sink = pa.BufferOutputStream()
    if not quoted:
        rows = pa.record_batch(list(map(_floats_as_text, rows.columns)), rows.column_names)
    options = pyarrow.csv.WriteOptions(
        include_header=False, batch_size=1 << 13, delimiter=delimiter, quoting_style="needed" if quoted else "none"
    )
    pyarrow.csv.write_csv(rows, sink, options)
    return sink.getvalue()


def _floats_as_text(column: pa.Array) -> pa.Array:
    """Formatting a float is slow, and ratings take few values."""
    if not pa.types.is_floating(column.type):
        return column
    encoded = column.dictionary_encode()
    return encoded.dictionary.cast(pa.string()).take(encoded.indices)


def write_table(path: Path, table: pa.Table, delimiter: str, threads: int, *, header: bool = False) -> None:
    names = delimiter.join(table.column_names) if header else ""
    render = partial(as_lines, delimiter=delimiter, quoted=any(map(pa.types.is_string, table.schema.types)))
    write_blocks(path, render, table.to_batches(BLOCK_ROWS), threads, names)


def write_lists(path: Path, data: Indexed, part: str, delimiter: str, brackets: tuple[str, str] = ("", "")) -> None:
    """One line for each user who has rows in the part: the user in `brackets`, then the items."""
    items = data.positions(part, ITEM).take(by_group(data.positions(part, USER)))
    degrees = data.degrees(part)
    users = np.flatnonzero(degrees)
    offsets = offsets_of(degrees[users])

    def render(block: tuple[int, int]) -> pa.Buffer:
        ends = offsets[block[0] : block[1] + 1]
        words = from_numpy(items[ends[0] : ends[-1]]).cast(pa.string())
        lists = pc.binary_join(pa.LargeListArray.from_arrays(from_numpy(ends - ends[0]), words), delimiter)
        names = from_numpy(users[slice(*block)]).cast(pa.string())
        lines = pc.binary_join_element_wise(brackets[0], names, brackets[1] + delimiter, lists, "\n", "")
        return lines.buffers()[2][: int(to_numpy(pc.binary_length(lines)).sum())]

    write_blocks(path, render, in_blocks(offsets, BLOCK_ROWS), data.threads)


def write_id_maps(folder: Path, data: Indexed, first: int = 0) -> None:
    """user_map.csv and item_map.csv. CSV, because a publisher's id may hold any character."""
    for key, vocabulary in data.ids.items():
        table = pa.table({"index": from_range(first, len(vocabulary)), key: vocabulary.ids})
        write_table(folder / f"{key.removesuffix('_id')}_map.csv", table, ",", data.threads, header=True)


def write_negatives(folder: Path, dataset: Dataset, first: int) -> None:
    """As indices, for a tool that cannot be given any."""
    data = Indexed(dataset)
    for name in data.negatives.values():
        table = pa.table({key: from_numpy(data.positions(name, key) + first) for key in (USER, ITEM)})
        write_table(folder / f"{name}.tsv", table, "\t", data.threads, header=True)
    if data.negatives:
        log.warning(
            "This tool draws negatives of its own. To use the split's, read test-negatives.tsv in your evaluation"
        )


def write_config(folder: Path, config: Mapping[str, Any]) -> None:
    (folder / "config.yaml").write_bytes(yaml.safe_dump(config, sort_keys=False).encode())
