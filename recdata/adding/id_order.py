"""For a file with no header: whether its rows bear out that the user comes before the item."""

import numpy as np

from recdata.cards import Card, Catalogue
from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, TIME, USER
from recdata.errors import DataError
from recdata.progress import log
from recdata.table import Interactions

_ENOUGH_ROWS = 100
_NO_CLOSER = 0.8


def check_id_order(card: Card, rows: Interactions, catalogue: Catalogue) -> None:
    """A known dataset's counts tell the two apart, and so do times: a user's rows lie closer than an item's."""
    _, *parents = catalogue.lineage(card).values()
    if any(parent and parent.counts == card.counts for parent in parents):
        return
    file = card.tables[INTERACTIONS].files()[0]
    if TIME in rows.columns:
        users, items = (_spread_in_time(rows, side) for side in (USER, ITEM))
        # Times that bear on neither, as in a few made-up rows, leave the usual order of user, item and time standing.
        if 2 * users < items or min(users, items) > _NO_CLOSER:
            log.warning("%s has no header, so it is read in the usual order. Else add it with --user 2 --item 1", file)
            return
    raise DataError(
        f"{file} has no header, and its rows do not show that column 1 is the user. "
        "Add --user 1 --item 2, or --user 2 --item 1."
    )


def _spread_in_time(rows: Interactions, side: str) -> float:
    """The variance of one id's times, as a share of that of all. 1 where too few rows share an id."""
    (first, last), degrees = rows.time_range(), rows.degrees(side)
    if (sharing := len(rows) - np.count_nonzero(degrees)) < _ENOUGH_ROWS or first == last:
        return 1
    sums, squares = np.zeros(len(degrees)), 0.0
    for batch in rows:
        times = batch[TIME] - float(first)
        np.add.at(sums, batch[side], times)
        squares += np.square(times).sum()
    within = (squares - (sums**2 / degrees.clip(1)).sum()) / sharing
    return float(within / (squares / len(rows) - (sums.sum() / len(rows)) ** 2))
