"""Auditing a split that recdata did not make."""

import os
from pathlib import Path

import pyarrow as pa

from recdata import splits
from recdata.cards.tables import ITEM, TIME, USER
from recdata.errors import DataError, UsageError
from recdata.read.fields import BadRowError
from recdata.read.loose import Choices, read_loose
from recdata.read.loose.reading import existing, read_table
from recdata.settings import load_settings
from recdata.splits.overall import consecutive_parts
from recdata.storage.paths import user_path
from recdata.table import Interactions

_LISTS = {"layout": {"format": "lists"}, "columns": {USER: {"field": "key"}, ITEM: {"field": "value"}}}


def audit(
    train: str | os.PathLike[str],
    test: str | os.PathLike[str],
    *,
    user: str | None = None,
    item: str | None = None,
    timestamp: str | None = None,
    time_format: str | None = None,
    lists: bool = False,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
) -> dict[str, int | float]:
    """Audit two files, in any form that `add` takes.

    A column is named by its header, or by its number from 1. With `lists`, each line is a user and then that user's
    items, as LightGCN has them. `delimiter`, `decimal`, `encoding` and `header` are as in `add`.
    """
    threads = load_settings().threads
    named = {role: name for role, name in {USER: user, ITEM: item, TIME: timestamp}.items() if name}
    choices = Choices(named, time_format, delimiter, decimal, encoding, header)
    if lists and choices != Choices(named, time_format):
        raise UsageError(
            "--lists reads UTF-8 lines of ids, and takes no --delimiter, --decimal, --encoding or --header."
        )

    def read(path: Path) -> pa.Table:
        if lists:
            return read_table(existing(path), _LISTS, threads)
        try:
            return read_loose(path, optional=[TIME], choices=choices, text_ids=True, threads=threads)
        except BadRowError as error:
            hint = ". If each line is a user and their items, add --lists." * ("fields separated" in str(error))
            raise DataError(f"{error}{hint}") from None

    tables = {"train": read(user_path("audit", train)), "test": read(user_path("audit", test))}
    if tables["train"].column_names != tables["test"].column_names:
        raise DataError(f"Of {train} and {test}, only one has any times. Add --timestamp none to leave them out.")
    rows = pa.concat_tables(tables.values(), promote_options="permissive")  # the finer unit of time
    batches = [batch for batch in rows.to_batches() if batch.num_rows]
    parts = consecutive_parts({part: table.num_rows for part, table in tables.items()})
    return splits.audit(Interactions.from_batches(batches, threads), parts, pairs_repeat=True)
