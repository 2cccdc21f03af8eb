"""Judging recommendations that come as rows of user, item and score."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recdata.errors import DataError
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranking import RankingJudge
from recdata.folder.indexed import UNKNOWN
from recdata.table.arrays import Mask, Values
from recdata.table.groups import packed

_TOO_MANY_FOR_LUCK = 100


def judge_listed(
    judge: RankingJudge, users: Values, items: Values, scores: Values, metrics: Sequence[Metric]
) -> Outcome:
    """A user may be UNKNOWN, and an item past the last index. Such an item keeps its place, as a miss."""
    rows = judge.row_of_user[users]
    scored = rows != UNKNOWN
    findings = {"unknown_users": users == UNKNOWN, "unknown_items": scored & (items >= judge.split.shape[1])}
    keys = packed(rows, items)
    if judge.sampled is None:
        findings["seen_items"] = scored & judge.is_masked(users.clip(0), items)
        kept, needed = scored & ~findings["seen_items"], packed(judge.targets.rows, judge.targets.columns)
    else:
        kept, needed = _among(keys, judge.sampled), judge.sampled
        outside = rows[scored & ~kept & ~findings["unknown_items"]]
        findings["other_items"] = findings.pop("unknown_items") | (scored & ~kept)
    keys, scores = _best_of_each(keys[kept], scores[kept])
    absent = needed[~_among(needed, keys)]
    if judge.sampled is not None and np.isin(absent >> 32, outside).any():
        raise DataError(
            "It scores other items than the split's candidates, and lacks some of those, which would inflate its "
            f"result. Score each user's items in {judge.part}.parquet and {judge.part}-negatives.parquet, or all items."
        )
    starts = np.flatnonzero(np.diff(keys >> 32, prepend=-1))
    are_short = 2 * len(keys) < len(judge.users) * judge.split.shape[1] and len(judge.users) >= _TOO_MANY_FOR_LUCK
    counts = {name: int(np.count_nonzero(mask)) for name, mask in findings.items()} | {
        "repeated_rows": int(np.count_nonzero(kept)) - len(keys),
        "users_without_list": len(judge.users) - len(starts),
        "constant_lists": _constant_lists(scores, starts),
        "unscored_candidates": 0 if judge.sampled is None else len(absent),
        "all_targets_listed": len(needed) if judge.sampled is None and are_short and not len(absent) else 0,
    }
    places = keys.searchsorted(absent)
    outcome = judge.judge_lists(np.insert(keys, places, absent), np.insert(scores, places, -np.inf), metrics)
    return replace(outcome, findings=counts)


def _among(keys: Values, ascending: Values) -> Mask:
    found: Mask = np.append(ascending, np.iinfo(np.int64).max)[ascending.searchsorted(keys)] == keys
    return found


def _constant_lists(scores: Values, starts: Values) -> int:
    """Their order, which may be all that the model meant, is lost."""
    is_constant = np.minimum.reduceat(scores, starts) == np.maximum.reduceat(scores, starts)
    return int(np.count_nonzero(is_constant & (np.diff(starts, append=len(scores)) > 1)))


def _best_of_each(keys: Values, scores: Values) -> tuple[Values, Values]:
    order = np.argsort(keys)
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return keys[order[firsts]], np.maximum.reduceat(scores[order], firsts)
