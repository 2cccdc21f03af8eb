"""Steck, Embarrassingly Shallow Autoencoders for Sparse Data (2019)."""

from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.inverse import inverse_bytes, invert
from recdata.baselines.overlaps import Overlaps
from recdata.baselines.sparse import Sparse, both_ways_bytes
from recdata.baselines.threads import each_block
from recdata.errors import UsageError
from recdata.table.arrays import Values


class EASE(Baseline):
    """Ridge regression of each item on all the others."""

    l2: Annotated[PositiveFloat, Field(le=1e30), Search(1, 1e4, log=True)] = 250

    def memory(self, rows: Feedback) -> int:
        users, items = rows.shape
        dense = inverse_bytes(users) + 4 * users * items if _is_wide(rows) else inverse_bytes(items)
        return dense + both_ways_bytes(rows)

    def fit(self, training: Training) -> ItemScorer:
        solve = self._on_users if _is_wide(training.rows) else self._on_items
        return solve(Sparse.of(training.rows), training.threads)

    def _on_items(self, seen: Sparse, threads: int) -> ItemScorer:
        weights = self._inverse_gram(seen.transposed, seen, threads)
        weights /= -weights.diagonal()
        np.fill_diagonal(weights, 0)
        return lambda users, history: seen.rows_times(users, weights)

    def _on_users(self, seen: Sparse, threads: int) -> ItemScorer:
        """By Woodbury's identity, the items' inverse is (I - S) / l2, where S = X'(XX' + l2 I)^-1 X."""
        by_item = seen.transposed
        half = by_item.times(self._inverse_gram(seen, by_item, threads), threads)
        items = np.repeat(np.arange(seen.width), by_item.degrees)
        diagonal = np.bincount(items, half[items, by_item.columns], seen.width).astype(np.float32)

        def score(users: Values, history: Feedback) -> Values:
            sums = by_item.times(seen.rows_times(users, half).T).T
            return np.divide(sums - seen.dense_rows(users) * diagonal, 1 - diagonal, order="C")

        return score

    def _inverse_gram(self, matrix: Sparse, transposed: Sparse, threads: int) -> Values:
        gram, overlaps = np.zeros((len(matrix), len(matrix)), np.float32), Overlaps(matrix, transposed)
        each_block(lambda rows: overlaps.fill(np.arange(rows.start, rows.stop), gram[rows]), len(gram), 64, threads)
        np.fill_diagonal(gram, gram.diagonal() + self.l2)
        try:
            invert(gram, threads)
        except np.linalg.LinAlgError:
            raise UsageError(f"ease cannot be solved with l2={self.l2:g} on these rows. Raise l2.") from None
        return gram


def _is_wide(rows: Feedback) -> bool:
    """Whether solving on the users' side takes less than half the time."""
    return 2 * rows.shape[0] ** 3 < rows.shape[1] ** 3
