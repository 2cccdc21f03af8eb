"""Judging recommendations that come as rows of user, item and score."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from recdata.errors import DataError
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranking import RankingJudge
from recdata.folder.indexed import UNKNOWN
from recdata.parallel import ordered_map
from recdata.table.arrays import Mask, Values
from recdata.table.groups import by_group, in_blocks, offsets_of, packed, sorted_distinct

_TOO_MANY_FOR_LUCK = 100
_BLOCK_ROWS = 1 << 16


class _Tidied(NamedTuple):
    """Some whole lists, with only their candidates, each once and with its best score."""

    keys: Values
    """Of list and item, ascending."""
    scores: Values
    with_other_items: Values
    """The lists that held items of the dataset outside their sample."""
    counts: dict[str, int]


def judge_listed(
    judge: RankingJudge, users: Values, items: Values, scores: Values, metrics: Sequence[Metric]
) -> Outcome:
    """A user may be UNKNOWN, and an item past the last index. Such an item keeps its place, as a miss."""
    rows = judge.row_of_user[users]
    by_list = by_group(rows)[np.count_nonzero(rows == UNKNOWN) :]
    offsets = offsets_of(np.bincount(rows + 1, minlength=len(judge.users) + 1)[1:])
    needed = packed(judge.targets.rows, judge.targets.columns) if judge.sampled is None else judge.sampled

    def tidy(block: tuple[int, int]) -> _Tidied:
        own = by_list[offsets[block[0]] : offsets[block[1]]]
        return _tidied(judge, packed(rows.take(own), items.take(own)), scores.take(own))

    blocks = list(in_blocks(offsets, _BLOCK_ROWS)) or [(0, 0)]
    tidied = list(ordered_map(tidy, blocks, judge.split.threads))
    keys, scores = np.concatenate([each.keys for each in tidied]), np.concatenate([each.scores for each in tidied])
    absent = needed[~_among(needed, keys)]
    if np.isin(absent >> 32, np.concatenate([each.with_other_items for each in tidied])).any():
        raise DataError(
            "It scores other items than the split's candidates, and lacks some of those, which would inflate its "
            f"result. Score each user's items in {judge.part}.parquet and {judge.part}-negatives.parquet, or all items."
        )
    starts = np.unique(keys.searchsorted(np.arange(len(judge.users) + 1) << 32))[:-1]
    are_short = 2 * len(keys) < len(judge.users) * judge.split.shape[1] and len(judge.users) >= _TOO_MANY_FOR_LUCK
    counts = {
        "unknown_users": int(np.count_nonzero(users == UNKNOWN)),
        **{name: sum(each.counts[name] for each in tidied) for name in tidied[0].counts},
        "users_without_list": len(judge.users) - len(starts),
        "constant_lists": _constant_lists(scores, starts),
        "unscored_candidates": 0 if judge.sampled is None else len(absent),
        "all_targets_listed": len(needed) if judge.sampled is None and are_short and not len(absent) else 0,
    }
    places = keys.searchsorted(absent)
    outcome = judge.judge_lists(np.insert(keys, places, absent), np.insert(scores, places, -np.inf), metrics)
    return replace(outcome, findings=counts)


def _tidied(judge: RankingJudge, keys: Values, scores: Values) -> _Tidied:
    order = np.argsort(keys)
    keys, scores = keys.take(order), scores.take(order)
    rows, items = keys >> 32, keys.astype(np.int32)
    unknown = items >= judge.split.shape[1]
    if judge.sampled is None:
        dropped = judge.is_masked(judge.users.take(rows), items)
        findings, with_other_items = {"unknown_items": unknown, "seen_items": dropped}, rows[:0]
    else:
        dropped = ~_among(keys, judge.sampled)
        findings, with_other_items = {"other_items": dropped}, sorted_distinct(rows[dropped & ~unknown])
    keys, scores = keys[~dropped], scores[~dropped]
    counts = {name: int(np.count_nonzero(mask)) for name, mask in findings.items()}
    if repeated := int(np.count_nonzero(keys[1:] == keys[:-1])):
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys, scores = keys[firsts], np.maximum.reduceat(scores, firsts)
    return _Tidied(keys, scores, with_other_items, counts | {"repeated_rows": repeated})


def _among(keys: Values, ascending: Values) -> Mask:
    if not len(ascending):
        return np.zeros(len(keys), np.bool_)
    found: Mask = ascending.take(ascending.searchsorted(keys), mode="clip") == keys
    return found


def _constant_lists(scores: Values, starts: Values) -> int:
    """Their order, which may be all that the model meant, is lost."""
    is_constant = np.minimum.reduceat(scores, starts) == np.maximum.reduceat(scores, starts)
    return int(np.count_nonzero(is_constant & (np.diff(starts, append=len(scores)) > 1)))
