"""Which local file stands for each of a card's files, and the check that it passed."""

import hashlib
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from recdata.cards import Card, Checksums
from recdata.cards.sources import source_of
from recdata.errors import IntegrityError, UsageError
from recdata.fetch.downloads import Downloads
from recdata.fetch.files import FileCheck, Files, LocalFile, hops_of, mismatch
from recdata.fetch.kept import parsed_folder
from recdata.fetch.pins import Pins
from recdata.fetch.supplied import Supply
from recdata.progress import Progress, log, no_progress
from recdata.settings import Settings
from recdata.storage.atomic import write_file
from recdata.storage.digests import DigestCache

_NOT_AS_PINNED = (
    "That digest was pinned when the file was first seen here. Changed data needs a new card version, "
    "or `recdata cache clear {} --pins`."
)
_NOT_THE_ORIGINAL = (
    "It is incomplete, another release, or was saved or packed again (even line ends count). "
    "Use the original; if only the archive was packed again, unpack it into a folder of its own and give that."
)


class SourceStore:
    """`wanted`, in each method, holds paths as a card's tables write them: SOURCE or SOURCE/MEMBER."""

    def __init__(self, card: Card, settings: Settings, progress: Progress = no_progress) -> None:
        self._card = card
        self._downloads = Downloads(card, settings, progress)
        self._digests = DigestCache(settings.cache)
        self._pins = Pins(card, settings.home)
        # By the whole card, so that another project's card of the same name is never given this one's file.
        key = hashlib.sha256(card.model_dump_json().encode()).hexdigest()[:16]
        self._last_supplied = settings.dataset_cache(card.name, card.version) / f"supplied-{key}"
        self._parsed = parsed_folder(card, settings)

    def expected(self, name: str) -> Checksums:
        source = self._card.sources[name]
        return source if source.strongest() else self._pins.get(name) or source

    def pinned_digests(self, wanted: Collection[str]) -> dict[str, str] | None:
        """What `Files.unpublished_digests` would be after fetching. None while a source has no digest at all."""
        unpublished = [name for name in _sources(wanted) if not self._card.sources[name].strongest()]
        pinned = {name: digest for name in unpublished if (digest := self.expected(name).sha256)}
        return pinned if len(pinned) == len(unpublished) else None

    def at_hand(self, wanted: Collection[str]) -> Files | None:
        """The files, if the cache has them or the last --from path still holds them, verified."""
        files = Files(parsed=self._parsed)
        if all(self._add_cached(files, path) for path in wanted):
            return files
        with suppress(OSError, UsageError, IntegrityError):
            files = self.supplied(wanted, Path(os.fsdecode(self._last_supplied.read_bytes())))
            if files.unpublished_digests == self.pinned_digests(wanted):
                return files
        return None

    def fetch(self, wanted: Collection[str]) -> Files:
        files = Files(parsed=self._parsed)
        for path in wanted:
            name = source_of(path)
            if not self._add_cached(files, path):
                self._add(files, path, LocalFile(self._downloads.fetch(name, self.expected(name)), hops_of(path)))
        return files

    def supplied(self, wanted: Collection[str], given: Path) -> Files:
        """The files in an archive or folder of the user's, which is only ever read."""
        if not given.exists():
            raise UsageError(f"--from {given}: there is no such file or folder.")
        if not given.is_dir() and not given.is_file():
            raise UsageError(f"--from {given} is not a regular file. Save it first: it is read more than once.")
        files = Files(supplied_from=given.absolute(), parsed=self._parsed)
        supply = Supply(self._card, wanted, given.absolute())
        for path in wanted:
            if local := supply.find(path):
                self._add(files, path, local)
            # A cached source may stand in for one that was not given, but never for the first.
            elif source_of(path) == _sources(wanted)[0] or not self._add_cached(files, path):
                raise UsageError(
                    f"--from {given}: {supply.usual_name(path)} is not there. {self._card.name} needs "
                    f"{', '.join(wanted)}. Give the archive, or a folder that holds all of these files."
                )
        return files

    def accept(self, files: Files) -> None:
        """Record files whose rows met the card's counts."""
        for name, check in files.checks.items():
            if check.checked_by == "pin" and not self._pins.get(name):
                self._pins.add(name, Checksums(size=check.size, sha256=check.sha256))
                log.warning("No digest is published for %s. Pinned the one seen now: sha256 %s", name, check.sha256)
        if files.supplied_from and all(check.checked_by != "counts" for check in files.checks.values()):
            with suppress(OSError):  # a read-only cache only costs giving --from again
                write_file(self._last_supplied, os.fsencode(files.supplied_from))

    def reject(self, files: Files, cause: Exception) -> bool:
        """After a failed read, discard the downloads that it names and that no digest vouches for. Says if any."""
        paths = {local.path for local in files.located.values()}
        suspects = [
            name
            for name, check in files.checks.items()
            if check.checked_by == "pin" and not self._pins.get(name) and not files.supplied_from
            if (path := self._downloads.path(name)) in paths and str(path) in str(cause)
        ]
        for name in suspects:
            self._downloads.discard(name, cause)
        return bool(suspects)

    def _add_cached(self, files: Files, path: str) -> bool:
        if cached := self._downloads.cached(source_of(path), self.expected(source_of(path))):
            self._add(files, path, LocalFile(cached, hops_of(path)))
        return cached is not None

    def _may_pin(self, source: str, local: LocalFile) -> bool:
        """A user's copy must not take the place of the publisher's file unless an exact count vouches for it."""
        from_publisher = local.path == self._downloads.path(source)
        return from_publisher or not self._card.sources[source].links or source in self._card.counted_sources

    def _add(self, files: Files, path: str, local: LocalFile) -> None:
        source, own_name = source_of(path), local.hops[0]
        whole = local.hops == hops_of(path)
        name = source if whole else f"{source}/{own_name}"
        if name not in files.checks:
            files.checks[name] = self._check(files, name, source, local, whole)
        files.located[path] = replace(local, verified=files.checks[name].checked_by == "digest")

    def _check(self, files: Files, name: str, source: str, local: LocalFile, whole: bool) -> FileCheck:
        own_name = local.hops[0]
        expected = self.expected(source) if whole else self._card.sources[source].members.get(own_name, Checksums())
        unpublished = whole and not self._card.sources[source].strongest()
        pinned = unpublished and (expected.sha256 is not None or self._may_pin(source, local))
        files.watch(local.path)
        # A gzipped copy of a plain file is held to the plain file's digest.
        gunzip = local.path.suffix == ".gz" and not own_name.endswith((".gz", ".tgz", ".tar"))
        found = self._digests.measure(local.path, expected.strongest(), gunzip=gunzip)
        if difference := mismatch(expected, found):
            advice = _NOT_AS_PINNED.format(self._card.name) if pinned and expected.sha256 else _NOT_THE_ORIGINAL
            raise IntegrityError(f"{local.path} is not {own_name} of {self._card.ref}: {difference}. {advice}")
        return FileCheck(
            name=name,
            size=found.size,
            sha256=found.sha256,
            checked_by="pin" if pinned else "digest" if expected.strongest() else "counts",
        )


def _sources(wanted: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(source_of, wanted)))
