"""The offer of each kind of source: a DataFrame, a file, a folder, a URL or a Hub repository."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import pyarrow as pa
import pyarrow.parquet as pq

from recdata.adding.offers import Item, Offer, by_source_name, stem
from recdata.adding.records import folder_facts, prepared_from, record_offer
from recdata.adding.remote import hub_items, url_item
from recdata.adding.workspace import Workspace
from recdata.cards import Card
from recdata.cards.documents import read_yaml
from recdata.cards.sources import HubFile
from recdata.cards.writing import RELEASE_CARD
from recdata.errors import CardError, DataError, DownloadError, UsageError
from recdata.fetch.hub_address import HubAddress, endpoint, file_url, hub_address
from recdata.metadata.nodes import CROISSANT
from recdata.metadata.reading import inside, is_url
from recdata.read.loose.reading import checked_card
from recdata.storage.paths import user_path

_MAX_FILES = 100_000


def open_source(source: Any, workspace: Workspace) -> Offer:
    if not isinstance(source, str | os.PathLike):
        return _from_frame(source, workspace)
    text = os.fspath(source)
    if address := hub_address(text):
        return _from_hub(address, workspace)
    if is_url(text):
        return _from_url(text, workspace)
    if "://" in text:
        raise UsageError("Give a path, an http(s) URL, or a Hub dataset as hf://ORG/REPO[@REVISION][/PATH].")
    path = user_path("add", text).absolute()
    if not path.exists():
        raise UsageError(f"{text!r}: there is no such file or folder.")
    if path.is_dir():
        return _from_folder(path)
    if not path.is_file():
        raise UsageError(f"{path} is not a regular file. Save it first: it is read more than once.")
    is_record = _is_record(path)
    if path.name == RELEASE_CARD or (is_record and path.with_name(RELEASE_CARD).is_file()):
        return _from_folder(path.parent)
    if is_record:
        return record_offer(path, path, workspace)
    return Offer(stem(path.name), by_source_name([Item(path.name, lambda: path)]), prepared_from(path))


def _from_frame(frame: Any, workspace: Workspace) -> Offer:
    path = workspace.new_path("rows.parquet")
    try:
        pq.write_table(pa.table(frame).replace_schema_metadata(), path)
    except (pa.ArrowException, TypeError, ValueError, OverflowError) as error:
        causes = "; ".join(map(str, error.args))
        raise DataError(f"Give a path, or a DataFrame whose columns each hold one type of value ({causes}).") from None
    return Offer("", {path.name: Item(path.name, lambda: path)})


def _from_folder(folder: Path) -> Offer:
    if (folder / RELEASE_CARD).is_file():
        return _release(inside(folder, RELEASE_CARD), lambda name: Item(name, partial(inside, folder, name)))
    items = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = filter(Path.is_file, (Path(parent, name) for name in sorted(names)))
        items += [Item(path.relative_to(folder).as_posix(), path.absolute) for path in paths]
        if len(items) > _MAX_FILES:
            raise UsageError(f"{folder} holds more than the limit of {_MAX_FILES:,} files. Give the dataset's folder.")
    return Offer(folder.resolve().name, by_source_name(items), folder_facts(folder))


def _from_url(url: str, workspace: Workspace) -> Offer:
    item = url_item(url, unquote(urlsplit(url).path).rpartition("/")[2], workspace)

    def beside(name: str) -> Item:
        return url_item(urljoin(url, name), name, workspace)

    if item.label == RELEASE_CARD:
        return _release(item.path, beside)
    if not _is_record(item.path):
        return Offer(stem(item.label), by_source_name([item]))
    if item.label == CROISSANT:
        with suppress(DownloadError):  # most records have none
            return _release(beside(RELEASE_CARD).path, beside)
    return record_offer(item.path, url, workspace)


def _from_hub(address: HubAddress, workspace: Workspace) -> Offer:
    repo, part = address.repo, address.path
    items = {item.label: item for item in hub_items(address, workspace)}

    def named(path: str) -> Item:
        if path not in items:
            raise DataError(f"{repo} has no file {path}, which its {RELEASE_CARD} names.")
        return items[path]

    prefix = f"{part}/" if part else ""
    folder = prefix.removesuffix(f"{CROISSANT}/").removesuffix(f"{RELEASE_CARD}/")
    if card := items.get(folder + RELEASE_CARD):
        return _release(card.path, lambda name: named(folder + name))
    if (item := items.get(part)) and isinstance(item.link, HubFile) and _is_record(item.path):
        return record_offer(item.path, file_url(item.link, endpoint()), workspace)
    if not (chosen := [item for label, item in items.items() if label == part or label.startswith(prefix)]):
        raise UsageError(f"{repo} has no file or folder {part}.")
    return Offer(repo.partition("/")[2], by_source_name(chosen))


def _release(path: Path, item_named: Callable[[str], Item]) -> Offer:
    """A stranger's card may name only files beside it, by their digests, and claims no name but its own."""
    card: Card = checked_card(read_yaml(path) | {"aliases": []})
    if not card.tables or card.status == "withdrawn":
        raise CardError(f"The {RELEASE_CARD} of {card.name} describes no data that is on offer.")
    items = {}
    for name, source in card.sources.items():
        if not source.sha256:
            raise CardError(f"The {RELEASE_CARD} of {card.name} gives no sha256 for {name}, so it cannot be verified.")
        items[name] = item_named(name)
        items[name].expected = source
    return Offer(card.name, items, release=card)


def _is_record(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1 << 20).removeprefix(b"\xef\xbb\xbf").lstrip()
    return start.startswith(b"{") and b'"@context"' in start
