"""Seeded files in each format, and the table of a card that reads each."""

import gzip
import json
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

ROWS, BLOCK = 10_000_000, 100_000
NAMES = ["user_id", "item_id", "rating", "timestamp"]
NUMBERS = {"user_id": {"type": "int32"}, "item_id": {"type": "int32"}, "rating": {"type": "float32"}}
NUMBERS["timestamp"] = {"type": "timestamp", "unit": "s"}
TEXTS = NUMBERS | {"user_id": {}, "item_id": {}}
CELLS = {
    "user_id": {"type": "int32", "field": "@row"},
    "item_id": {"type": "int32", "field": "position"},
    "rating": {"type": "float32", "field": "value"},
}
WORDS = ["quite", "good", "it's", "broke", "after", "a", "week", "and", "the", "price", "was", "fine", "café"]

TABLES = {
    "numbers.csv": {"columns": NUMBERS},
    "quoted.csv": {"columns": TEXTS, "layout": {"delimiter": ";"}},
    "latin-1.tsv": {"columns": TEXTS, "layout": {"delimiter": "\t", "quote": False, "encoding": "latin-1"}},
    "colons.dat": {"columns": NUMBERS, "layout": {"delimiter": "::", "quote": False, "fields": NAMES}},
    "numbers.csv.gz": {"columns": NUMBERS},
    "numbers.zip/numbers.csv": {"columns": NUMBERS},
    "numbers.tar.gz/numbers.csv": {"columns": NUMBERS},
    "numbers.parquet": {"columns": NUMBERS, "layout": {"format": "parquet"}},
    "short.jsonl": {"columns": TEXTS, "layout": {"format": "json-lines"}},
    "reviews.jsonl": {"columns": TEXTS, "layout": {"format": "json-lines"}},
    "reviews.jsonl.gz": {"columns": TEXTS, "layout": {"format": "json-lines"}},
    "reviews.literals": {"columns": TEXTS, "layout": {"format": "python-literals"}},
    "lists.txt": {
        "columns": {"user_id": {"type": "int32", "field": "key"}, "item_id": {"type": "int32", "field": "value"}},
        "layout": {"format": "lists"},
    },
    "matrix.txt": {"columns": CELLS, "layout": {"format": "matrix", "width": 300}},
    "matrix.xlsx": {"columns": CELLS, "layout": {"format": "matrix", "delimiter": ",", "width": 100}},
    "impressions.tsv": {
        "columns": {
            "user_id": {"field": "user"},
            "item_id": {"field": "shown"},
            "label": {"type": "int32", "field": "shown.label"},
        },
        "layout": {
            "delimiter": "\t",
            "quote": False,
            "fields": ["user", "history", "shown"],
            "each": {"field": "shown", "label": "-"},
        },
    },
}


def row_blocks(count: int) -> Iterator[list[tuple[int, int, float, int]]]:
    rng = np.random.default_rng(0)
    for _ in range(count // BLOCK):
        limits = [(1, 500_000), (1, 50_000), (1, 11), (10**9, 2 * 10**9)]
        users, items, halves, times = (rng.integers(*limit, BLOCK).tolist() for limit in limits)
        yield list(zip(users, items, [half / 2 for half in halves], times, strict=True))


def delimited(line: str, header: str = "") -> Iterator[str]:
    yield header
    for rows in row_blocks(ROWS):
        yield "".join(line % row for row in rows)


def records(count: int, words: int, write=json.dumps) -> Iterator[str]:
    rng = np.random.default_rng(1)
    texts = [" ".join(rng.choice(WORDS, rng.integers(2 * words))) for _ in range(1000)] if words else []
    for rows in row_blocks(count):
        for user, item, rating, time in rows:
            record = {"user_id": f"AE{user:026X}", "item_id": f"B{item:09d}", "rating": rating, "timestamp": time}
            yield write(record | ({"text": texts[time % 1000], "images": [], "verified": True} if words else {})) + "\n"


def per_user(length: int) -> Iterator[tuple[int, list[int]]]:
    rng = np.random.default_rng(2)
    for user in range(ROWS // length):
        yield user, rng.integers(1, 50_000, rng.integers(1, 2 * length)).tolist()


def matrix() -> Iterator[str]:
    rng = np.random.default_rng(3)
    for _ in range(ROWS // 30):  # a tenth of 300 cells are ratings
        yield " ".join(map(str, (rng.integers(1, 6, 300) * (rng.random(300) < 0.1)).tolist())) + "\n"


def impressions() -> Iterator[str]:
    for user, items in per_user(37):
        history, shown = (" ".join(f"N{item}{label}" for item in items) for label in ("", "-0"))
        yield f"U{user}\t{history}\t{shown}\n"


TEXT = {
    "numbers.csv": lambda: delimited("%d,%d,%.1f,%d\n", ",".join(NAMES) + "\n"),
    "quoted.csv": lambda: delimited('"%d";"%010d";"%.1f";"%d"\r\n', ";".join(NAMES) + "\r\n"),
    "latin-1.tsv": lambda: delimited("u%d\tcafé %d\t%.1f\t%d\n", "\t".join(NAMES) + "\n"),
    "colons.dat": lambda: delimited("%d::%d::%.1f::%d\n"),
    "short.jsonl": lambda: records(ROWS, 0),
    "reviews.jsonl": lambda: records(2_000_000, 70),
    "long-reviews.jsonl": lambda: records(2_000_000, 350),
    "reviews.literals": lambda: records(2_000_000, 70, repr),
    "lists.txt": lambda: (f"{user} {' '.join(map(str, items))}\n" for user, items in per_user(40)),
    "matrix.txt": matrix,
    "impressions.tsv": impressions,
}


def make(path: Path) -> None:
    if path.exists():
        return
    plain, partial = path.with_name(path.stem if path.stem in TEXT else "numbers.csv"), path.with_name("partial")
    if path.suffix in (".zip", ".gz"):
        make(plain)
    if path.name in TEXT:
        with partial.open("w", encoding="latin-1" if "latin" in path.name else "utf-8", newline="") as file:
            file.writelines(TEXT[path.name]())
    elif path.suffix == ".parquet":
        blocks = (pa.table(list(map(list, zip(*rows, strict=True))), NAMES) for rows in row_blocks(ROWS))
        types = pa.schema(zip(NAMES, [pa.int32(), pa.int32(), pa.float32(), pa.int64()], strict=True))
        pq.write_table(pa.concat_tables(blocks).cast(types), partial)
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for ratings in np.random.default_rng(4).integers(1, 6, (ROWS // 500, 100)).tolist():
            sheet.append(ratings)
        book.save(partial)
    elif path.suffix == ".zip":
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
            archive.write(plain, plain.name)
    elif path.name.endswith(".tar.gz"):
        with tarfile.open(partial, "w:gz", compresslevel=3) as archive:
            archive.add(plain, plain.name)
    else:
        with plain.open("rb") as source, gzip.open(partial, "wb", compresslevel=3) as target:
            shutil.copyfileobj(source, target)
    partial.rename(path)


def card(file: str, table: dict[str, object]) -> dict[str, object]:
    about = {
        "schema_version": 1,
        "name": "bench",
        "description": "Synthetic.",
        "feedback": "explicit",
        "license": "MIT",
    }
    return about | {"sources": {file.partition("/")[0]: {}}, "tables": {"interactions": {"file": file, **table}}}
