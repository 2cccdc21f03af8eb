"""The download cache: each source is fetched once, from the first place that has the right bytes."""

import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from recdata.cards import Card, Checksums
from recdata.cards.sources import HubFile
from recdata.errors import DownloadError, IntegrityError
from recdata.fetch.files import mismatch
from recdata.fetch.kept import kept_path
from recdata.fetch.pins import source_key
from recdata.progress import Progress, log
from recdata.settings import Settings
from recdata.storage.atomic import locked, write_file
from recdata.storage.digests import DigestCache, Measurement


def require_online(settings: Settings) -> None:
    if settings.offline:
        raise DownloadError("not tried, because offline mode is on (--offline, RECDATA_OFFLINE)")


def download(
    link: HubFile | str, path: Path, expected: Checksums, settings: Settings, progress: Progress
) -> Measurement:
    require_online(settings)
    part = path.with_name(f".{path.name}.part")
    if isinstance(link, HubFile):
        from recdata.fetch import hub

        measurement = hub.download(link, part, expected, path.name, progress)
    else:
        from recdata.fetch import http

        measurement = http.download(link, part, expected, path.name, progress)
    part.replace(path)
    DigestCache(settings.cache).remember(path.stat(), measurement)
    return measurement


class Downloads:
    def __init__(self, card: Card, settings: Settings, progress: Progress) -> None:
        self._card, self._settings, self._progress = card, settings, progress
        self._digests = DigestCache(settings.cache)
        self._folder = settings.dataset_cache(card.name, card.version) / "downloads"
        self._failures: dict[str, dict[str, DownloadError]] = defaultdict(dict)
        self._origins: dict[str, str] = {}

    def path(self, name: str) -> Path:
        return self._folder / source_key(self._card, name)

    def discard(self, name: str, cause: Exception) -> None:
        """Delete a download whose rows proved wrong, and do not ask the same place again."""
        self.path(name).unlink(missing_ok=True)
        if origin := self._origins.pop(name, None):
            self._failures[name][origin] = IntegrityError(
                f"not the data: {str(cause).replace(str(self.path(name)), name)}"
            )

    def cached(self, name: str, expected: Checksums) -> Path | None:
        """The copy that `add` kept, or else the download."""
        places = (kept_path(self._card, name, self._settings.home), self.path(name))
        return next((path for path in places if path.is_file() and not self._mismatch(path, expected)), None)

    def fetch(self, name: str, expected: Checksums) -> Path:
        path = self.path(name)
        with locked(path):
            if cached := self.cached(name, expected):  # another process got there first
                return cached
            if path.exists():
                log.warning("The cached %s is damaged; fetching it again", name)
            if self._card.sources[name].built_in:
                from recdata.fetch.demo import demo_file

                write_file(path, demo_file(name))
                return path
            return self._try_each_place(path, expected)

    def _try_each_place(self, path: Path, expected: Checksums) -> Path:
        name, failures = path.name, self._failures[path.name]
        for place in (place for place in self._places(name) if str(place) not in failures):
            self._origins[name] = str(place)
            try:
                if isinstance(place, Path):
                    return self._from_folder(place, expected)
                download(place, path, expected, self._settings, self._progress)
                return path
            except DownloadError as error:
                failures[str(place)] = error
        causes = "".join(f"\n  {place}: {error}" for place, error in failures.items())
        kind = (
            IntegrityError if any(isinstance(error, IntegrityError) for error in failures.values()) else DownloadError
        )
        if not self._card.sources[name].links:
            causes += "\n  The card has no download link for it."
        if (kept := kept_path(self._card, name, self._settings.home)).exists():
            causes += f"\n  {kept}, the copy that `recdata add` kept, was changed."
        if self._card.status == "gated":
            causes += f"\n  Access: {self._card.status_reason}"
        if kind is IntegrityError and expected.strongest() != self._card.sources[name].strongest():
            causes += (
                f"\n  That digest was pinned on first sight; `recdata cache clear {self._card.name} --pins` drops it."
            )
        message = (
            f"Could not get {name} for {self._card.name}:{causes}\n"
            f"If you have the file, add --from to this command, as in: recdata get {self._card.name} --from PATH"
        )
        raise kind(re.sub(r"(?<=://)[^/\s]*@", "", message))  # a mirror's URL may hold a password

    def _places(self, name: str) -> list[Path | HubFile | str]:
        places: list[Path | HubFile | str] = [*self._card.sources[name].links]
        if isinstance(mirror := self._settings.mirror, Path):
            places.insert(0, mirror / self._card.name / name)
        elif mirror:
            places.insert(0, f"{mirror.rstrip('/')}/{self._card.name}/{quote(name)}")
        return places

    def _from_folder(self, path: Path, expected: Checksums) -> Path:
        if not path.is_file():
            raise DownloadError("not in the mirror")
        if difference := self._mismatch(path, expected):
            raise IntegrityError(f"wrong bytes: {difference}")
        return path

    def _mismatch(self, path: Path, expected: Checksums) -> str | None:
        return mismatch(expected, self._digests.measure(path, expected.strongest()))
