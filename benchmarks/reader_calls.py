"""One timed read, in a process of its own. Arguments: FOLDER FILE LIBRARY. Prints the seconds and the rows."""

import ast
import sys
import tarfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import duckdb
import numpy as np
import pandas  # noqa: F401 (pyarrow imports it on first use, which must not be timed)
import polars as pl
import pyarrow as pa
import pyarrow.json
import pyarrow.parquet
from pyarrow import csv
from python_calamine import load_workbook
from reader_inputs import NAMES, TABLES, card

from recdata.cards import Card
from recdata.fetch import LocalFile
from recdata.fetch.files import hops_of
from recdata.parallel import default_threads
from recdata.read import TableReader

Call = Callable[[Path], object]
NUMBERS = dict(zip(NAMES, [pa.int32(), pa.int32(), pa.float32(), pa.int64()], strict=True))
TEXTS = NUMBERS | {"user_id": pa.string(), "item_id": pa.string()}
SQL_TYPES = {pa.int32(): "int", pa.int64(): "bigint", pa.float32(): "float", pa.string(): "varchar"}


def polars_schema(types: dict) -> pl.Schema:
    return pl.from_arrow(pa.schema(types).empty_table()).schema


def duck(function: str, types: dict, options: str = "") -> Call:
    columns = {name: SQL_TYPES[kind] for name, kind in types.items()}
    return lambda path: duckdb.sql(f"from {function}('{path}', columns={columns}{options})").to_arrow_table()


def arrow_csv(types: dict, delimiter: str = ",", opener: Call = str, **read: object) -> Call:
    convert = csv.ConvertOptions(column_types=types, include_columns=list(types))
    return lambda path: csv.read_csv(
        opener(path), csv.ReadOptions(**read), csv.ParseOptions(delimiter=delimiter), convert
    )


def polars_csv(types: dict, opener: Call = str, **options: object) -> Call:
    return lambda path: pl.read_csv(opener(path), schema=polars_schema(types), **options)


def plain_csv(types: dict, delimiter: str = ",") -> dict[str, Call]:
    return {
        "pyarrow": arrow_csv(types, delimiter),
        "Polars": polars_csv(types, separator=delimiter),
        "DuckDB": duck("read_csv", types, f", delim='{delimiter}', header=true"),
    }


def packed(opener: Call) -> dict[str, Call]:
    return {
        "pyarrow": arrow_csv(NUMBERS, opener=opener),
        "Polars": polars_csv(NUMBERS, lambda path: opener(path).read()),
    }


def first_in_tar(path: Path) -> object:
    archive = tarfile.open(path)  # noqa: SIM115
    return archive.extractfile(archive.next())


def arrow_json(path: Path) -> pa.Table:
    options = pa.json.ParseOptions(explicit_schema=pa.schema(TEXTS), unexpected_field_behavior="ignore")
    return pa.json.read_json(path, parse_options=options)


def literals(path: Path) -> list:
    with path.open(encoding="utf-8") as lines:
        return [tuple(map(ast.literal_eval(line).get, NAMES)) for line in lines]


def polars_lists(path: Path) -> pl.DataFrame:
    tokens = pl.col("line").str.split(" ").cast(pl.List(pl.Int32))
    lines = pl.scan_csv(path, has_header=False, schema={"line": pl.String})
    return lines.select(user=tokens.list.first(), item=tokens.list.slice(1)).explode("item").collect()


def polars_impressions(path: Path) -> pl.DataFrame:
    rows = pl.scan_csv(path, has_header=False, separator="\t", new_columns=["user", "history", "shown"])
    rows = rows.select("user", pl.col("shown").str.split(" ")).explode("shown")
    rows = rows.with_columns(pl.col("shown").str.split_exact("-", 1).struct.rename_fields(["item", "label"]))
    return rows.unnest("shown").with_columns(pl.col("label").cast(pl.Int32)).collect()


def matrix_cells(cells: np.ndarray) -> np.ndarray:
    return cells[np.nonzero(cells)]


def sheet_cells(path: Path) -> np.ndarray:
    return matrix_cells(np.array(load_workbook(path).get_sheet_by_index(0).to_python()))


JSON = {
    "pyarrow": arrow_json,
    "Polars": lambda path: pl.read_ndjson(path, schema=polars_schema(TEXTS)),
    "DuckDB": duck("read_ndjson", TEXTS),
}
CELLS = {f"c{place}": pa.float32() for place in range(300)}
GAPPED = ["user_id", "a", "item_id", "b", "rating", "c", "timestamp"]
LIBRARIES: dict[str, dict[str, Call]] = {
    "numbers.csv": plain_csv(NUMBERS),
    "quoted.csv": plain_csv(TEXTS, ";"),
    "latin-1.tsv": {
        "pyarrow": arrow_csv(TEXTS, "\t", encoding="latin-1"),
        "Polars": polars_csv(TEXTS, separator="\t", encoding="latin-1"),
        "DuckDB": duck("read_csv", TEXTS, ", delim='\t', header=true, encoding='latin-1'"),
    },
    "colons.dat": {
        "pyarrow": arrow_csv(NUMBERS, ":", column_names=GAPPED),
        "DuckDB": duck("read_csv", NUMBERS, ", delim='::', header=false"),
    },
    "numbers.csv.gz": plain_csv(NUMBERS),
    "numbers.zip/numbers.csv": packed(lambda path: zipfile.ZipFile(path).open("numbers.csv")),  # noqa: SIM115
    "numbers.tar.gz/numbers.csv": packed(first_in_tar),
    "numbers.parquet": {
        "pyarrow": lambda path: pa.parquet.ParquetFile(path).read(),
        "Polars": pl.read_parquet,
        "DuckDB": lambda path: duckdb.read_parquet(str(path)).to_arrow_table(),
    },
    "short.jsonl": JSON,
    "reviews.jsonl": JSON,
    "reviews.jsonl.gz": JSON,
    "reviews.literals": {"ast": literals},
    "lists.txt": {"Polars": polars_lists, "NumPy": lambda path: np.fromstring(path.read_bytes(), np.int32, sep=" ")},
    "matrix.txt": {
        "NumPy": lambda path: matrix_cells(np.loadtxt(path, np.float32)),
        "Polars": lambda path: matrix_cells(polars_csv(CELLS, separator=" ", has_header=False)(path).to_numpy()),
        "pyarrow": lambda path: matrix_cells(
            arrow_csv(CELLS, " ", column_names=list(CELLS))(path).to_pandas().to_numpy()
        ),
    },
    "matrix.xlsx": {"calamine": sheet_cells},
    "impressions.tsv": {"Polars": polars_impressions},
}


def ours(file: str) -> Call:
    reader = TableReader(Card.model_validate(card(file, TABLES[file])), "interactions", default_threads())
    return lambda path: pa.Table.from_batches(list(reader.read(LocalFile(path, hops_of(file)))))


if __name__ == "__main__":
    folder, file, library = sys.argv[1:]
    if library == "--libraries":
        print(*LIBRARIES[file])
        sys.exit()
    duckdb.sql("set enable_progress_bar = false")
    call = ours(file) if library == "recdata" else LIBRARIES[file][library]
    started = time.perf_counter()
    rows = call(Path(folder) / file.partition("/")[0])
    print(time.perf_counter() - started, len(rows))
