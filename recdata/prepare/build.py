"""Filling an empty folder from verified files."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event

import numpy as np
import pyarrow as pa

from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, USER
from recdata.errors import IntegrityError
from recdata.fetch import Files
from recdata.folder.croissant import croissant_record
from recdata.folder.finishing import finish_folder
from recdata.folder.manifest import FileEntry, Manifest
from recdata.folder.parquet import write_parquet
from recdata.metadata.nodes import CROISSANT, record_text
from recdata.prepare.plan import Plan
from recdata.prepare.steps import Outcome, apply_recipe
from recdata.read import CardReader
from recdata.read.tables import room_in
from recdata.recipes import Recipe
from recdata.settings import Settings
from recdata.splits import audit, audit_folds
from recdata.storage.digests import DigestCache
from recdata.table import Interactions
from recdata.table.arrays import Mask, from_numpy
from recdata.table.fingerprint import fingerprint, part_sums
from recdata.version import __version__

Batches = Callable[[], Iterable[pa.RecordBatch]]


def build_folder(folder: Path, plan: Plan, files: Files, settings: Settings) -> Manifest:
    card, recipe, room = plan.card, plan.recipe, room_in(settings)
    threads, digests = room.threads(settings.threads), DigestCache(settings.cache)
    reader = CardReader(card, files, threads)
    table = reader.interactions(recipe.split, room)
    outcome = apply_recipe(table, recipe, reader)
    rows = {name: int(np.count_nonzero(mask)) for name, mask in outcome.parts.items()}
    abandoned = Event()  # so that Ctrl-C, or an error, does not wait for the other files

    def write(name: str, batches: Batches) -> FileEntry:
        wanted = takewhile(lambda _: not abandoned.is_set(), batches())
        return write_parquet(folder / f"{name}.parquet", wanted, digests, rows.get(name, 0))

    # One thread writes a Parquet file, so from here on the threads share out jobs, the largest first.
    for each in (table, *outcome.negatives.values()):
        each.threads = max(1, threads - 1)
    pool = ThreadPoolExecutor(threads)
    try:
        (name, batches), *others = _tables(plan, table, outcome, reader).items()
        written = {name: pool.submit(write, name, batches)}
        sums, findings = pool.submit(_sums, table, outcome), pool.submit(_audit, table, outcome.parts, recipe)
        written |= {name: pool.submit(write, name, batches) for name, batches in others}
        entries = {f"{name}.parquet": entry.result() for name, entry in written.items()}
        identity = fingerprint(table.columns, sums.result())
        audited = findings.result()
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)
    if plan.expected_fingerprint not in (None, identity):
        raise IntegrityError(
            f"Under {recipe.protocol}, {card.ref} must have the fingerprint {plan.expected_fingerprint}, but these "
            f"files give {identity}. They are not the card's data. Give the original to --from."
        )

    manifest = Manifest(
        recdata_version=__version__,
        name=card.name,
        card_version=card.version,
        fingerprint=identity,
        confirmed=plan.expected_fingerprint is not None,
        part_fingerprints={name: fingerprint(table.columns, {name: part}) for name, part in sums.result().items()},
        recipe=recipe,
        users=table.distinct(USER),
        items=table.distinct(ITEM),
        rows=rows,
        steps=tuple(outcome.steps),
        dropped=reader.dropped,
        audit=audited,
        sources=tuple(files.checks.values()),
        license=plan.terms,
        citation=plan.citation,
        files=entries,
    )
    (folder / CROISSANT).write_bytes(record_text(croissant_record(card, manifest)).encode())
    return finish_folder(folder, manifest, digests)


def _tables(plan: Plan, table: Interactions, outcome: Outcome, reader: CardReader) -> dict[str, Batches]:
    tables: dict[str, Batches] = {name: partial(_decoded, table, mask) for name, mask in outcome.parts.items()}
    tables |= {name: partial(_decoded, negatives) for name, negatives in outcome.negatives.items()}
    for name, key in (("users", USER), ("items", ITEM)):
        if key in table.ids:
            tables[name] = partial(
                _describe, table, key, [side for side, spec in plan.tables.items() if spec.key == key], reader
            )
    own_files = (name for name, spec in plan.tables.items() if name != INTERACTIONS and not spec.key)
    return tables | {name: partial(reader.stream, name) for name in own_files if name not in tables}


def _decoded(table: Interactions, mask: Mask | None = None) -> Iterable[pa.RecordBatch]:
    return (table.decode(batch.rows if mask is None else batch.where(mask)) for batch in table)


def _describe(table: Interactions, key: str, sides: list[str], reader: CardReader) -> Iterable[pa.RecordBatch]:
    """The ids that have rows, in ascending order, each with its side features or nulls."""
    ids = table.ids[key].ids.filter(from_numpy(table.degrees(key) > 0)).sort()
    columns = {key: ids}
    for side in sides:
        rows = reader.features(side, ids)
        columns |= {name: rows[name] for name in rows.column_names}
    return list(pa.Table.from_arrays(list(columns.values()), names=list(columns)).to_batches())


def _sums(table: Interactions, outcome: Outcome) -> dict[str, tuple[int, int]]:
    sums = part_sums(table, outcome.parts)
    for name, negatives in outcome.negatives.items():
        sums |= part_sums(negatives, {name: np.ones(len(negatives), np.bool_)})
    return sums


def _audit(table: Interactions, parts: dict[str, Mask], recipe: Recipe) -> dict[str, int | float]:
    pairs_repeat = recipe.repeats == "keep"
    if recipe.has_all_folds:
        return audit_folds(table, parts, valid=recipe.valid, pairs_repeat=pairs_repeat)
    return audit(table, parts, pairs_repeat=pairs_repeat, by_time=recipe.split == "temporal" or recipe.is_frozen)
