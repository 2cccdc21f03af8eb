"""What may be wrong with a dataset's rows. A finding counts, and never quotes an id or an address."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.adding.results import Check, Finding, Report
from recdata.cards import Card
from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, RATING, TIME, USER
from recdata.errors import DataError
from recdata.fetch import Files
from recdata.read.loose import Choices
from recdata.read.loose.sample import Sample
from recdata.read.loose.values import EMAIL, NO_VALUE, has_emails
from recdata.table import Interactions
from recdata.table.arrays import Values, from_numpy, to_numpy
from recdata.table.pairs import count_repeats
from recdata.table.shelf import Shelf

_DROPPED: dict[str, tuple[Check, str]] = {
    "missing-id": ("missing-id", "Rows with no id"),
    "missing-time": ("missing-time", "Rows with no time"),
    "bad-rating": ("off-scale", "Rows with no rating on the scale"),
    "malformed": ("malformed", "Lines that cannot be read"),
    "repeated-id": ("repeated-id", "Rows that repeat an earlier row's id"),
}
_DAY = 86_400


def inspect(
    card: Card,
    table: Interactions,
    sides: Mapping[str, list[pa.RecordBatch]],
    dropped: Mapping[str, Mapping[str, int]],
    samples: Mapping[str, Sample],
) -> Report:
    """The fields that the card leaves out are judged by `samples` of the tables' files."""
    findings = [*_in_ids(table), *_in_times(table), *_in_ratings(table, has_scale=card.rating_scale is not None)]
    for name, spec in card.tables.items():
        for defect, count in dropped.get(name, {}).items():
            check, rows = _DROPPED[defect]
            findings.append(_finding(check, name, None, count, f"{rows}, which are dropped"))
        findings += _in_columns(name, table.batches if name == INTERACTIONS else sides[name])
        if spec.key:
            what = "Rows that repeat an earlier row's id, which are dropped"
            findings.append(_finding("repeated-id", name, None, repeated_ids(sides[name], spec.key), what))
            ids = _used_ids(table, spec.key)
            described = pc.is_in(ids, pa.chunked_array([batch[spec.key] for batch in sides[name]]))
            what = f"{str(spec.describes).capitalize()} that have interactions and no row here"
            findings.append(_finding("absent-from-side-table", name, spec.key, described.false_count, what))
        if sample := samples.get(name):
            findings += _in_unread_fields(name, sample, spec.fields())
    return Report(
        name=card.name,
        version=card.version,
        interactions=len(table),
        users=table.distinct(USER),
        items=table.distinct(ITEM),
        findings=tuple(finding for finding in findings if finding.count),
    )


def repeated_ids(batches: list[pa.RecordBatch], key: str) -> int:
    ids = pa.chunked_array([batch[key] for batch in batches])
    return len(ids) - len(ids.unique())


def _finding(check: Check, table: str, column: str | None, count: int, what: str) -> Finding:
    place = ".".join(filter(None, (table, column)))
    return Finding(check=check, table=table, column=column, count=count, message=f"{place}: {what}: {count:,}")


def _used_ids(table: Interactions, key: str) -> pa.Array:
    return table.ids[key].ids.filter(from_numpy(table.degrees(key) > 0))


def _in_ids(table: Interactions) -> Iterator[Finding]:
    if len(table.ids) == 2:
        yield _finding("repeats", INTERACTIONS, None, count_repeats(table), "Rows that repeat a user-item pair")
    for key, vocabulary in table.ids.items():
        if pa.types.is_string(vocabulary.ids.type):
            hollow = pc.match_substring_regex(vocabulary.ids, f"^({NO_VALUE.pattern})$", ignore_case=True)
            rows = int(table.degrees(key)[to_numpy(hollow)].sum())
            yield _finding("missing-id", INTERACTIONS, key, rows, "Rows whose id is a word like NULL, kept as an id")
            yield _emails(INTERACTIONS, key, [vocabulary.ids])


def _in_times(table: Interactions) -> Iterator[Finding]:
    if TIME in table.columns:
        # Zero for no value, and seconds read as milliseconds, both land in 1970.
        low, high = (int(seconds) * table.ticks_per_second for seconds in (365 * _DAY, time.time() + _DAY))
        counts = table.map(lambda batch: _count_outside(batch[TIME], low, high))
        yield _finding("impossible-time", INTERACTIONS, TIME, sum(counts), "Times before 1971 or in the future")


def _in_ratings(table: Interactions, *, has_scale: bool) -> Iterator[Finding]:
    if RATING not in table.columns:
        return

    def known() -> Iterator[Values]:
        return (to_numpy(batch[RATING].drop_null()) for batch in table.batches)

    missing = len(table) - sum(map(len, known()))
    yield _finding("missing-rating", INTERACTIONS, RATING, missing, "Rows with no rating, which are kept")
    # With no scale stated, one shows where nearly all ratings lie within a usual one, and pile up at its top.
    for top in () if has_scale else (5, 10, 100):
        outside = sum(_count_outside(values, 0, top) for values in known())
        if not outside:
            return
        if 10 * outside <= len(table) and sum(np.count_nonzero(values == top) for values in known()) > outside:
            what = f"Ratings outside 0 to {top}, where the others are; --scale would drop them"
            yield _finding("off-scale", INTERACTIONS, RATING, outside, what)
            return


def _count_outside(values: Values, low: int, high: int) -> int:
    if not len(values) or (values.min() >= low and values.max() <= high):
        return 0
    return int(np.count_nonzero((values < low) | (values > high)))


def _in_columns(name: str, batches: list[pa.RecordBatch] | Shelf) -> Iterator[Finding]:
    """One batch at a time, as each of those on disk holds a file open."""
    rows = sum(map(len, batches))
    for column in batches[0].schema:
        is_list = pa.types.is_list(column.type)
        if rows > 1 and not is_list and _is_constant(batch[column.name] for batch in batches if len(batch)):
            yield _finding("constant", name, column.name, rows, "Rows, which all have the same value")
        if is_list or pa.types.is_string(column.type):
            chunks = (batch[column.name] for batch in batches)
            yield _emails(name, column.name, map(pc.list_flatten, chunks) if is_list else chunks)


def _is_constant(chunks: Iterator[pa.Array]) -> bool:
    seen: set[pa.Scalar | None] = set()
    for chunk in chunks:
        seen.update([None] * bool(chunk.null_count))
        seen.update(pc.min_max(chunk).values() if chunk.null_count < len(chunk) else ())
        if len(seen) > 1:
            return False
    return True


def _emails(table: str, column: str, chunks: Iterable[pa.Array]) -> Finding:
    count = sum(pc.match_substring_regex(chunk, EMAIL).true_count for chunk in chunks if _has_at_sign(chunk))
    return _finding("email", table, column, count, "Values that hold what looks like an e-mail address")


def _has_at_sign(texts: pa.Array) -> bool:
    return bool((np.frombuffer(texts.buffers()[2] or b"", np.uint8) == ord("@")).any())


def _in_unread_fields(table: str, sample: Sample, read: list[str]) -> Iterator[Finding]:
    for name in (name for name in sample.names if name and name not in read):
        values = sample.values(name)
        what = f"The card leaves it out, but its file holds e-mail addresses. In a sample of {len(values):,} rows"
        yield _finding("email-left-out", table, name, sum(has_emails([value]) for value in values), what)
        if sample.is_whole and len(values) > 1 and len(set(values)) == 1:
            yield _finding("constant", table, name, len(values), "Rows, which all have the same value (left out)")


def samples(card: Card, files: Files) -> dict[str, Sample]:
    """Of each table's first file, where its layout has named fields that the card may leave out."""
    found = {}
    for name, table in card.tables.items():
        if table.layout.format not in ("lists", "matrix"):
            with suppress(DataError):  # the reader has judged the file, and copes with more than a sample does
                found[name] = Sample(files.located[table.files()[0]], Choices(), table.layout)
    return found
