"""Ranking lists of different lengths: sampled candidates, impressions, and what a run file holds."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from recdata.evaluation.ranks import BLOCK_CELLS, NOTHING, Ranks, Reach, Targets, rank_block
from recdata.parallel import ordered_map
from recdata.table.arrays import Values

_MOST_LISTS_AT_ONCE = 4096


def rank_lists(offsets: Values, items: Values, scores: Values, targets: Targets, reach: Reach, threads: int) -> Ranks:
    """`offsets` bound each list's stretch of `items` and `scores`. The targets' columns are places in those two."""
    sizes = np.diff(offsets)

    def rank(span: slice) -> Ranks:
        own, starts = sizes[span], offsets[span]
        block = np.full((len(own), own.max()), -np.inf, scores.dtype)
        block[np.arange(own.max()) < own[:, None]] = scores[starts[0] : starts[-1] + own[-1]]
        rows, places, gains = within(targets, span.start, span.stop)
        found = rank_block(block, Targets(rows, places - starts[rows], gains), reach)
        lists = np.where(found.lists == NOTHING, NOTHING, items.take(found.lists + starts[:, None], mode="clip"))
        return replace(found, items=items[found.items + starts[rows]], lists=lists)

    return Ranks.joined(ordered_map(rank, _blocks(sizes, 0, len(sizes)), threads))


def _blocks(sizes: Values, first: int, end: int) -> Iterator[slice]:
    """Runs of lists that stay small when padded to their longest. One very long list narrows only its own."""
    if end - first == 1 or end - first <= min(_MOST_LISTS_AT_ONCE, BLOCK_CELLS // max(sizes[first:end].max(), 1)):
        yield slice(first, end)
    else:
        yield from _blocks(sizes, first, middle := (first + end) // 2)
        yield from _blocks(sizes, middle, end)


def within(targets: Targets, first: int, end: int) -> Targets:
    """Those of some lists, which are numbered anew from 0."""
    span = slice(*targets.rows.searchsorted([first, end]))
    return Targets(targets.rows[span] - first, targets.columns[span], targets.gains[span])
