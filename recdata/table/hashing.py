"""The one hash behind all randomness and every fingerprint. docs/splits.md specifies it; it must never change."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from recdata.table.arrays import TICKS_PER_SECOND, to_numpy
from recdata.table.groups import spans

Hashes = NDArray[np.uint64]

_GOLDEN = 0x9E3779B97F4A7C15
_NULL = np.uint64(0xFFFFFFFFFFFFFFFF)
_LOW_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)


def mix(words: Hashes) -> Hashes:
    """The SplitMix64 finaliser, in place."""
    words ^= words >> 30
    words *= 0xBF58476D1CE4E5B9
    words ^= words >> 27
    words *= 0x94D049BB133111EB
    words ^= words >> 31
    return words


def fold(state: Hashes, words: Hashes) -> Hashes:
    return mix(state ^ words)


def start(seeds: Hashes) -> Hashes:
    return mix(seeds + np.uint64(_GOLDEN))


def hash_texts(texts: pa.Array) -> Hashes:
    """Each text's length, then its UTF-8 bytes in little-endian words of eight."""
    texts = texts.cast(pa.large_string())
    _, offset_buffer, data = texts.buffers()
    offsets = np.frombuffer(offset_buffer, np.int64, len(texts) + 1, 8 * texts.offset)
    # A slice shares its parent's buffer, of which only its own stretch is wanted.
    own_bytes = np.frombuffer(data or b"", np.uint8)[offsets[0] : offsets[-1]]
    padded = np.concatenate([own_bytes, np.zeros(8, np.uint8)])
    word_at = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))
    at, left = offsets[:-1] - offsets[0], np.diff(offsets)
    hashes = start(left.astype(np.uint64))
    rows = np.arange(len(texts))
    while (unfinished := left > 0).any():
        if not unfinished.all():
            rows, at, left = rows[unfinished], at[unfinished], left[unfinished]
        hashes[rows] = fold(hashes[rows], word_at[at] & _LOW_BYTES[np.minimum(left, 8)])
        at, left = at + 8, left - 8
    return hashes


def value_words(array: pa.Array) -> Hashes:
    """One word for each value, which does not depend on the width or time unit that it is stored in."""
    kind = array.type
    if pa.types.is_string(kind):
        words = hash_texts(array)
    elif pa.types.is_list(kind):
        words = _list_words(array)
    elif pa.types.is_boolean(kind):
        words = to_numpy(array).astype(np.uint64)
    elif pa.types.is_floating(kind):
        words = np.add(to_numpy(array), 0.0, dtype=np.float64).view(np.uint64)  # adding turns -0.0 into 0.0
    else:
        scale = 10**9 // TICKS_PER_SECOND[kind.unit] if pa.types.is_timestamp(kind) else 1
        words = np.multiply(to_numpy(array), scale, dtype=np.int64).view(np.uint64)
    return np.where(to_numpy(array.is_null()), _NULL, words) if array.null_count else words


def _list_words(lists: pa.Array) -> Hashes:
    """The sum of the elements, each folded into its place in the list."""
    offsets = to_numpy(lists.offsets)
    elements = lists.values[offsets[0] : offsets[-1]]
    offsets = offsets - offsets[0]
    places = spans(0, np.diff(offsets))
    totals = np.zeros(len(elements) + 1, np.uint64)
    np.cumsum(fold(start(places.astype(np.uint64)), value_words(elements)), out=totals[1:])
    sums: Hashes = np.diff(totals[offsets])
    return sums
