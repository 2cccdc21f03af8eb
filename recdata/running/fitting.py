"""Fitting a baseline on a split, and handing its scorer to the judge of a part."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from recdata.baselines.interface import Baseline, PairScorer, Scorer, Training
from recdata.baselines.product import Product
from recdata.evaluation.metrics import Metric
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.ranking import RankingJudge
from recdata.evaluation.ranks import NotANumberError
from recdata.evaluation.rowwise import RowJudge
from recdata.evaluation.split import Split
from recdata.memory import check_memory
from recdata.table.arrays import Values


class Bench:
    """A split with its judges, which all models on it share."""

    def __init__(self, split: Split, memory_limit: int | None = None) -> None:
        self.split, self.conditions, self._memory_limit = split, split.conditions, memory_limit
        self.metrics = self.conditions.parsed_metrics
        self._judges: dict[str, RankingJudge | RowJudge] = {}
        self.tables_asked: list[str] = []
        """The side tables that the latest model asked for."""

    def judge(self, part: str) -> RankingJudge | RowJudge:
        if part not in self._judges:
            self._judges[part] = (RankingJudge if self.conditions.task == "ranking" else RowJudge)(self.split, part)
        return self._judges[part]

    def fit(self, baseline: Baseline, seed: int, device: str) -> Scorer:
        split, task = self.split, self.conditions.task
        rows = split.rows("train", in_order=baseline.needs_order)
        check_memory(baseline.memory(rows), self._memory_limit)

        def validate(scorer: Scorer) -> float:
            value = self.on_valid(baseline, scorer)
            return -np.inf if value is None else self.metrics[0].sign * value

        def table(name: str) -> pa.Table | None:
            self.tables_asked.append(name)
            return split.side_table(name)

        self.tables_asked, early = [], validate if split.has_valid else None
        return baseline.fit(Training(rows, task, seed, split.threads, device, table, early))

    def on_valid(self, baseline: Baseline, scorer: Scorer) -> float | None:
        """The main metric."""
        try:
            return self.score(baseline, scorer, "valid", self.metrics[:1]).metrics[self.metrics[0].name]
        except NotANumberError:
            return None

    def score(self, baseline: Baseline, scorer: Any, part: str, metrics: Sequence[Metric]) -> Outcome:
        judge = self.judge(part)
        if isinstance(judge, RowJudge):
            return judge.judge(scorer(judge.questions), metrics)
        history = self.split.history(part, in_order=baseline.needs_order)
        train = self.split.rows("train")
        known = np.diff(history.sequences[0]) if baseline.needs_order else train.user_counts
        is_stranger = (known == 0) & (not baseline.scores_cold_users)
        if (keys := judge.sampled) is not None and isinstance(scorer, PairScorer):
            users, items = judge.users[keys >> 32], keys.astype(np.int32)
            scores = np.where(is_stranger[users], train.item_counts[items], scorer.pairs(users, items, history))
            return judge.judge_lists(keys, scores, metrics)
        if keys is None and isinstance(scorer, Product) and scorer.is_sparse:
            return judge.judge_sparse(scorer, is_stranger, train.item_counts, metrics)

        def score_users(users: Values) -> Values:
            scores: Values = scorer(users, history)
            if scores.ndim == 2 and is_stranger[users].any():
                scores[is_stranger[users]] = train.item_counts
            return scores

        return judge.judge(score_users, metrics, self.split.threads)
