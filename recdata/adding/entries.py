"""The tables that an offer may hold: its files, the members of its archives, and the sheets of its workbooks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from recdata.adding.offers import Item, Offer
from recdata.cards import Card
from recdata.errors import UsageError
from recdata.fetch.files import LocalFile, hops_of
from recdata.read.streams import is_workbook, members

_TABLE = re.compile(
    r"\.(csv|tsv|tab|psv|txt|dat|data|inter|item|user|json|jsonl|ndjson|parquet|pq|xlsx?)(\.gz|\.bz2|\.xz)?$"
)
_ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.gz|tar\.bz2|tar\.xz)$")
_PAPERWORK = re.compile(r"(^|/)(readme|licen[cs]e|terms|citation|changelog|croissant|manifest|dataset_info)[^/]*$")
_HIDDEN = re.compile(r"(^|/)(\.|~\$|__MACOSX/)")
_LARGE_DOWNLOAD = 2 * 10**9
_MAX_PACKED_TABLES = 1000  # each is looked for anew in its archive


@dataclass(frozen=True)
class Entry:
    label: str
    file: str
    """As a card's table names it."""
    item: Item = field(compare=False)

    @property
    def local(self) -> LocalFile:
        return LocalFile(self.item.path, hops_of(self.file))

    def matches(self, pattern: str) -> bool:
        """By its whole path, or by an end of it."""
        pattern = pattern.replace("\\", "/").removeprefix("./")
        path = f"/{self.item.label}/{self.label}" if self.label != self.item.label else f"/{self.label}"
        return path.endswith(f"/{pattern}") or fnmatchcase(path, f"*/{pattern}")


def table_entries(offer: Offer, patterns: Sequence[str], like: Card | None) -> list[Entry]:
    """Those that look like tables, and any that `patterns`, the offer's record or the card to read it like name."""
    names = [file.rpartition("/")[2] for file in like.files()] if like else []
    if len(offer.items) == 1:
        [(name, item)] = offer.items.items()
        if (inside := _members(name, item)) is None:
            return [Entry(item.label, name, item)]
        entries = inside
    else:
        entries = [Entry(item.label, name, item) for name, item in offer.items.items()]
    entries = [entry for entry in entries if not _HIDDEN.search(entry.label)]

    def is_wanted(entry: Entry) -> bool:
        label, is_sheet = entry.label.lower(), entry.label != entry.item.label and is_workbook(entry.item.label)
        usual = is_sheet or bool(_TABLE.search(label) and not _PAPERWORK.search(label))
        usual &= not (patterns and entry.item.download_size)  # once files are named, no others are downloaded
        return any(map(entry.matches, [*patterns, *names, *offer.listed])) or (usual and not offer.listed)

    archives = [entry for entry in entries if _ARCHIVE.search(entry.label.lower()) and entry.label == entry.item.label]
    chosen = [entry for entry in entries if is_wanted(entry) and entry not in archives]
    _refuse_large_download(chosen or archives, patterns)
    if not chosen or offer.listed:
        chosen += (each for entry in archives for each in _members(entry.file, entry.item) or () if is_wanted(each))
    if (packed := sum(entry.label != entry.item.label for entry in chosen)) > _MAX_PACKED_TABLES:
        raise UsageError(
            f"It has {packed:,} packed tables, over the limit of {_MAX_PACKED_TABLES:,}. Unpack it, and add the folder."
        )
    return [each for entry in chosen for each in _sheets(entry) if not _HIDDEN.search(each.label)]


def in_shards(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Files whose names differ only in a number or a date are one table."""
    groups: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: re.sub(r"\d+", lambda digits: digits[0].zfill(12), entry.label)):
        groups.setdefault(re.sub(r"\bpart[-_.]?\d[^/]*$|\d{2,}", "#", entry.label), []).append(entry)
    return list(groups.values())


def name_some(entries: Sequence[Entry]) -> str:
    more = f" and {len(entries) - 8:,} more" if len(entries) > 8 else ""
    return ", ".join(entry.label for entry in entries[:8]) + more


def _members(name: str, item: Item) -> list[Entry] | None:
    inside = members(Entry(item.label, name, item).local)
    return None if inside is None else [Entry(member, f"{name}/{member}", item) for member in inside]


def _sheets(entry: Entry) -> list[Entry]:
    sheets = _members(entry.file, entry.item) if is_workbook(entry.file) and "/" not in entry.file else None
    return sheets if sheets and len(sheets) > 1 else [entry]


def _refuse_large_download(entries: list[Entry], patterns: Sequence[str]) -> None:
    """Each table is looked at before one is chosen, which takes its first file."""
    firsts = [group[0] for group in in_shards(entries)]
    if not patterns and len(firsts) > 1 and sum(entry.item.download_size for entry in firsts) > _LARGE_DOWNLOAD:
        raise UsageError(f"It has too much to look through: {name_some(firsts)}. Name the interactions with --file.")
