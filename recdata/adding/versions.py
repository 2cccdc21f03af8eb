"""The user's card files, and what differs between two versions."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from recdata.cards import Card
from recdata.cards.documents import MAX_BYTES
from recdata.cards.index import CardFolder
from recdata.cards.writing import card_yaml
from recdata.errors import RecdataError, UsageError
from recdata.fetch import SourceStore
from recdata.read import CardReader
from recdata.read.tables import room_in
from recdata.settings import Settings
from recdata.storage.atomic import write_file
from recdata.table import Interactions
from recdata.table.arrays import Values
from recdata.table.fingerprint import RowHasher


class CardFiles:
    """The newest version is NAME.yaml, and each older one NAME@VERSION.yaml."""

    def __init__(self, name: str, settings: Settings) -> None:
        self._folder = settings.home / "cards"
        entries = CardFolder(self._folder.resolve(), settings.cache).named(name)
        self._entries = {entry.version: entry for entry in entries}
        self.newest = entries[0].card() if entries else None

    def numbered(self, version: int) -> Card | None:
        return self._entries[version].card() if version in self._entries else None

    def save(self, card: Card, text: bytes) -> Path:
        """A card that has not changed is not written again, so that its comments stay."""
        plain = self._folder / f"{card.name}.yaml"
        if card.version in self._entries:
            path = Path(self._entries[card.version].path)
        else:
            newest = self.newest
            if newest and newest.version < card.version and Path(self._entries[newest.version].path) == plain.resolve():
                plain.rename(plain.with_name(f"{newest.ref}.yaml"))
            path = plain.with_name(f"{card.ref}.yaml") if plain.exists() else plain
        if card != self.numbered(card.version):
            write_file(path, text)
        return path


def card_text(card: Card) -> bytes:
    """One that will open again."""
    if len(text := card_yaml(card).encode()) > MAX_BYTES:
        raise UsageError(
            f"Its card would be larger than the limit of {MAX_BYTES:,} bytes. It has {len(card.sources):,} files and "
            f"a description of {len(card.description):,} characters. Join the files, or add them without their record."
        )
    return text


def reading(card: Card) -> object:
    """What a version stands for: its bytes, and how they are read."""
    digests = {name: source.sha256 for name, source in card.sources.items()}
    return digests, {name: table.reading() for name, table in card.tables.items()}, card.rating_scale


def differences(old: Card, new: Card, rows: Interactions, settings: Settings) -> list[str]:
    lines = []
    for name, count in new.counts:
        if None not in (count, before := getattr(old.counts, name)) and before != count:
            lines.append(f"{name}: {before:,} -> {count:,} ({count - before:+,})")
    lines += _row_changes(old, rows, settings)
    for name in old.sources | new.sources:
        if name not in old.sources or name not in new.sources:
            lines.append(f"{name}: {'added' if name in new.sources else 'removed'}")
        elif old.sources[name].sha256 != new.sources[name].sha256:
            lines.append(f"{name}: other bytes")
    return lines + list(_changed_keys(_comparable(old), _comparable(new), ""))


def _row_changes(old: Card, rows: Interactions, settings: Settings) -> list[str]:
    """Where the old rows are at hand, and have the same columns."""
    wanted = old.files()
    try:
        files = SourceStore(old, settings).at_hand(wanted)
        before = (
            CardReader(old, files, rows.threads).interactions(None, room_in(settings)) if files and wanted else None
        )
    except RecdataError:
        return []
    if before is None or set(before.columns) != set(rows.columns):
        return []
    first, second = _sorted_hashes(before), _sorted_hashes(rows)
    # The nth of equal rows is in both versions if the other has at least n.
    places = np.searchsorted(first, second) + np.arange(len(second)) - np.searchsorted(second, second)
    shared = int(np.count_nonzero((places < len(first)) & (first.take(places, mode="clip") == second)))
    return [f"rows: {len(second) - shared:,} added, {len(first) - shared:,} removed, {shared:,} unchanged"]


def _sorted_hashes(table: Interactions) -> Values:
    hasher = RowHasher(table, seed=0)
    hashes = table.compute(lambda batch: hasher.rows(batch.rows), np.uint64)
    hashes.sort()
    return hashes


def _comparable(card: Card) -> dict[str, Any]:
    tables = {
        name: table.reading() | {"file": None, "splits": list(table.splits)} for name, table in card.tables.items()
    }
    return tables | card.model_dump(mode="json", include={"rating_scale"}, exclude_none=True)


def _changed_keys(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changed_keys(old.get(key), new.get(key), f"{path}.{key}".lstrip("."))
    elif isinstance(old, dict) or isinstance(new, dict):
        yield f"{path}: {'removed' if new is None else 'added'}"
    elif old != new:
        yield f"{path}: {'unset' if old is None else repr(old)} -> {'unset' if new is None else repr(new)}"
