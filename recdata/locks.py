"""Lock files: all that is needed to rebuild a paper's data and to prove it the same, with none of the data."""

import os
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from recdata.cards import Catalogue
from recdata.cards.schema import Name
from recdata.errors import IntegrityError, RecdataError, UsageError
from recdata.fetch import FileCheck
from recdata.folder import Dataset
from recdata.model import Model
from recdata.prepare import prepare
from recdata.progress import Progress, no_progress
from recdata.recipes import Recipe, recipe_for
from recdata.settings import Use, load_settings
from recdata.storage.atomic import locked_beside
from recdata.storage.disk import explained
from recdata.storage.paths import user_path
from recdata.storage.records import Record, read_record, write_record

PathLike = str | os.PathLike[str]
MAX_DATASETS = 5000


class Locked(Model):
    name: Name
    card_version: int
    recipe: Recipe
    include: tuple[Name, ...] = ()
    sources: tuple[FileCheck, ...]
    fingerprint: str
    users: int | None = None
    items: int | None = None
    rows: dict[str, int]

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.card_version}"

    def difference(self, dataset: Dataset) -> str | None:
        """A source in another form, such as an unpacked archive, has another name, and the rows alone decide."""
        manifest, digests = dataset.manifest, {source.name: source.sha256 for source in self.sources}
        for source in manifest.sources:
            if digests.get(source.name, source.sha256) != source.sha256:
                return f"{source.name} has the sha256 {source.sha256}, where the lock has {digests[source.name]}"
        for field in ("fingerprint", "rows", "users", "items"):
            if getattr(manifest, field) != getattr(self, field):
                return f"its {field} is {getattr(manifest, field)}, where the lock has {getattr(self, field)}"
        return None


class Lock(Record):
    datasets: list[Locked] = Field(default_factory=list, max_length=MAX_DATASETS)


class Synced(NamedTuple):
    locked: Locked
    dataset: Dataset | None
    error: RecdataError | None


class SyncError(RecdataError):
    """At least one dataset could not be rebuilt as locked. `results` tells of each."""

    def __init__(self, results: list[Synced]) -> None:
        failed = [(result.locked.ref, result.error) for result in results if result.error]
        causes = "".join(f"\n{ref}: {error}" for ref, error in failed)
        super().__init__(f"{len(failed)} of {len(results)} locked datasets could not be rebuilt.{causes}")
        self.results, self.exit_code = results, max(error.exit_code for _, error in failed)


def read_lock(path: PathLike) -> list[Locked]:
    if not Path(path).is_file():
        raise UsageError(f"There is no lock file {path}. `recdata get NAME --lock {path}` makes one.")
    if not (datasets := read_record(Path(path), Lock).datasets):
        raise UsageError(f"{path} locks no dataset.")
    return datasets


def check_against_lock(path: Path, dataset: Dataset, include: tuple[str, ...]) -> bool:
    """Whether the lock has this card and recipe already. If so, they must agree."""
    entry = _entry(dataset, include)
    for other in _open(path).datasets:
        if (other.ref, other.recipe, other.include) == (entry.ref, entry.recipe, include):
            if difference := other.difference(dataset):
                raise IntegrityError(f"{path} already locks {entry.ref} under this recipe, and {difference}.")
            return True
    return False


@explained()
def add_to_lock(path: Path, dataset: Dataset, include: tuple[str, ...]) -> None:
    path = path.resolve()  # so that a link stays one
    if check_against_lock(path, dataset, include):  # then its folder may be read-only
        return
    with locked_beside(path):
        if not check_against_lock(path, dataset, include):
            write_record(path, Lock(datasets=[*_open(path).datasets, _entry(dataset, include)]))


def _open(path: Path) -> Lock:
    return read_record(path, Lock) if path.exists() else Lock()


def _entry(dataset: Dataset, include: tuple[str, ...]) -> Locked:
    fields = {name: getattr(dataset.manifest, name) for name in Locked.model_fields.keys() - {"include"}}
    return Locked(include=include, **fields)


def _by_folder(entries: list[Locked]) -> dict[str, Locked]:
    """Numbered in order, so that a later entry renames no folder."""
    folders: dict[str, Locked] = {}
    for entry in entries:
        names = chain([entry.name], (f"{entry.name}-{nth}" for nth in count(2)))
        folders[next(name for name in names if name not in folders)] = entry
    return folders


def sync(
    lock: PathLike,
    *,
    from_paths: Mapping[str, PathLike] | None = None,
    out: PathLike | None = None,
    use: Use | None = None,
    accept_terms: bool = False,
    offline: bool | None = None,
    progress: Progress = no_progress,
) -> list[Dataset]:
    """Rebuild every locked dataset, and raise SyncError, after trying all, if any differs or cannot be had.

    `from_paths` gives local copies by dataset name. With `out`, each goes to a folder of its own in there.
    """
    settings, entries = load_settings(use=use, offline=offline), read_lock(lock)
    catalogue = Catalogue(settings)
    given = {catalogue.proper_name(name): user_path("--from", path) for name, path in (from_paths or {}).items()}
    if strangers := given.keys() - {entry.name for entry in entries}:
        raise UsageError(f"--from names {min(strangers)}, which {lock} does not lock.")

    def rebuild(entry: Locked, name: str) -> Dataset:
        card = catalogue.find(entry.ref)

        def check(dataset: Dataset) -> None:
            if difference := entry.difference(dataset):
                raise IntegrityError(f"It differs from the lock: {difference}.")

        return prepare(
            card,
            lambda: recipe_for(card, dict(entry.recipe)),
            settings,
            catalogue,
            accept_terms=accept_terms,
            include=entry.include,
            from_path=given.get(entry.name),
            out=None if out is None else (user_path("--out", out) / name).resolve(),
            progress=progress,
            check=check,
        )

    results = []
    for name, entry in _by_folder(entries).items():
        try:
            results.append(Synced(entry, rebuild(entry, name), None))
        except RecdataError as error:
            results.append(Synced(entry, None, error))
    if any(result.error for result in results):
        raise SyncError(results)
    return [result.dataset for result in results if result.dataset]
