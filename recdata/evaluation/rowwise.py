"""Judging one score for each held-out row: ratings, clicks, and the items of impressions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from recdata.baselines.feedback import Feedback
from recdata.cards.tables import ITEM, USER
from recdata.errors import DataError, UsageError
from recdata.evaluation.conditions import IMPRESSION
from recdata.evaluation.formulas import Formulas
from recdata.evaluation.lists import rank_lists
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranks import Reach, Targets, refuse_nan
from recdata.evaluation.split import Split
from recdata.table.arrays import Values, from_numpy, to_numpy, whole
from recdata.table.groups import by_group, offsets_of, packed, sorted_distinct

_LEAST_PROBABILITY = 1e-7


class RowJudge:
    def __init__(self, split: Split, part: str) -> None:
        self.split, self.part, self._rows = split, part, split.rows(part)
        table, self._task = split.table(part), split.conditions.task
        answers = whole(table[split.answer])
        self._answers = to_numpy(answers).astype(np.float64)
        self.kept = to_numpy(answers.is_valid())
        self.counts = {"rows_without_answer": answers.null_count}
        if USER in table.column_names:
            cold = np.bincount(split.rows("train").users, minlength=split.shape[0])[self._rows.users] == 0
            self.counts["cold_users"] = len(sorted_distinct(self._rows.users[cold]))
            if split.conditions.cold_users == "drop":
                self.kept = self.kept & ~cold
            self.counts["users"] = len(sorted_distinct(self._rows.users[self.kept]))
        if not self.kept.any():
            raise UsageError(f"Nothing is left to score in {part}. Choose another split, or --cold-users keep.")

    @property
    def questions(self) -> Feedback:
        """The rows without their answers."""
        assert self._rows.columns is not None
        return replace(self._rows, columns=self._rows.columns.drop_columns(self.split.answer))

    @property
    def question_table(self) -> pa.Table:
        """The same, with the publisher's ids."""
        table, features = self.split.table(self.part), self.questions.columns
        assert features is not None
        return table.select([name for name in table.column_names if name in (USER, ITEM, *features.column_names)])

    def judge(self, scores: Values, metrics: Sequence[Metric]) -> Outcome:
        scores = np.asarray(scores, np.float64)
        if scores.shape != self._answers.shape:
            raise DataError(f"There are {len(self._answers):,} rows to score, but the scores are {scores.shape}.")
        rows = np.flatnonzero(self.kept)
        scores, answers = scores[rows], self._answers[rows]
        refuse_nan(scores)
        if self._task == "news":
            return self._impressions(rows, scores, answers > 0, metrics)
        values = {metric.name: _VALUES[metric.family](scores, answers) for metric in metrics}
        return Outcome("rows", self._ids(rows, USER, ITEM), values, {"rows": len(rows)} | self.counts)

    def _ids(self, rows: Values, *names: str) -> dict[str, pa.Array]:
        table = self.split.table(self.part)
        return {name: whole(table[name]).take(from_numpy(rows)) for name in names if name in table.column_names}

    def _impressions(self, rows: Values, scores: Values, clicked: Values, metrics: Sequence[Metric]) -> Outcome:
        codes = to_numpy(whole(self.split.table(self.part)[IMPRESSION]).dictionary_encode("encode").indices)
        _, groups = np.unique(packed(codes[rows], self._rows.users[rows]), return_inverse=True)
        clicks = np.bincount(groups[clicked], minlength=groups.max() + 1)
        if not clicks.any():
            raise UsageError(f"No impression of {self.part} has a click, so there is nothing to rank.")
        order = by_group(groups)
        order = order[clicks[groups[order]] > 0]
        sizes, relevant = np.bincount(groups)[clicks > 0], clicks[clicks > 0]
        offsets, places = offsets_of(sizes), np.flatnonzero(clicked[order])
        targets = Targets(np.arange(len(sizes)).repeat(relevant), places, np.ones(len(places)))
        items = self._rows.items[rows[order]]
        ranked = rank_lists(offsets, items, scores[order], targets, Reach.of(metrics), self.split.threads)
        formulas = Formulas(ranked, relevant, sizes - relevant, self.split.rows("train").item_counts)
        counts = {"impressions": len(sizes), "impressions_without_click": len(clicks) - len(sizes)} | self.counts
        ids = self._ids(rows[order[offsets[:-1]]], IMPRESSION, USER)
        return Outcome("impressions", ids, {metric.name: formulas.values(metric) for metric in metrics}, counts)


def _errors(predictions: Values, ratings: Values) -> Values:
    if np.abs(predictions).max() > np.finfo(np.float32).max:
        raise DataError("Some predicted ratings are infinite, or nearly. Check the model's training.")
    errors: Values = np.abs(predictions - ratings)
    return errors


def _log_losses(probabilities: Values, labels: Values) -> Values:
    if probabilities.min() < 0 or probabilities.max() > 1:
        raise DataError("LogLoss needs probabilities, and some scores lie outside 0 to 1. Give --metrics auc alone.")
    losses: Values = -np.log(np.where(labels > 0, probabilities, 1 - probabilities).clip(_LEAST_PROBABILITY))
    return losses


def _auc_shares(scores: Values, labels: Values) -> Values:
    """Values whose mean is the AUC and whose spread is DeLong's, so that they pair like any other metric's."""
    clicked = labels > 0
    if clicked.all() or not clicked.any():
        return np.full(len(scores), np.nan)
    _, levels = np.unique(scores, return_inverse=True)
    clicks, others = (np.bincount(levels[side], minlength=levels.max() + 1) for side in (clicked, ~clicked))
    beaten = (others.cumsum() - others / 2) / others.sum()
    beaten_by = 1 - (clicks.cumsum() - clicks / 2) / clicks.sum()
    auc, share = beaten[levels[clicked]].mean(), clicked.mean()
    return np.asarray(auc + np.where(clicked, (beaten[levels] - auc) / share, (beaten_by[levels] - auc) / (1 - share)))


_VALUES = {
    "rmse": lambda predictions, ratings: _errors(predictions, ratings) ** 2,
    "mae": _errors,
    "logloss": _log_losses,
    "auc": _auc_shares,
}
