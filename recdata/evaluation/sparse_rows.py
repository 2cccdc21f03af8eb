"""Ranking when each user's scores are 0 but for a few positive ones, without a row of scores for each."""

import numpy as np

from recdata.baselines.largest import largest
from recdata.baselines.sparse import Sparse
from recdata.compiled import kernel
from recdata.evaluation.ranks import NOTHING, Ranks, Reach, Targets, in_rank_order, merged
from recdata.table.arrays import Mask, Values
from recdata.table.groups import by_group, offsets_of, packed


def rank_sparse(
    scores: Sparse, barred: Mask, masked: list[tuple[Values, Values]], targets: Targets, reach: Reach
) -> Ranks:
    """`barred` items are nobody's candidates. They, the masked cells and the targets must all be distinct."""
    rows, items = map(np.concatenate, zip((targets.rows, targets.columns), *masked, strict=True))
    order, hidden = by_group(rows), np.bincount(rows, minlength=len(scores))
    taken, unscored = np.empty(len(rows), np.float32), np.full((len(scores), reach.depth), NOTHING, np.int32)
    cells, scratch = (scores.offsets, scores.columns, scores.values), np.zeros(scores.width, np.float32)
    _take_out(*cells, offsets_of(hidden), items[order], barred, scratch, taken, unscored)
    targets, own, places = in_rank_order(targets, taken[order < len(targets.rows)])

    columns, best = largest(scores, reach.depth)
    place_in_unscored = np.arange(reach.depth) - np.count_nonzero(best, axis=1)[:, None]
    rivals = np.where(best > 0, columns, np.take_along_axis(unscored, place_in_unscored.clip(0), 1))
    known = Sparse.of_dense(best) if reach.uncut == "none" else scores
    ascending = np.sort(packed(np.arange(len(known)).repeat(known.degrees), known.values.view(np.int32)))
    bounds, ends = packed(targets.rows, own.view(np.int32)), known.offsets[targets.rows + 1]
    everyone = scores.width - np.count_nonzero(barred) - hidden[targets.rows]
    ahead = np.where(own > 0, ends - ascending.searchsorted(bounds), everyone)
    losses = (ahead + ends - ascending.searchsorted(bounds, side="right")) / 2 * (reach.uncut == "all")
    return merged(targets, own, ahead + places + 1, losses, rivals)


@kernel
def _take_out(
    offsets: Values,
    columns: Values,
    values: Values,
    hidden_offsets: Values,
    hidden_columns: Values,
    barred: Values,
    row_of_zeros: Values,
    taken: Values,
    unscored: Values,
) -> None:
    """Moves the hidden cells' values to `taken`, leaving 0, and lists each row's first candidates that score 0."""
    for row in range(len(unscored)):
        own_columns, own = columns[offsets[row] : offsets[row + 1]], values[offsets[row] : offsets[row + 1]]
        hidden = hidden_columns[hidden_offsets[row] : hidden_offsets[row + 1]]
        for index, column in enumerate(own_columns):
            row_of_zeros[column] = own[index]
        for index, column in enumerate(hidden):
            taken[hidden_offsets[row] + index], row_of_zeros[column] = row_of_zeros[column], -1
        found, column = 0, 0
        while found < unscored.shape[1] and column < len(barred):
            if row_of_zeros[column] == 0 and not barred[column]:
                unscored[row, found] = column
                found += 1
            column += 1
        for index, column in enumerate(own_columns):
            if row_of_zeros[column] < 0 or barred[column]:
                own[index] = 0
            row_of_zeros[column] = 0
        for column in hidden:
            row_of_zeros[column] = 0
