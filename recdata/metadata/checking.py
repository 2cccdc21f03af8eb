"""Checking anybody's Croissant record: its structure, its files and rows, and what NeurIPS would still ask for."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from recdata.cards import Checksums
from recdata.cards.sources import HubFile
from recdata.errors import UsageError
from recdata.fetch.hub_address import endpoint, file_url, repo_of
from recdata.metadata.neurips import parser_complaints, unanswered
from recdata.metadata.nodes import CROISSANT
from recdata.metadata.reading import Croissant, RecordError, fetch_croissant, is_url, read_croissant
from recdata.metadata.structure import Problem, structure_problems
from recdata.progress import Progress
from recdata.settings import Settings


class Outcome(NamedTuple):
    problems: list[Problem]
    rows: dict[str, int]


def is_record(target: str) -> bool:
    """A JSON file, a URL, a Hub repository, or a folder with a croissant.json."""
    path = Path(target)
    remote = is_url(target) or target.startswith("hf://")
    return remote or path.suffix.lower() in (".json", ".jsonld") or (path / CROISSANT).is_file()


def check_record(target: str, settings: Settings, progress: Progress, *, data: bool) -> Outcome:
    settings.cache.mkdir(parents=True, exist_ok=True)
    # In the cache, as the system's temporary folder is often small, or in memory.
    with tempfile.TemporaryDirectory(prefix=".validate-", dir=settings.cache) as scratch:
        try:
            record = _open(target, settings, Path(scratch), progress)
        except RecordError as error:
            return Outcome([Problem("error", str(error))], {})
        problems, rows = list(structure_problems(record)), {}
        if data:
            from recdata.metadata.files import RecordFiles
            from recdata.metadata.rows import RowCheck

            files = RecordFiles(record, Path(scratch), offline=settings.offline, progress=progress)
            check = RowCheck(record, files, settings.threads)
            check.run()
            problems, rows = problems + check.problems, check.rows
    needs = [*unanswered(record), *parser_complaints(record)]
    return Outcome([*problems, *(Problem("neurips", need) for need in needs)], rows)


def _open(target: str, settings: Settings, scratch: Path, progress: Progress) -> Croissant:
    if not (is_url(target) or target.startswith("hf://")):
        path = Path(target) / CROISSANT if Path(target).is_dir() else Path(target)
        if not path.is_file():
            raise UsageError(f"{path}: there is no such file.")
        return read_croissant(path)
    if settings.offline:
        raise UsageError(f"Checking {target} makes requests, and offline mode is on.")
    if is_url(target):
        return fetch_croissant(target)
    from recdata.fetch import hub

    file = HubFile(repo=repo_of(target), revision="main", path=CROISSANT)
    hub.download(file, scratch / CROISSANT, Checksums(), CROISSANT, progress)
    return read_croissant(scratch / CROISSANT, file_url(file, endpoint()))
