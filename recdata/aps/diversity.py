"""How diverse a set of datasets is, and the most diverse set, from a matrix of distances.

A set's diversity is the distance between its two closest members. The mean distance would be largest for a set that
holds near-copies at two extremes, so it only breaks ties.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from recdata.aps.geometry import Matrix

RANDOM_SETS = 5000
_SEARCH_STEPS = 400_000


class Diversity(NamedTuple):
    smallest_distance: float
    mean_distance: float


class BestSet(NamedTuple):
    members: list[int]
    exact: bool
    """The search ended within its limit, so no set is better."""


def diversity(distances: Matrix, members: Sequence[int], kept: int = 0) -> Diversity:
    """Pairs among the first `kept` members do not count, as no choice could change them."""
    pairs = _pair_distances(distances, np.array([members]), kept)
    return Diversity(float(pairs.min()), float(pairs.mean()))


def random_diversities(distances: Matrix, size: int, candidates: Sequence[int], keep: Sequence[int] = ()) -> Matrix:
    """The smallest distance in each of `RANDOM_SETS` sets. They are the same on every run."""
    return random_diversities_by_size(distances, size, candidates, keep)[size]


def random_diversities_by_size(
    distances: Matrix, largest: int, candidates: Sequence[int], keep: Sequence[int] = ()
) -> dict[int, Matrix]:
    """Each set grows by one member at a time, so only that member's distances are new."""
    picks = np.asarray(candidates, int)[_shuffles(len(candidates))[:, : largest - len(keep)]]
    members, smallest, found = _after(keep, picks).T.copy(), np.full(RANDOM_SETS, np.inf), {}
    for newest in range(max(len(keep), 1), largest):
        gaps = distances.take(members[:newest] * len(distances) + members[newest])
        found[newest + 1] = smallest = np.minimum(smallest, gaps.min(axis=0))
    return found


def best_set(distances: Matrix, size: int, candidates: Sequence[int], keep: Sequence[int] = ()) -> BestSet:
    """`keep`, followed by the candidates that make it the most diverse set of this size."""

    def score(members: list[int]) -> Diversity:
        return diversity(distances, members, len(keep))

    greedy = _farthest_first(distances, size, candidates, keep)
    best: list[int] = greedy[_pair_distances(distances, greedy, len(keep)).min(axis=1).argmax()].tolist()
    search = _Search(distances, size, candidates, keep)
    with suppress(_OutOfStepsError):
        while better := next(search.sets(distances > score(best).smallest_distance), None):
            best = better
        highest = score(best)
        for tied in search.sets(distances >= highest.smallest_distance):
            if (own := score(tied)) > highest:
                best, highest = tied, own
    return BestSet([*keep, *sorted(best[len(keep) :])], exact=search.steps_left >= 0)


@lru_cache(maxsize=8)
def _shuffles(count: int) -> np.ndarray:
    return np.random.RandomState(0).random_sample((RANDOM_SETS, count)).argsort(axis=1)  # NumPy froze this stream


@cache
def _pairs(size: int, kept: int) -> tuple[np.ndarray, np.ndarray]:
    first, second = np.triu_indices(size, 1)
    return first[second >= kept], second[second >= kept]


def _pair_distances(distances: Matrix, sets: np.ndarray, kept: int) -> Matrix:
    first, second = _pairs(sets.shape[1], kept)
    pairs: Matrix = distances[sets[:, first], sets[:, second]]
    return pairs


def _after(keep: Sequence[int], picks: np.ndarray) -> np.ndarray:
    return np.hstack([np.tile(np.array(keep, int), (len(picks), 1)), picks])


def _farthest_first(distances: Matrix, size: int, candidates: Sequence[int], keep: Sequence[int]) -> np.ndarray:
    """From each candidate, a set that grows by whichever lies farthest from its members."""
    among = distances[np.ix_(candidates, candidates)]
    np.fill_diagonal(among, -1)  # so that none is picked twice
    gaps = np.minimum(among, distances[list(keep)].min(axis=0, initial=np.inf)[list(candidates)])
    picks = [np.arange(len(candidates))]
    while len(keep) + len(picks) < size:
        picks.append(gaps.argmax(axis=1))
        gaps = np.minimum(gaps, among[picks[-1]])
    return _after(keep, np.asarray(candidates)[np.column_stack(picks)])


class _OutOfStepsError(Exception):
    pass


class _Search:
    """Branch and bound for sets whose members are all far enough apart. Sets of candidates are bits of an integer."""

    def __init__(self, distances: Matrix, size: int, candidates: Sequence[int], keep: Sequence[int]) -> None:
        # Neighbours get neighbouring bits, which makes the groups of `_bounded` fewer.
        outermost = candidates[int(distances[list(candidates)].sum(axis=1).argmax())]
        self._candidates = sorted(candidates, key=distances[outermost].tolist().__getitem__)
        self._size, self._keep = size, list(keep)
        self.steps_left = _SEARCH_STEPS  # steps and not seconds, so that every machine gives the same answer

    def sets(self, far: np.ndarray) -> Iterator[list[int]]:
        flags = np.vstack([far[self._keep].all(axis=0), far[self._candidates]])[:, self._candidates]
        np.fill_diagonal(flags[1:], False)
        open_, *partners = (
            int.from_bytes(row.tobytes(), "little") for row in np.packbits(flags, axis=1, bitorder="little")
        )
        return self._extend(self._keep, open_, partners)

    def _extend(self, members: list[int], open_: int, partners: list[int]) -> Iterator[list[int]]:
        self._spend(open_.bit_count())
        if len(members) == self._size:
            self._spend(100)  # for scoring it
            yield members
            return
        for bit, most in reversed(list(_bounded(open_, partners))):
            if len(members) + most < self._size:
                return
            yield from self._extend([*members, self._candidates[bit]], open_ & partners[bit], partners)
            open_ &= ~(1 << bit)

    def _spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise _OutOfStepsError


def _bounded(open_: int, partners: list[int]) -> Iterator[tuple[int, int]]:
    """Each candidate, with how many of those so far one set can hold: one from each group that lies close together."""
    groups = 0
    while open_:
        groups, close = groups + 1, open_
        while close:
            bit = (close & -close).bit_length() - 1
            close &= ~(partners[bit] | 1 << bit)
            open_ &= ~(1 << bit)
            yield bit, groups
