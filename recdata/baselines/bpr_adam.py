"""BPR as the APS paper trained it with RecBole. It overfits, and is here to give the paper's scores."""

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from recdata.baselines.bpr import MOST_TRIES
from recdata.baselines.factors import factor_scorer
from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Training
from recdata.compiled import kernel
from recdata.table.arrays import Values
from recdata.table.groups import by_group


class AdamBPR(Baseline):
    """Factors with no bias and no penalty, all of which Adam moves after every batch."""

    seeded = True

    factors: PositiveInt = 64
    learning_rate: PositiveFloat = 0.01
    batch: PositiveInt = 2048
    epochs: PositiveInt = 50

    def memory(self, rows: Feedback) -> int:
        return 100 * len(rows) + 4 * 6 * self.factors * sum(rows.shape)

    def fit(self, training: Training) -> ItemScorer:
        rows, generator = training.rows, np.random.default_rng(training.seed)
        user_count, item_count = rows.shape
        xavier = [generator.normal(0, (2 / (size + self.factors)) ** 0.5, (size, self.factors)) for size in rows.shape]
        weights = np.vstack(xavier, dtype=np.float32)
        gradients, first, second = np.zeros((3, *weights.shape), np.float32)
        learnable, step = np.flatnonzero(rows.user_counts[rows.users] < item_count), 0
        for _ in range(self.epochs):
            order = generator.permutation(learnable)
            users = rows.users[order]
            triples = np.column_stack([users, rows.items[order], _negatives(rows, users, generator)]).astype(np.int64)
            triples[:, 1:] += user_count
            for start in range(0, len(triples), self.batch):
                step += 1
                _add_gradients(triples[start : start + self.batch], weights, gradients)
                rate, unbias = self.learning_rate / (1 - 0.9**step), 1 / (1 - 0.999**step)
                _adam(weights.ravel(), gradients.ravel(), first.ravel(), second.ravel(), rate, unbias)
        return factor_scorer(weights[:user_count], weights[user_count:])


def _negatives(rows: Feedback, users: Values, generator: np.random.Generator) -> Values:
    items, count = np.empty(len(users), np.int32), rows.shape[1]
    is_crowded = ((count - rows.user_counts) * MOST_TRIES < count)[users]
    crowded, pending = np.flatnonzero(is_crowded), np.flatnonzero(~is_crowded)
    crowded = crowded[by_group(users[crowded])]
    for own in np.split(crowded, np.flatnonzero(np.diff(users[crowded], prepend=-1)))[1:]:
        _, taken = rows.cells(users[own[:1]])
        items[own] = generator.choice(np.delete(np.arange(count), taken), len(own))
    while len(pending):
        items[pending] = generator.integers(count, size=len(pending))
        pending = pending[rows.has(users[pending], items[pending])]
    return items


@kernel
def _add_gradients(triples: Values, weights: Values, gradients: Values) -> None:
    for index in range(len(triples)):
        user, liked, other = triples[index, 0], triples[index, 1], triples[index, 2]
        margin = np.float32(0)
        for i in range(weights.shape[1]):
            margin += weights[user, i] * (weights[liked, i] - weights[other, i])
        slope = np.float32(-1 / len(triples)) / (np.float32(1) + np.exp(margin))
        for i in range(weights.shape[1]):
            gradients[user, i] += slope * (weights[liked, i] - weights[other, i])
        for i in range(weights.shape[1]):
            gradients[liked, i] += slope * weights[user, i]
        for i in range(weights.shape[1]):
            gradients[other, i] -= slope * weights[user, i]


@kernel
def _adam(weights: Values, gradients: Values, first: Values, second: Values, rate: float, unbias: float) -> None:
    tiny = np.float32(1e-18)  # keeps the moments from decaying into subnormal numbers, which are slow
    for i in range(len(weights)):
        gradient = gradients[i] + tiny
        first[i] = np.float32(0.9) * first[i] + np.float32(0.1) * gradient
        second[i] = np.float32(0.999) * second[i] + np.float32(0.001) * (gradient * gradient + tiny * np.float32(1e-12))
        weights[i] -= rate * first[i] / (np.sqrt(second[i] * unbias) + np.float32(1e-8))
        gradients[i] = 0
