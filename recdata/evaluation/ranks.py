"""From scores to the ranks of targets.

The rule for ties: a target comes after every other candidate with its score. A score of -inf is no recommendation.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from math import isqrt
from typing import Literal, NamedTuple, Self

import numpy as np

from recdata.errors import DataError
from recdata.evaluation.metrics import Metric
from recdata.table.arrays import Mask, Values
from recdata.table.groups import offsets_of, spans

NOTHING = -1
BLOCK_CELLS = 1 << 22
_PASSES_WORTH_A_SORT, _SORT_OVERHEAD = 16, 2000  # the second in cells


class Reach(NamedTuple):
    """How much of a ranking the metrics look at."""

    depth: int
    uncut: Literal["none", "first", "all"]
    """Which targets need their true rank below `depth`."""

    @classmethod
    def of(cls, metrics: Iterable[Metric]) -> Self:
        cutoffs = {metric.name: metric.cutoff or 1 for metric in metrics}
        uncut = cutoffs.keys() & {"mrr", "mrr-all", "auc"}
        return cls(max(cutoffs.values()), "all" if uncut - {"mrr"} else "first" if uncut else "none")


class Targets(NamedTuple):
    """The relevant cells of a block of lists."""

    rows: Values
    """Ascending."""
    columns: Values
    gains: Values


@dataclass(frozen=True)
class Ranks:
    """Of targets, list by list and best first."""

    ranks: Values
    """From 1. Infinite for a target that was not recommended, and past the depth only a bound, unless uncut."""
    items: Values
    gains: Values
    losses: Values
    """The other candidates that beat it, ties counting half. Only where all targets are uncut."""
    lists: Values
    """For each list, its first items, and then NOTHING."""

    @classmethod
    def joined(cls, blocks: Iterable[Self]) -> Self:
        pieces = list(blocks)
        return cls(*(np.concatenate([getattr(piece, field.name) for piece in pieces]) for field in fields(cls)))

    def replaced(self, lists: Mask, targets: Targets, other: "Ranks") -> "Ranks":
        """With these lists as `other` has them."""
        chosen = dict.fromkeys(vars(self), lists[targets.rows]) | {"lists": lists[:, None]}
        return Ranks(**{name: np.where(own, vars(other)[name], vars(self)[name]) for name, own in chosen.items()})


def refuse_nan(scores: Values) -> None:
    if np.isnan(scores).any():
        raise NotANumberError("Some scores are NaN, which no ranking can place fairly. Check the model's training.")


class NotANumberError(DataError):
    """A model has diverged."""


def rank_block(scores: Values, targets: Targets, reach: Reach) -> Ranks:
    """Each row of scores is one list, with -inf where there is no candidate. They are overwritten."""
    own = scores[targets.rows, targets.columns]
    scores[targets.rows, targets.columns] = -np.inf
    rivals, rival_scores = _best(scores, reach.depth)
    targets, own, places = in_rank_order(targets, own)
    ahead = _count_above(rival_scores, targets.rows, own, ties=True)
    losses = np.zeros(len(own))
    if reach.uncut == "first":
        ahead[places == 0] = _row_counts(scores >= own[places == 0, None])
    elif reach.uncut == "all":
        ahead = _count_above(scores, targets.rows, own, ties=True)
        losses = (ahead + _count_above(scores, targets.rows, own, ties=False)) / 2
    return merged(targets, own, ahead + places + 1, losses, np.where(rival_scores > -np.inf, rivals, NOTHING))


def in_rank_order(targets: Targets, own: Values) -> tuple[Targets, Values, Values]:
    """The targets, their scores, and their places among their list's targets. Of two that tie, the lesser is first."""
    refuse_nan(own)
    order = np.lexsort((targets.gains, -own, targets.rows))
    return Targets(*(column[order] for column in targets)), own[order], spans(0, np.bincount(targets.rows))


def merged(targets: Targets, own: Values, ranks: Values, losses: Values, rivals: Values) -> Ranks:
    """Puts the targets in their places among the best other candidates."""
    ranks = np.where(own > -np.inf, ranks, np.inf)
    shown = ranks <= rivals.shape[1]
    cells = targets.rows[shown], ranks[shown].astype(np.intp) - 1
    free = np.ones(rivals.shape, np.bool_)
    free[cells] = False
    lists = np.empty(rivals.shape, np.int32)
    lists[free] = rivals[np.arange(rivals.shape[1]) < free.sum(axis=1)[:, None]]
    lists[cells] = targets.columns[shown]
    return Ranks(ranks, targets.columns, targets.gains, losses, lists)


def _count_above(scores: Values, rows: Values, bounds: Values, *, ties: bool) -> Values:
    """For each of the ascending `rows`, how many of its scores are above its bound, or with `ties` at it too."""
    counts, width, sizes = np.empty(len(rows), np.int64), scores.shape[1], np.bincount(rows)
    is_sorted, offsets = sizes * width > _PASSES_WORTH_A_SORT * max(width, _SORT_OVERHEAD), offsets_of(sizes)
    for row in np.flatnonzero(is_sorted):
        own = slice(*offsets[row : row + 2])
        counts[own] = width - np.sort(scores[row]).searchsorted(bounds[own], "left" if ties else "right")
    others, step = np.flatnonzero(~is_sorted[rows]), max(1, BLOCK_CELLS // width)
    above = np.greater_equal if ties else np.greater
    for some in np.split(others, range(step, len(others), step)):
        counts[some] = _row_counts(above(scores[rows[some]], bounds[some, None]))
    return counts


def _row_counts(mask: Values) -> Values:
    counts: Values = np.bitwise_count(np.packbits(mask, axis=1)).sum(axis=1, dtype=np.int64)  # quicker than mask.sum
    return counts


def _best(scores: Values, depth: int) -> tuple[Values, Values]:
    """The columns and values of each row's largest scores, in order.

    One pass finds the maxima of strided groups of columns. The best scores all lie in the groups with the best maxima.
    """
    count, width = scores.shape
    if width < depth:
        scores, width = np.pad(scores, ((0, 0), (0, depth - width)), constant_values=-np.inf), depth
    size = isqrt(width // depth)
    groups = width // size
    maxima = scores[:, : groups * size].reshape(count, size, groups).max(axis=1)
    members = _largest(maxima, depth)[:, None, :] + np.arange(size)[:, None] * groups
    leftover = np.broadcast_to(np.arange(groups * size, width), (count, width - groups * size))
    columns = np.concatenate([members.reshape(count, -1), leftover], axis=1)
    values = scores.take(columns + np.arange(count)[:, None] * width)
    chosen = _largest(values, depth)
    chosen = np.take_along_axis(chosen, np.argsort(-np.take_along_axis(values, chosen, 1), kind="stable"), 1)
    return np.take_along_axis(columns, chosen, 1), np.take_along_axis(values, chosen, 1)


def _largest(values: Values, count: int) -> Values:
    """The columns of each row's largest, ascending. Ties go to the first, where argpartition's choice varies by CPU."""
    top = np.partition(values, -count, axis=1)[:, -count:]
    refuse_nan(top)  # a maximum is NaN if any member is, and NaN sorts last
    bound = top[:, :1]
    chosen = values >= bound
    if len(tied := np.flatnonzero(_row_counts(chosen) > count)):
        equal = values[tied] == bound[tied]
        room = (top[tied] == bound[tied]).sum(axis=1, dtype=np.int32)
        chosen[tied] &= ~equal | (equal.cumsum(axis=1, dtype=np.int32) <= room[:, None])
    columns: Values = np.flatnonzero(chosen).reshape(-1, count) - np.arange(0, values.size, values.shape[1])[:, None]
    return columns
