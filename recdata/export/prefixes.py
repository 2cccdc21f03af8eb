"""Lines of `user <tab> history <tab> target`, for every row of a user but the first.

They are many times the size of the rows. A history and its target are one stretch of the text of all the user's
items, so each item is formatted once and each line is copied once, by way of Arrow's string views, which may overlap.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.folder.histories import Histories
from recdata.table.arrays import Values, from_numpy, from_range, to_numpy
from recdata.table.groups import offsets_of

_INLINE = 12  # bytes of text that a view holds in itself
_VIEW = np.dtype("V16")


class PrefixLines:
    def __init__(self, histories: Histories, items: int, longest: int) -> None:
        self._histories, self._offsets, self._longest = histories, histories.offsets, longest
        self._words = _numbers(0, items, " ")

    def __call__(self, block: tuple[int, int]) -> list[Values]:
        """For a range of users, the bytes of each part."""
        offsets = self._offsets[block[0] : block[1] + 1]
        span, starts = slice(offsets[0], offsets[-1]), offsets[:-1] - offsets[0]
        words = self._words.take(from_numpy(self._histories.items[span]))
        places = offsets_of(to_numpy(pc.binary_length(words)))
        text = np.concatenate([np.frombuffer(words.buffers()[2], np.uint8, places[-1]), np.zeros(_INLINE, np.uint8)])
        heads = _numbers(block[0], len(starts), "\t").cast(pa.string_view())  # short enough to be inline
        user_views = np.frombuffer(heads.buffers()[1], _VIEW, len(heads))
        owners = np.arange(len(starts)).repeat(np.diff(offsets))
        parts = self._histories.parts[span].copy()
        parts[starts] = -1

        def lines(targets: Values) -> Values:
            users = owners.take(targets)
            oldest, ends = np.maximum(starts.take(users), targets - self._longest), places.take(targets + 1)
            views = np.empty((len(targets), 2), _VIEW)
            views[:, 0], views[:, 1] = user_views.take(users), _views(text, places.take(oldest), ends)
            buffers = [None, pa.py_buffer(views), pa.py_buffer(text)]
            pieces = pa.Array.from_buffers(pa.binary_view(), views.size, buffers).cast(pa.large_binary())
            line_ends = np.frombuffer(pieces.buffers()[1], np.int64, views.size + 1)[2::2]
            output = np.frombuffer(pieces.buffers()[2], np.uint8, line_ends[-1])
            # The spaces on either side of the target become the separators.
            output[line_ends - 1 - (ends - places.take(targets))], output[line_ends - 1] = ord("\t"), ord("\n")
            return output

        chosen = (np.flatnonzero(parts == part) for part in range(len(self._histories.degrees)))
        return [lines(targets) if len(targets) else text[:0] for targets in chosen]


def _numbers(first: int, count: int, ending: str) -> pa.Array:
    return pc.binary_join_element_wise(from_range(first, count).cast(pa.string()), "", ending)


def _views(text: Values, starts: Values, ends: Values) -> Values:
    """A view is a length, and then either the bytes, or the first four of them, a buffer's number and a place in it."""
    views = np.zeros((len(starts), 4), np.int32)
    views[:, 0], views[:, 3] = ends - starts, starts
    views[:, 1] = np.ndarray(len(text) - 3, np.int32, text, strides=(1,))[starts]
    short = np.flatnonzero(views[:, 0] <= _INLINE)
    steps = np.arange(_INLINE)
    views[short, 1:] = (text[starts[short, None] + steps] * (steps < views[short, :1])).view(np.int32)
    return views.view(_VIEW)[:, 0]
