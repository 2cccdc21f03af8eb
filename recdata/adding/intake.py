"""Taking files in: each is copied and hashed while it is parsed, and its rows are written down as they come."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from recdata.adding.offers import Item
from recdata.adding.workspace import Workspace
from recdata.cards import Card
from recdata.cards.sources import HubFile, source_of
from recdata.cards.tables import OFFICIAL
from recdata.errors import IntegrityError
from recdata.fetch.files import LocalFile, hops_of, mismatch
from recdata.fetch.kept import kept_path, parsed_folder
from recdata.read import CardReader
from recdata.read.parsed import Tally, copy_name, read_rows, write_rows, write_tally
from recdata.storage.digests import DigestCache


@dataclass(frozen=True)
class Parsed:
    folder: Path
    tally: Tally


class Intake:
    def __init__(self, items: Mapping[str, Item], workspace: Workspace) -> None:
        self._items, self._workspace = items, workspace
        self._digests = DigestCache(workspace.settings.cache)
        self.files, self._parsed = workspace.files, dict[str, Parsed]()
        self._copies = {name: workspace.copy(item.path, item.expected.strongest()) for name, item in items.items()}

    def verify(self) -> None:
        """Before parsing, so that wrong bytes are not reported as bad rows."""
        for name, item in self._items.items():
            if item.expected.strongest() and (difference := mismatch(item.expected, self._copies[name].result()[1])):
                raise IntegrityError(f"{item.label} is not the file that was published: {difference}.")

    def sources(self) -> dict[str, dict[str, Any]]:
        """For the card."""
        sources = {}
        for name, item in self._items.items():
            measurement = self._copies[name].result()[1]
            source: dict[str, Any] = {"size": measurement.size, "sha256": measurement.sha256}
            if item.link:
                source |= {"hub": item.link.model_dump()} if isinstance(item.link, HubFile) else {"urls": [item.link]}
            elif "/" in item.label and name.endswith(item.label.replace("/", "-")):
                source["also_named"] = [item.label]
            sources[name] = source
        return sources

    def parse(self, card: Card, threads: int) -> None:
        for file in card.files():
            self.files.located[file] = LocalFile(self._items[source_of(file)].path, hops_of(file))
        for name, table in card.tables.items():
            reader, folder = CardReader(card, self.files, threads), self._workspace.folder / f"parsed-{name}"
            crc32 = write_rows(folder, reader.stream(name, None if table.file else OFFICIAL))
            tally = Tally(crc32=crc32, dropped=reader.dropped.get(name, {}), part_rows=reader.part_rows)
            self._parsed[name] = Parsed(folder, tally)

    @property
    def dropped(self) -> dict[str, dict[str, int]]:
        return {name: parsed.tally.dropped for name, parsed in self._parsed.items() if parsed.tally.dropped}

    def rows(self, name: str) -> list[pa.RecordBatch]:
        return read_rows(self._parsed[name].folder)

    def commit(self, card: Card) -> list[Path]:
        """Put the copies in their places. Returns those of the files."""
        settings, kept = self._workspace.settings, []
        for name, copy in self._copies.items():
            path, measurement = copy.result()
            kept.append(target := kept_path(card, name, settings.home))
            target.parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)
            self._digests.remember(target.stat(), measurement)
        shutil.rmtree(folder := parsed_folder(card, settings), ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        for name, parsed in self._parsed.items():
            write_tally(parsed.folder, parsed.tally)
            shutil.move(parsed.folder, folder / copy_name(card, name, None))
        return kept
