"""Rendle et al., BPR: Bayesian Personalized Ranking from Implicit Feedback (2009).

Users and items are dealt into groups anew in each epoch. Threads work on pairs of groups that share no user and no
item (Gemulla et al., 2011), so no update is lost and the result does not depend on how many threads there are.
"""

from functools import partial
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from recdata.baselines.factors import factor_scorer, random_factors, zero_factors
from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.sparse import Sparse
from recdata.baselines.threads import each_block
from recdata.compiled import inlined, kernel
from recdata.table.arrays import Values

_MOST_GROUPS = 8
_BATCH = 8
"""Margins that are found at a time, as each would otherwise wait for the update before it."""
MOST_TRIES = 128
"""Where a user has so many items that a negative would take more draws to find, it is drawn from a list of the rest."""


class _Side(NamedTuple):
    vectors: Values
    paces: Values
    """For each vector its step size, and the share of it that an update keeps."""
    groups: list[Values]


class BPR(Baseline):
    """Factors trained by SGD to score each of a user's items above one drawn evenly from the others."""

    seeded = True

    factors: Annotated[PositiveInt, Search(16, 256, log=True)] = 64
    learning_rate: Annotated[PositiveFloat, Search(0.05, 0.5, log=True)] = 0.3
    """It falls evenly to zero, and is divided by the fourth root of a vector's updates in an epoch."""
    l2: Annotated[NonNegativeFloat, Search(0.1, 10, log=True)] = 1.3
    """The precision of each vector's prior. Its updates in an epoch share it."""
    epochs: PositiveInt | None = None
    """By default as many as make 30 million updates, but from 20 to 150."""

    def memory(self, rows: Feedback) -> int:
        return 16 * len(rows) + (64 + 4 * self.factors) * (rows.shape[0] + 2 * rows.shape[1])

    def fit(self, training: Training) -> ItemScorer:
        seen, generator = Sparse.of(training.rows), np.random.default_rng(training.seed)
        rows = len(seen.columns)
        updates = seen.degrees, np.bincount(seen.columns, minlength=seen.width) + rows / seen.width
        vectors = [random_factors(generator, counts, self.factors, 0.03) for counts in updates]
        epochs = self.epochs or min(max(30_000_000 // max(rows, 1), 20), 150)
        groups = _MOST_GROUPS if rows > 2**21 else 4 if rows > 2**17 else 1
        for epoch in range(epochs):
            paces = [self._paces(counts, 1 - epoch / epochs) for counts in updates]
            dealt = [np.array_split(generator.permutation(len(counts)), groups) for counts in updates]
            if groups == _MOST_GROUPS:  # large data is read much faster in order, and the deal shuffles it enough
                dealt[0] = list(map(np.sort, dealt[0]))
            users, items = map(_Side, vectors, paces, dealt)
            for shift in range(groups):
                train = partial(_train, seen, users, items, shift, generator.integers(2**63, size=groups))
                each_block(train, groups, 1, training.threads)
        return factor_scorer(*vectors)

    def _paces(self, updates: Values, share: float) -> Values:
        updates = updates.clip(1)
        rates = share * self.learning_rate / np.sqrt(np.sqrt(updates))
        return np.stack([rates, (1 - rates * self.l2 / updates).clip(0)], axis=1, dtype=np.float32)


def _train(seen: Sparse, users: _Side, items: _Side, shift: int, seeds: Values, turn: slice) -> None:
    group, members = users.groups[turn.start], items.groups[(turn.start + shift) % len(seeds)]
    places = np.full(seen.width, -1, np.int32)
    places[members] = np.arange(len(members))
    vectors = items.vectors.take(members, 0, zero_factors(len(members), items.vectors.shape[1]))
    scratch = np.full((3, len(members) + 1), -1, np.int32), np.empty(_BATCH, np.float32)
    sides = users.vectors, users.paces, vectors, items.paces[members]
    _descend(seen.offsets, seen.columns, group, places, *sides, seeds[turn.start], *scratch)
    items.vectors[members] = vectors


@kernel
def _descend(
    offsets: Values,
    columns: Values,
    group: Values,
    places: Values,
    users: Values,
    user_paces: Values,
    items: Values,
    item_paces: Values,
    seed: int,
    scratch: Values,
    errors: Values,
) -> None:
    """`items` holds only one group, and `places` each item's row there, or -1."""
    own, others, last_owner, state = scratch[0], scratch[1], scratch[2], np.uint64(seed)
    for user in group:
        count, row, vector = 0, columns[offsets[user] : offsets[user + 1]], users[user]
        for index in range(len(row)):
            own[count] = place = places[row[index]]
            count += place >= 0
        if count == len(items):
            continue
        for index in range(count):
            last_owner[own[index]] = user
        drawn, rest = 0, own[count : len(items)]
        if len(rest) * MOST_TRIES < len(items):
            listed = count
            for place in range(len(items)):
                own[listed] = place
                listed += last_owner[place] != user
            while drawn < count:
                state = _advanced(state)
                others[drawn] = rest[_below(state, len(rest))]
                drawn += 1
        while drawn < count:
            state = _advanced(state)
            others[drawn] = other = _below(state, len(items))
            drawn += last_owner[other] != user
        for first in range(0, count, _BATCH):
            liked, passed = own[first : min(first + _BATCH, count)], others[first:]
            for index in range(len(liked)):
                errors[index] = _margin(vector, items[liked[index]], items[passed[index]])
            for index in range(len(liked)):
                errors[index] = np.float32(1) / (np.float32(1) + np.exp(errors[index]))
            for index in range(len(liked)):
                a, b = liked[index], passed[index]
                _update(vector, items[a], items[b], errors[index], user_paces[user], item_paces[a], item_paces[b])


@inlined
def _advanced(state: np.uint64) -> np.uint64:
    return state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)  # Knuth's MMIX


@inlined
def _below(state: np.uint64, bound: int) -> np.uint64:
    return (state >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32)


@inlined
def _margin(user: Values, liked: Values, passed: Values) -> np.float32:
    total = np.float32(0)
    for index in range(len(user)):
        total += user[index] * (liked[index] - passed[index])
    return total


@inlined
def _update(user: Values, liked: Values, passed: Values, error: float, own: Values, up: Values, down: Values) -> None:
    step, rise, fall = error * own[0], error * up[0], error * down[0]
    keep_user, keep_liked, keep_passed = own[1], up[1], down[1]
    for index in range(len(user)):
        u, a, b = user[index], liked[index], passed[index]
        user[index] = keep_user * u + step * (a - b)
        liked[index] = keep_liked * a + rise * u
        passed[index] = keep_passed * b - fall * u
