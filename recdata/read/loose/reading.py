"""Reading by a proposal until it holds for every row."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
from pydantic import ValidationError

from recdata.cards import Card
from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, TIME, USER
from recdata.errors import DataError, UsageError, list_problems
from recdata.fetch import LocalFile
from recdata.progress import log
from recdata.read.fields import BadRowError
from recdata.read.loose.choices import Choices
from recdata.read.loose.proposal import Proposal, propose
from recdata.read.loose.sample import Sample
from recdata.read.reader import TableReader
from recdata.settings import load_settings

Result = TypeVar("Result")
Draft = TypeVar("Draft")


def read_loose(
    path: str | os.PathLike[str],
    required: Sequence[str] = (USER, ITEM),
    optional: Sequence[str] = (),
    *,
    choices: Choices | None = None,
    text_ids: bool = False,
    threads: int | None = None,
) -> pa.Table:
    """A user's table, in any form that `add` takes, with a column for each role that it has.

    The roles are user_id, item_id, rating, timestamp, score and rank. Ids are integers only where none would change,
    and with `text_ids` never. A missing id or time is an error; a missing score or rank is null.
    """
    file, threads = existing(Path(path)), threads or load_settings().threads
    sample = Sample(file, choices or Choices())
    roles = dict.fromkeys(optional, False) | dict.fromkeys(required, True)

    def draft() -> Proposal:
        proposal = propose(sample, dict(sorted(roles.items(), key=lambda role: not role[1])))
        for name in (USER, ITEM) if text_ids else ():
            proposal.read_as_text(name)
        return proposal

    def read(proposal: Proposal) -> pa.Table:
        rows = read_table(file, proposal.table(), threads)
        refuse_rival_times(proposal, [file], threads)
        if proposal.fields != list(proposal.columns):
            log.info("%s: %s", file, ", ".join(map(" is ".join, zip(proposal.columns, proposal.fields, strict=True))))
        return rows

    return settle(draft, Proposal.table, read, lambda file: sample)


def existing(path: Path) -> LocalFile:
    if not path.is_file():
        raise UsageError(f"{path}: there is no such file.")
    return LocalFile(path, (path.name,))


def settle(
    draft: Callable[[], Draft],
    reading: Callable[[Draft], object],
    read: Callable[[Draft], Result],
    sample_of: Callable[[LocalFile], Sample],
) -> Result:
    """A row that breaks the draft joins its sample. If that leads to no new reading, the fault is the row's."""
    tried: list[object] = []
    current = draft()
    while True:
        tried.append(reading(current))
        try:
            return read(current)
        except BadRowError as error:
            sample_of(error.file).learn(error.row)
            if reading(current := draft()) in tried:
                raise


def read_table(file: LocalFile, table: Mapping[str, Any], threads: int) -> pa.Table:
    """Through a card made on the spot, so that faults are found and reported as in any other file."""
    rows = pa.Table.from_batches(list(_batches([file], table, threads)))
    if not rows.num_rows:
        raise DataError(f"{file} holds no rows.")
    return rows


def refuse_rival_times(proposal: Proposal, files: Collection[LocalFile], threads: int) -> None:
    """Raise if another reading also fits every row, and gives other times."""

    def times(spec: Mapping[str, Any]) -> pa.ChunkedArray:
        table = proposal.table() | {"columns": {TIME: spec}, "drop": ["missing-time"]}
        return pa.chunked_array([batch[TIME] for batch in _batches(files, table, threads)])

    for rival in proposal.rival_times:
        try:
            same = times(rival).equals(times(chosen := proposal.columns[TIME]))
        except BadRowError:
            continue
        if not same:
            example = next(filter(None, proposal.sample.values(rival["field"])))
            raise DataError(
                f"{proposal.sample.file}: every time in {rival['field']}, such as {example!r}, fits both "
                f"{chosen['pattern']!r} and {rival['pattern']!r}. Say which with --time-format day-first, "
                "--time-format month-first, or the pattern."
            )


def checked_card(document: Mapping[str, Any]) -> Card:
    try:
        return Card.model_validate(document)
    except ValidationError as error:
        raise UsageError(f"That makes no valid card: {list_problems(error)}.") from None


def _batches(files: Iterable[LocalFile], table: Mapping[str, Any], threads: int) -> Iterator[pa.RecordBatch]:
    about = {"schema_version": 1, "name": "loose", "description": "", "feedback": "impressions", "sources": {"a": {}}}
    reader = TableReader(
        checked_card(about | {"tables": {INTERACTIONS: {"file": "a", **table}}}), INTERACTIONS, threads
    )
    for file in files:
        yield from reader.read(file)
