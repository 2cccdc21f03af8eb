"""Where downloads and copies wait until the card is written."""

import re
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from threading import Event

from recdata.cards import Checksums
from recdata.cards.sources import HubFile
from recdata.errors import DownloadError
from recdata.fetch.downloads import download
from recdata.fetch.files import Files
from recdata.fetch.kept import data_folder
from recdata.licensing.shipped_files import weak_digests
from recdata.progress import Progress
from recdata.settings import Settings
from recdata.storage.atomic import workspace_beside
from recdata.storage.digests import DigestCache, Hasher, Measurement
from recdata.storage.disk import check_disk

_BLOCK_BYTES = 1 << 22
_PACKED = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")

Copy = Future[tuple[Path, Measurement]]


@dataclass(frozen=True)
class Workspace:
    folder: Path
    settings: Settings
    progress: Progress
    pool: ThreadPoolExecutor
    files: Files = field(default_factory=Files)
    """Watches each file from the moment that its copy is asked for."""
    abandoned: Event = field(default_factory=Event)
    """Stops the copying, so that an error is not kept waiting."""
    _copies: dict[tuple[Path, frozenset[str]], Copy] = field(default_factory=dict)

    def new_path(self, name: str) -> Path:
        return Path(mkdtemp(dir=self.folder), file_name(name))

    def download(self, link: HubFile | str, name: str, expected: Checksums) -> Path:
        path = self.new_path(name)
        try:
            download(link, path, expected, self.settings, self.progress)
        except DownloadError as error:
            raise type(error)(f"Could not get {without_secrets(str(link))}: {error}.") from None
        return path

    def copy(self, path: Path, algorithms: Collection[str] = ()) -> Copy:
        """Made and hashed in one pass, on another thread. A file that is here already is only hashed."""
        key = path, frozenset(algorithms) - {"sha256"}
        if key not in self._copies:
            self.files.watch(path)
            self._copies[key] = self.pool.submit(self._copy, *key)
        return self._copies[key]

    def _copy(self, path: Path, algorithms: Collection[str]) -> tuple[Path, Measurement]:
        status, digests = path.stat(), DigestCache(self.settings.cache)
        # The look for its lineage will ask for these, and here they keep nothing waiting.
        algorithms = [*algorithms, *weak_digests(status.st_size, packed=path.suffix.lower() in _PACKED)]
        if path.is_relative_to(self.folder):
            return path, digests.measure(path, algorithms)
        check_disk(self.folder, status.st_size, f"Keeping a copy of {path.name}")
        target = self.new_path(path.name)
        target.touch(mode=status.st_mode & 0o666 | 0o600)  # a private file stays private
        hasher, block = Hasher(target, algorithms), bytearray(_BLOCK_BYTES)
        with path.open("rb", buffering=0) as source, target.open("wb") as copy:
            while not self.abandoned.is_set() and (count := source.readinto(block)):
                hasher.update(data := memoryview(block)[:count])
                copy.write(data)
        measurement = hasher.measurement()
        if measurement.size == status.st_size:  # else it was abandoned
            digests.remember(status, measurement)
        return target, measurement


@contextmanager
def open_workspace(settings: Settings, progress: Progress) -> Iterator[Workspace]:
    """Beside the kept data, so that a finished copy only has to be renamed."""
    with workspace_beside(data_folder(settings.home, "adding")) as folder, ThreadPoolExecutor(1) as pool:
        workspace = Workspace(folder, settings, progress, pool)
        try:
            yield workspace
        finally:
            workspace.abandoned.set()


def file_name(text: str) -> str:
    """One that a card allows, with its extension in lower case."""
    stem, dot, extension = re.sub(r'[/\\:*?"<>|\x00-\x1f\ud800-\udfff]', "_", text[-150:]).lstrip(".").rpartition(".")
    return (stem + dot + extension.lower() if dot else extension) or "data"


def without_secrets(url: str) -> str:
    """A password or a query may be a credential."""
    return re.sub(r"(?<=://)[^/\s]*@|[?#].*", "", url) if url.lower().startswith("http") else url
