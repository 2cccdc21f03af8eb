"""Judging a user's run: a table with the publisher's ids and a score."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.cards.tables import ITEM, USER
from recdata.errors import DataError
from recdata.evaluation.conditions import IMPRESSION
from recdata.evaluation.listed import judge_listed
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranking import RankingJudge
from recdata.evaluation.rowwise import RowJudge
from recdata.evaluation.split import Split
from recdata.folder.indexed import SIDES, UNKNOWN
from recdata.parallel import ordered_map
from recdata.read.loose.roles import RANK, SCORE
from recdata.table.arrays import Values, to_numpy, whole

FOLD = "fold"
_USE_IDS = "Write the publisher's ids, as in train.parquet, or give --indices-from for an export's indices."


def judge_run(judge: RankingJudge | RowJudge, run: pa.Table, metrics: Sequence[Metric]) -> Outcome:
    if not run.num_rows:
        raise DataError("It holds no rows.")
    if isinstance(judge, RowJudge):
        return _judge_rows(judge, run, metrics)
    split = judge.split
    ids = {key: split.ids(key) for key in (USER, ITEM)}
    users, items = ordered_map(lambda key: _codes(_column(run, key), ids[key]), ids, split.threads)
    for key, codes, known in ((USER, users, split.shape[0]), (ITEM, items, split.shape[1])):
        if codes.min() >= known:
            raise DataError(
                f"No {key} in it is one of {split.dataset.name}'s: it has {run[key][0].as_py()!r}, and they are like "
                f"{split.ids(key)[0].as_py()!r}. {_USE_IDS}"
            )
    if users.max() >= split.shape[0] or items.max() >= split.shape[1]:
        for first in (first for first in (0, 1) if all(_are_indices(run, split, key, first) for key in SIDES)):
            raise DataError(f"Some of its ids are unknown, and all would fit as indices from {first}. {_USE_IDS}")
    users = np.where(users < split.shape[0], users, UNKNOWN)
    return judge_listed(judge, users, items, _scores(run, may_rank=True), metrics)


def with_publishers_ids(run: pa.Table, split: Split, first: int) -> pa.Table:
    """In place of indices that count from `first`."""
    for key in (key for key in split.keys if key in run.column_names):
        if not _are_indices(run, split, key, first):
            last = len(split.ids(key)) + first - 1
            raise DataError(f"With --indices-from {first}, each {key} must be a whole number from {first} to {last}.")
        ids = split.ids_at(to_numpy(whole(run[key].cast(pa.int64()))) - first, key)
        run = run.set_column(run.column_names.index(key), key, ids)
    return run


def rows_of_fold(run: pa.Table, fold: int | None, chosen: int | None) -> pa.Table:
    """`fold` is the round of a split with all folds, and `chosen` the one fold that a split is."""
    if FOLD not in run.column_names:
        if fold is not None:
            raise DataError("This split has folds, and a run is of one. Say which with --fold, or add a column `fold`.")
        return run
    try:
        folds = _column(run, FOLD).cast(pa.int64())
    except pa.ArrowException:
        raise DataError("Its column `fold` must hold whole numbers, from 0.") from None
    if (number := chosen if fold is None else fold) is None:
        if len(folds.unique()) > 1:
            raise DataError("It holds several folds, and this split has none. Give the split that it was made on.")
        return run
    if not (rows := run.filter(pc.equal(folds, number))).num_rows:
        raise DataError(f"It has no rows of fold {number}. Folds count from 0, and --fold picks one.")
    return rows


def _are_indices(run: pa.Table, split: Split, key: str, first: int) -> bool:
    try:
        numbers = to_numpy(whole(_column(run, key).cast(pa.int64())))
    except pa.ArrowException:
        return False
    return bool(((numbers >= first) & (numbers < len(split.ids(key)) + first)).all())


def _judge_rows(judge: RowJudge, run: pa.Table, metrics: Sequence[Metric]) -> Outcome:
    """Rows are matched by their ids, or else by their order."""
    rows, ranks = judge.split.table(judge.part), judge.split.conditions.task == "news"
    scores = _scores(run, may_rank=ranks)
    keys = [key for key in (IMPRESSION, USER, ITEM) if key in rows.column_names and key in run.column_names]
    wanted, given = np.zeros(len(rows), np.int64), np.zeros(len(run), np.int64)
    for key in keys:
        ids = whole(rows[key]).unique()
        own = np.append(_codes(rows[key], ids), _codes(_column(run, key), ids))
        _, joint = np.unique(np.append(wanted, given) << 32 | own, return_inverse=True)
        wanted, given = joint[: len(rows)], joint[len(rows) :]
    if np.array_equal(wanted, given):
        return judge.judge(scores, metrics)
    if ITEM not in keys or len(keys) < 2:
        raise DataError(
            f"Its {len(run):,} rows do not match the {len(rows):,} of {judge.part}. Give a score for each, in order."
        )
    found = np.full(max(wanted.max(), given.max()) + 1, np.nan)
    found[given] = scores
    if (found[given] != scores).any():
        raise DataError(f"Rows with the same {', '.join(keys)} differ in score. Give {judge.part}'s rows in order.")
    absent = np.isnan(found[wanted])
    if (lacking := absent & judge.kept).any() and (absent.all() or not ranks):
        example = rows.select(keys).slice(int(lacking.argmax()), 1).to_pylist()[0]
        raise DataError(
            f"It has no score for {lacking.sum():,} rows of {judge.part}, such as {example}. Score them all."
        )
    findings = {"unscored_candidates": int(lacking.sum()), "other_items": int((~np.isin(given, wanted)).sum())}
    return replace(judge.judge(np.where(absent, -np.inf, found[wanted]), metrics), findings=findings)


def _column(run: pa.Table, name: str) -> pa.ChunkedArray:
    if run[name].null_count:
        raise DataError(f"Its row {pc.index(run[name].is_null(), True).as_py() + 1:,} has no {name}.")
    return run[name]


def _scores(run: pa.Table, *, may_rank: bool) -> Values:
    name = SCORE if SCORE in run.column_names else RANK
    if name == RANK and not may_rank:
        raise DataError("It has ranks, and these metrics need a predicted value. Say which column is the --score.")
    try:
        values = to_numpy(whole(_column(run, name).cast(pa.float64(), safe=False)))
    except pa.ArrowException as error:
        raise DataError(f"Its {name} must be a number: {error}.") from None
    if np.isnan(values).any():
        raise DataError(f"Its row {np.isnan(values).argmax() + 1:,} has the {name} NaN, which cannot be judged fairly.")
    return -values if name == RANK else values


def _codes(column: pa.ChunkedArray, ids: pa.Array) -> Values:
    """Each id's position among `ids`, and for others a number of its own past those. 42, "42" and 42.0 are one id."""
    try:
        column = column.cast(column.type.value_type) if pa.types.is_dictionary(column.type) else column
        chunks = column.dictionary_encode().chunks
        distinct = chunks[-1].dictionary
        texts = (distinct.cast(pa.int64()) if pa.types.is_floating(distinct.type) else distinct).cast(pa.string())
    except pa.ArrowException:
        raise DataError(f"Ids must be text or whole numbers, and some are {column.type}.") from None
    if pa.types.is_integer(ids.type):
        texts = pc.replace_substring_regex(texts, r"^\s*0*(\d+)(\.0*)?\s*$", r"\1")
    known = pc.index_in(texts, ids.cast(pa.string()))
    codes = np.where(to_numpy(known.is_valid()), to_numpy(known), len(ids) + np.arange(len(texts), dtype=np.int32))
    return np.concatenate([codes.take(to_numpy(chunk.indices)) for chunk in chunks])
