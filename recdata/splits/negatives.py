"""Sampled negatives: for each user of a part, distinct items that the user has in no part."""

from collections.abc import Iterator, Mapping

import numpy as np
import pyarrow as pa

from recdata.cards.tables import ITEM, USER
from recdata.errors import UsageError
from recdata.parallel import ordered_map
from recdata.table import Interactions
from recdata.table.arrays import Mask, Values, from_numpy, from_texts
from recdata.table.groups import offsets_of, spans
from recdata.table.hashing import fold, hash_texts, start
from recdata.table.pairs import sorted_pair_keys

_KEYS_AT_ONCE = 1 << 16
MAX_DRAWS = 1 << 24


def sample_negatives(
    table: Interactions, parts: Mapping[str, Mask], count: int, *, by_popularity: bool, seed: int
) -> dict[str, Interactions]:
    """A table of user and item for each of valid and test."""
    sampler = _Sampler(table, table.degrees_within(ITEM, parts["train"]) if by_popularity else None)
    return {
        f"{name}-negatives": sampler.sample(np.flatnonzero(table.degrees_within(USER, parts[name])), name, count, seed)
        for name in ("valid", "test")
        if name in parts and parts[name].any()
    }


class _Sampler:
    """Each user draws from the urn by a stream of hashes, and keeps the first draws that are new and not theirs."""

    def __init__(self, table: Interactions, weights: Values | None) -> None:
        self._table, items = table, len(table.ids[ITEM])
        weights = (table.degrees(ITEM) > 0).astype(np.int64) if weights is None else weights
        by_hash = np.argsort(table.ids[ITEM].hashes).astype(np.int32)  # an order that no id type or file can change
        self._urn, self._drawable = np.repeat(by_hash, weights[by_hash]), weights > 0
        self._drawable_count = np.count_nonzero(self._drawable)
        self._pairs = sorted_pair_keys(table)
        self._starts = offsets_of(table.degrees(USER))
        self._item_bits = items.bit_length()

    def sample(self, users: Values, part: str, count: int, seed: int) -> Interactions:
        table = self._table
        streams = fold(fold(start(np.array([seed], np.uint64)), hash_texts(from_texts([part]))), table.ids[USER].hashes)
        found = np.empty((len(users), count), np.int32)
        waiting, draws = np.arange(len(users)), count + count // 8 + 8
        while len(waiting):
            if draws > MAX_DRAWS:
                raise self._too_few(users[waiting[0]], count, "rarely drawn")

            def fill(places: Values, draws: int = draws) -> Values:
                enough, items = self._first_new(users[places], streams, draws, count)
                found[places[enough]] = items
                return places[~enough]

            waiting = np.concatenate(list(ordered_map(fill, self._blocks(waiting, users, draws), table.threads)))
            draws *= 3
        step = max(1, (1 << 17) // count)
        batches = [_as_batch(users[at : at + step], found[at : at + step]) for at in range(0, len(users), step)]
        return Interactions(batches, table.ids, table.threads)

    def _blocks(self, places: Values, users: Values, draws: int) -> Iterator[Values]:
        """Runs of users whose positives and draws together stay small."""
        totals = np.cumsum(self._table.degrees(USER)[users[places]] + draws) // _KEYS_AT_ONCE
        return iter(np.split(places, np.flatnonzero(np.diff(totals)) + 1))

    def _first_new(self, users: Values, streams: Values, draws: int, count: int) -> tuple[Mask, Values]:
        """Which users reach `count` within `draws`, and their items."""
        hashes = fold(streams[users, None], np.arange(draws, dtype=np.uint64))
        drawn = self._urn.take((((hashes >> 32) * np.uint64(len(self._urn))) >> 32).view(np.int64))
        sizes = self._starts[users + 1] - self._starts[users]
        owners = np.repeat(np.arange(len(users)), sizes)
        positives = self._pairs.take(spans(self._starts[users], sizes)) - users.take(owners) * len(self._drawable)
        # In order of user, item and draw number, with a positive as draw 0, only the first of each run counts.
        draw_bits = draws.bit_length()
        pairs = (np.arange(len(users))[:, None] << self._item_bits) | drawn
        keys = np.concatenate(
            [
                ((pairs << draw_bits) | np.arange(1, draws + 1)).ravel(),
                ((owners << self._item_bits) | positives) << draw_bits,
            ]
        )
        keys.sort()
        pair = keys >> draw_bits
        firsts = keys[np.concatenate([[True], pair[1:] != pair[:-1]])]
        new = np.zeros((len(users), draws + 1), np.bool_)
        new.ravel()[(firsts >> (self._item_bits + draw_bits)) * (draws + 1) + (firsts & ((1 << draw_bits) - 1))] = True
        new = new[:, 1:]
        ranks = np.cumsum(new, axis=1, dtype=np.int32)
        enough = ranks[:, -1] >= count
        for short in np.flatnonzero(~enough) if draws > 4 * count else ():
            self._check_enough(users[short], np.unique(positives[owners == short]), count)
        return enough, drawn[new & (ranks <= count) & enough[:, None]].reshape(-1, count)

    def _check_enough(self, user: int, positives: Values, count: int) -> None:
        if (left := self._drawable_count - np.count_nonzero(self._drawable[positives])) < count:
            raise self._too_few(user, count, f"only {left:,}")

    def _too_few(self, user: int, count: int, what: str) -> UsageError:
        name = self._table.ids[USER].ids[int(user)].as_py()
        return UsageError(
            f"The items that can be drawn for the user {name!r} are {what}, so {count} negatives are too many."
        )


def _as_batch(users: Values, items: Values) -> pa.RecordBatch:
    columns = [np.repeat(users.astype(np.int32), items.shape[1]), items.ravel()]
    return pa.RecordBatch.from_arrays(list(map(from_numpy, columns)), [USER, ITEM])
