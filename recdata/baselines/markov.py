"""A Markov chain over items, or with a wider window the sequential rules of Ludewig and Jannach (2018)."""

from typing import Annotated

import numpy as np
from pydantic import PositiveInt

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.sparse import Sparse
from recdata.table.arrays import Values


class Markov(Baseline):
    """How often an item followed the user's last one. Popularity breaks ties."""

    needs_order = True

    window: Annotated[PositiveInt, Search(1, 20, log=True)] = 1
    """An item that came d steps later, up to this many, counts 1 / d."""

    def memory(self, rows: Feedback) -> int:
        return len(rows) * (24 + 48 * self.window) + 32 * sum(rows.shape)

    def fit(self, training: Training) -> ItemScorer:
        (offsets, items), count = training.rows.sequences, training.rows.shape[1]
        steps_left = np.repeat(offsets[1:], np.diff(offsets)) - np.arange(len(items)) - 1
        distances = range(1, min(self.window, steps_left.max(initial=1)) + 1)
        starts = [np.flatnonzero(steps_left >= distance) for distance in distances]
        steps, before = np.repeat(distances, list(map(len, starts))), np.concatenate(starts)
        # One more row, which is empty, stands for a user with no history.
        follows = Sparse.from_cells(items[before], items[before + steps], 1 / steps, (count + 1, count))
        popularity = training.rows.item_counts
        tie_break = (popularity / (popularity.max() + 1) / distances[-1] ** 2).astype(np.float32)

        def score(users: Values, history: Feedback) -> Values:
            ends, earlier = history.sequences
            last, has_any = np.full(len(users), count), ends[users + 1] > ends[users]
            last[has_any] = earlier[ends[users[has_any] + 1] - 1]
            distinct, places = np.unique(last, return_inverse=True)  # a popular item's row has a cell for each user
            scores = follows.dense_rows(distinct)
            scores += tie_break
            return scores[places]

        return score
