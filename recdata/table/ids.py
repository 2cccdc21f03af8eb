"""Publishers' ids as small integer codes, so that per-user and per-item work is array indexing."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from recdata.table.arrays import from_numpy, to_numpy
from recdata.table.hashing import Hashes, hash_texts

_HASHED_AT_ONCE = 1 << 16
_DICTIONARY_BYTES = 1 << 23


@dataclass(frozen=True)
class Vocabulary:
    ids: pa.Array
    """The id of each code. Some codes may be unused."""
    codes_are_ids: bool

    def __len__(self) -> int:
        return len(self.ids)

    def decode(self, codes: pa.Array) -> pa.Array:
        """Text of few ids comes as a dictionary array, which is written without spelling out each row."""
        if pa.types.is_string(self.ids.type) and self.ids.nbytes <= _DICTIONARY_BYTES:
            return pa.DictionaryArray.from_arrays(codes, self.ids, safe=False)
        return codes.cast(self.ids.type) if self.codes_are_ids else self.ids.take(codes)

    @cached_property
    def hashes(self) -> Hashes:
        """Of each id's text, so that 42 and "42" are the same id."""
        pieces = [self.ids[at : at + _HASHED_AT_ONCE] for at in range(0, len(self), _HASHED_AT_ONCE)]
        return np.concatenate([hash_texts(piece) for piece in pieces])


def encode(chunks: list[pa.Array]) -> tuple[Vocabulary, list[pa.Array]]:
    """The vocabulary of a column of ids, and its chunks as int32 codes. No chunk may be empty."""
    kind = chunks[0].type
    if pa.types.is_integer(kind):
        # Seen as unsigned, a negative id is a huge one.
        largest = max(int(to_numpy(chunk).view(f"u{kind.byte_width}").max()) for chunk in chunks)
        if largest < max(1 << 18, sum(map(len, chunks)) // 4):
            ids = from_numpy(np.arange(largest + 1)).cast(kind)
            return Vocabulary(ids, codes_are_ids=True), [chunk.cast(pa.int32()) for chunk in chunks]
    encoded = pa.chunked_array(chunks).dictionary_encode().chunks
    return Vocabulary(encoded[0].dictionary, codes_are_ids=False), [chunk.indices for chunk in encoded]
