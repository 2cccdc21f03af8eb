"""RecBole's general models: atomic files and a config. Tokens are indices, as pandas would misread ids such as NA."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, RATING, TIME, USER
from recdata.errors import UsageError
from recdata.export.columns import fully_rated
from recdata.export.formats import LABEL
from recdata.export.text import write_config, write_id_maps, write_table
from recdata.folder import Dataset
from recdata.folder.histories import in_time_order
from recdata.folder.indexed import Indexed
from recdata.table.arrays import from_numpy, whole_seconds
from recdata.table.groups import spans

PARTS = ("train", "valid", "test")
_RANK = "order"
# By default RecBole takes every row as a positive, and samples negatives of its own.
_LABELLED = {
    "train_neg_sample_args": None,
    "eval_args": {"mode": "labeled"},
    "metrics": ["AUC", "LogLoss"],
    "valid_metric": "AUC",
}


def write(dataset: Dataset, folder: Path) -> None:
    data = Indexed(dataset)
    write_id_maps(folder, data)
    rated, ranked = fully_rated(data), INTERACTIONS in data.parts and data.order_column is not None
    labelled = LABEL in data.columns and not pa.types.is_string(dataset.table(data.parts[0])[LABEL].type)
    for part in data.parts:
        columns = data.pairs(part)
        if rated:
            columns[RATING] = dataset.table(part)[RATING]
        if labelled:
            columns[LABEL] = _labels(dataset, part)
        if TIME in data.columns:
            columns[TIME] = whole_seconds(dataset.table(part)[TIME])
        if ranked:
            columns[_RANK] = _ranks(data)
        table = pa.table({f"{name}:{'token' if name in (USER, ITEM) else 'float'}": columns[name] for name in columns})
        write_table(inter_file(folder, dataset, part), table, "\t", data.threads, header=True)
    if INTERACTIONS not in data.parts:
        for absent in set(PARTS) - set(data.parts):  # RecBole needs exactly three files
            write_table(inter_file(folder, dataset, absent), table.slice(0, 0), "\t", data.threads, header=True)
    own = ({"TIME_FIELD": _RANK} if ranked else {}) | (_LABELLED if labelled else {})
    write_config(folder, config(data, list(columns)) | own)


def inter_file(folder: Path, dataset: Dataset, part: str) -> Path:
    name = _name(dataset)
    return folder / name / (f"{name}.inter" if part == INTERACTIONS else f"{name}.{part}.inter")


def config(data: Indexed, fields: list[str]) -> dict[str, Any]:
    common = {"dataset": _name(data.dataset), "data_path": ".", "encoding": "utf-8", "load_col": {"inter": fields}}
    return common | ({} if INTERACTIONS in data.parts else {"benchmark_filename": list(PARTS)})


def _name(dataset: Dataset) -> str:
    # Under this one name RecBole ignores data_path, and loads the copy that it ships.
    return "ml-100k-recdata" if dataset.name == "ml-100k" else dataset.name


def _labels(dataset: Dataset, part: str) -> pa.ChunkedArray:
    labels = dataset.table(part)[LABEL]
    if labels.null_count:
        raise UsageError(
            f"Rows of {dataset.name}'s {part} have no label, which RecBole would invent. Use --format csv."
        )
    return labels.cast(pa.int8()) if pa.types.is_boolean(labels.type) else labels


def _ranks(data: Indexed) -> pa.Array:
    """Each row's place in its user's history. RecBole sorts by float32, which merges times a minute or two apart."""
    degrees, rows = data.degrees(INTERACTIONS), in_time_order(data, INTERACTIONS)
    ranks = np.empty(len(rows), np.int32)
    ranks[rows] = spans(0, degrees)
    return from_numpy(ranks)
