"""Which shipped datasets a file belongs to. Their terms hold for it under any name."""

import re
from collections.abc import Iterable

from recdata.cards import Card, Checksums
from recdata.cards.index import card_files, resolve_files
from recdata.settings import SHIPPED

_LARGEST_BLOB = 100 << 20


def weak_digests(size: int, *, packed: bool) -> list[str]:
    """Some cards know only the MD5 of an archive, or the blob id of a file on GitHub."""
    return ["md5"] if packed else ["git_blob_sha1"] * (size <= _LARGEST_BLOB)


def mentions(text: str, marks: Iterable[object]) -> bool:
    return any(str(mark) in text and re.search(rf"\b{mark}\b", text) for mark in marks)


def cards_mentioning(marks: Iterable[object]) -> list[Card]:
    """`marks` are digests, sizes and counts. The text is searched, as resolving every card is slower than `add`."""
    marks, folder = set(marks), SHIPPED / "cards"
    found = {path for path in folder.glob("*/*.yaml") if mentions(path.read_text(encoding="utf-8"), marks)}
    bases = {path for path in found if path.name.startswith("_")}
    families = {base.parent for base in bases}
    entries = resolve_files(sorted(found.union(*map(card_files, families)) - bases))
    return [entry.card() for entry in entries if mentions(entry.card_json, marks)]


def known_files(card: Card) -> list[Checksums]:
    """Its sources and their members, where a digest tells them from any other."""
    return [each for source in card.sources.values() for each in (source, *source.members.values()) if each.strongest()]
