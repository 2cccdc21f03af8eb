"""Judging each user's ranking, of all items or of sampled candidates."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from recdata.baselines.product import Product
from recdata.baselines.threads import serial_blas
from recdata.cards.tables import USER
from recdata.errors import DataError, UsageError
from recdata.evaluation.formulas import Formulas
from recdata.evaluation.lists import rank_lists, within
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranks import BLOCK_CELLS, Ranks, Reach, Targets, rank_block
from recdata.evaluation.shared_row import SharedRow
from recdata.evaluation.sparse_rows import rank_sparse
from recdata.evaluation.split import Split
from recdata.folder.indexed import UNKNOWN
from recdata.parallel import ordered_map
from recdata.table.arrays import Mask, Values
from recdata.table.groups import packed, sorted_distinct

ScoreUsers = Callable[[Values], Values]
Found = TypeVar("Found")
_MOST_USERS_AT_ONCE, _SHARING_USERS_AT_ONCE = 256, 2048


class RankingJudge:
    def __init__(self, split: Split, part: str) -> None:
        self.split, self.part = split, part
        conditions, held_out = split.conditions, split.rows(part)
        self._negatives = split.negatives(part) if conditions.candidates == "sampled" else None
        masks = self._negatives is None and conditions.seen == "mask"
        self._masked = [split.rows(name) for name in split.parts_before(part)] if masks else []
        self._of_test_alone = np.zeros(split.shape[1], np.bool_)
        """Items that are no candidates on valid, so that nothing in test can sway tuning."""
        if part != conditions.part:
            self._of_test_alone = split.rows("train").item_counts + held_out.item_counts == 0

        keys, gains = sorted_distinct(packed(held_out.users, held_out.items)), None
        if any(metric.family == "ndcg-graded" for metric in conditions.parsed_metrics):
            gains = np.zeros(len(keys))
            np.maximum.at(gains, keys.searchsorted(packed(held_out.users, held_out.items)), split.gains(part))
        users, items = (keys >> 32).astype(np.int32), keys.astype(np.int32)
        repeated, cold = self.is_masked(users, items), split.rows("train").user_counts[users] == 0
        kept = ~repeated & ~cold if conditions.cold_users == "drop" else ~repeated
        if not kept.any():
            cause = "is a pair that train has too. Try --seen keep" if repeated.all() else "is of a user with no train"
            raise UsageError(f"Nothing is left to score: every row of {part} {cause}.")
        relevant = np.bincount(users[kept])
        self.users, self._relevant = np.flatnonzero(relevant), relevant[relevant > 0]
        rows = np.arange(len(self.users)).repeat(self._relevant)
        self.targets = Targets(rows, items[kept], np.ones(len(rows)) if gains is None else gains[kept])
        self.counts = {
            "users": len(self.users),
            "targets": len(rows),
            "cold_users": len(sorted_distinct(users[cold])),
            "cold_item_targets": int(np.count_nonzero(split.rows("train").item_counts[items[kept]] == 0)),
            "repeated_targets": int(np.count_nonzero(repeated)),
        }

    def is_masked(self, users: Values, items: Values) -> Mask:
        found = np.zeros(len(users), np.bool_)
        for rows in self._masked:
            found |= rows.has(users, items)
        return found

    @cached_property
    def sampled(self) -> Values | None:
        """The candidates as ascending keys of list and item. Published negatives may repeat, or hold the target."""
        if self._negatives is None:
            return None
        (users, items), row_of = self._negatives, self.row_of_user
        # An item with no rows has no index, so no model can score it.
        kept = (row_of[users] != UNKNOWN) & (items != UNKNOWN)
        keys = [packed(row_of[users[kept]], items[kept]), packed(self.targets.rows, self.targets.columns)]
        return sorted_distinct(np.concatenate(keys))

    @cached_property
    def row_of_user(self) -> Values:
        """UNKNOWN for a user who is not scored, and for UNKNOWN."""
        rows = np.full(self.split.shape[0] + 1, UNKNOWN, np.int32)
        rows[self.users] = np.arange(len(self.users))
        return rows

    def judge(self, score: ScoreUsers, metrics: Sequence[Metric], threads: int) -> Outcome:
        width, keys, reach = self.split.shape[1], self.sampled, Reach.of(metrics)
        step = max(1, min(_MOST_USERS_AT_ONCE, BLOCK_CELLS // width, len(self.users)))
        # The first block is scored alone, so that what a model builds on first use is built once.
        opening = np.asarray(score(self.users[:step]))
        if opening.shape == (width,):
            return self._judge_shared(opening.astype(np.float64), metrics)

        def scores_from(first: int) -> Values:
            users = self.users[first : first + step]
            return _checked(score(users) if first else opening, (len(users), width))

        def pick(first: int) -> Values:
            assert keys is not None
            own = keys[slice(*keys.searchsorted([first << 32, (first + step) << 32]))]
            picked: Values = scores_from(first)[(own >> 32) - first, own.astype(np.int32)]
            return picked

        def rank(first: int) -> Ranks:
            scores = scores_from(first)
            scores[:, np.flatnonzero(self._of_test_alone)] = -np.inf
            for rows, items in self._masked_cells(self.users[first : first + step]):
                scores.ravel()[rows * width + items] = -np.inf
            return rank_block(scores, within(self.targets, first, first + step), reach)

        starts = range(0, len(self.users), step)
        if keys is not None:
            return self.judge_lists(keys, np.concatenate(_each(pick, starts, threads)), metrics)
        return self._outcome(Ranks.joined(_each(rank, starts, threads)), metrics)

    def _judge_shared(self, scores: Values, metrics: Sequence[Metric]) -> Outcome:
        if (keys := self.sampled) is not None:
            return self.judge_lists(keys, scores[keys.astype(np.int32)], metrics)
        shared, reach, step = self._shared_row(scores), Reach.of(metrics), _SHARING_USERS_AT_ONCE

        def rank(first: int) -> Ranks:
            users = self.users[first : first + step]
            return shared.rank(len(users), self._masked_cells(users), within(self.targets, first, first + step), reach)

        ranked = ordered_map(rank, range(0, len(self.users), step), self.split.threads)
        return self._outcome(Ranks.joined(ranked), metrics)

    def judge_sparse(
        self, product: Product, strangers: Mask, their_scores: Values, metrics: Sequence[Metric]
    ) -> Outcome:
        """Of all items. The users who are `strangers` share one row of scores."""
        shared, reach = self._shared_row(their_scores.astype(np.float64)), Reach.of(metrics)

        def rank(span: slice) -> Ranks:
            users, targets = self.users[span], within(self.targets, span.start, span.stop)
            masked = self._masked_cells(users)
            ranked = rank_sparse(product.cells(users), self._of_test_alone, masked, targets, reach)
            if not strangers[users].any():
                return ranked
            return ranked.replaced(strangers[users], targets, shared.rank(len(users), masked, targets, reach))

        return self._outcome(Ranks.joined(ordered_map(rank, product.blocks(self.users), self.split.threads)), metrics)

    def _shared_row(self, scores: Values) -> SharedRow:
        return SharedRow(np.where(self._of_test_alone, -np.inf, scores))

    def judge_lists(self, keys: Values, scores: Values, metrics: Sequence[Metric]) -> Outcome:
        """For ascending keys of list and item, among which are all targets."""
        places = keys.searchsorted(packed(self.targets.rows, self.targets.columns))
        targets, reach = self.targets._replace(columns=places), Reach.of(metrics)
        ranked = rank_lists(self._offsets(keys), keys.astype(np.int32), scores, targets, reach, self.split.threads)
        return self._outcome(ranked, metrics)

    def _offsets(self, keys: Values) -> Values:
        return keys.searchsorted(np.arange(len(self.users) + 1) << 32)

    def _masked_cells(self, users: Values) -> list[tuple[Values, Values]]:
        cells = [rows.cells(users) for rows in self._masked]
        if len(cells) > 1 and self.split.conditions.recipe.repeats == "keep":  # valid may repeat a pair of train
            rows, items = cells[1]
            new = ~self._masked[0].has(users[rows], items)
            cells[1] = rows[new], items[new]
        return cells

    def _outcome(self, ranked: Ranks, metrics: Sequence[Metric]) -> Outcome:
        candidates = np.full(len(self.users), self.split.shape[1] - np.count_nonzero(self._of_test_alone))
        if self.sampled is not None:
            candidates = np.diff(self._offsets(self.sampled))
        elif any(metric.family == "auc" for metric in metrics):
            for rows, _ in self._masked_cells(self.users):
                candidates -= np.bincount(rows, minlength=len(self.users))
        train = self.split.rows("train")
        formulas = Formulas(ranked, self._relevant, candidates - self._relevant, train.item_counts)
        return Outcome(
            "users",
            {USER: self.split.ids_at(self.users, USER)},
            {metric.name: formulas.values(metric) for metric in metrics if metric.family != "coverage"},
            self.counts,
            {
                each.name: formulas.coverage(each.cutoff)
                for each in metrics
                if each.family == "coverage" and each.cutoff
            },
        )


def _each(work: Callable[[int], Found], starts: range, threads: int) -> list[Found]:
    if threads == 1 or len(starts) == 1:
        return list(map(work, starts))
    with serial_blas():
        return list(ordered_map(work, starts, threads))


def _checked(scores: Values, shape: tuple[int, int]) -> Values:
    scores = np.asarray(scores)
    if scores.shape != shape:
        raise DataError(f"The scores of {shape[0]} users for all items have the shape {scores.shape}, not {shape}.")
    return np.require(scores, np.float32 if scores.dtype == np.float32 else np.float64, ["C", "W"])
