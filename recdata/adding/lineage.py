"""Telling when added files are those of a dataset that has a card already."""

import shutil
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from recdata.adding.workspace import Workspace
from recdata.cards import Card, Checksums
from recdata.fetch.files import LocalFile, mismatch
from recdata.licensing.shipped_files import cards_mentioning, known_files, mentions, weak_digests
from recdata.progress import log
from recdata.read.streams import is_plain, open_stream
from recdata.storage.digests import DigestCache


def with_lineage(card: Card, files: Iterable[LocalFile], model: Card | None, workspace: Workspace) -> Card:
    """The data of a shipped card, or of `model`, is under its terms, however it was named, packed or saved.

    Only a card that shares a digest, a size or the count of rows is compared, as that may take unpacking.
    """
    files, digests, parents = list(files), DigestCache(workspace.settings.cache), list(card.derived_from)
    packed = {file for file in files if not is_plain(file)}
    marks: list[object] = [
        card.counts.interactions,
        *(mark for each in card.sources.values() for mark in (each.sha256, each.size)),
    ]
    for file in files:
        if algorithms := weak_digests(file.path.stat().st_size, packed=file in packed):
            marks += digests.measure(file.path, algorithms).digests.values()
    suspects = cards_mentioning(marks) + ([model] if model and mentions(model.model_dump_json(), marks) else [])

    @cache
    def unpacked(file: LocalFile) -> Path:
        with open_stream(file) as stream, (path := workspace.new_path("unpacked")).open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        return path

    def is_copy(path: Path, known: Checksums) -> bool:
        same_size = known.size in (None, path.stat().st_size)
        return same_size and not mismatch(known, digests.measure(path, known.strongest()))

    for other in (other for other in suspects if other.name not in (card.name, *parents)):
        paths = chain((file.path for file in files), map(unpacked, packed))
        if any(is_copy(path, known) for path in paths for known in known_files(other)):
            log.warning("%s holds files of %s, so those terms apply too", card.name, other.name)
            parents.append(other.name)
    alike = [other.name for other in suspects if other.name != card.name and _is_saved_again(card, other)]
    for name in alike if set(alike).isdisjoint(parents) else ():
        log.warning("%s has the very counts of %s, so it is taken for a copy under those terms", card.name, name)
        parents.append(name)
    return card.model_copy(update={"derived_from": tuple(parents)})


def _is_saved_again(card: Card, other: Card) -> bool:
    """Real logs do not agree by chance in rows, users and items. Made-up ones may copy a dataset's shape."""
    own, known = ((each.counts.interactions, {each.counts.users, each.counts.items}) for each in (card, other))
    return own == known and None not in own[1] and not (card.synthetic or other.synthetic)
