"""--scheduler: tasks on a Dask cluster. Rows go out from here, and results are stored here."""

import queue
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker

from recdata.errors import RecdataError, UsageError
from recdata.folder.manifest import MANIFEST, read_manifest
from recdata.progress import log
from recdata.running.cluster_worker import DeclareResources, Files, clean_up, work
from recdata.running.execution import store_missing
from recdata.running.needs import MEMORY, Amounts, needs_of, within
from recdata.running.results import LOG, VALUES, Result, read_result
from recdata.running.tasks import Task
from recdata.running.versions import are_current
from recdata.storage.atomic import write_file
from recdata.storage.disk import explained

_CONNECT_SECONDS, _REVIEW_SECONDS = 10, 2.0


def on_cluster(tasks: Sequence[Task], address: str) -> Iterator[Result]:
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"No Dask scheduler answers at {address!r} ({error}). Give it as tcp://HOST:PORT.") from None
    with client:
        grid = _Grid(client, tasks)
        try:
            yield from map(grid.result, range(len(tasks)))
        finally:
            grid.close()


class _Grid:
    def __init__(self, client: Any, tasks: Sequence[Task]) -> None:
        self._client, self._tasks, self._needs, self._run = client, tasks, needs_of(tasks), uuid.uuid4().hex
        self._folders: dict[Path, Any] = {}
        self._pending: dict[int, tuple[Any, Amounts]] = {}
        self._finished = queue.SimpleQueue[tuple[int, Any]]()
        self._results: dict[int, Result] = {}
        client.register_plugin(DeclareResources())
        self._machines = self._wait_for_machines()
        for place in range(len(tasks)):
            self._submit(place)

    def result(self, wanted: int) -> Result:
        while wanted not in self._results:
            try:
                place, future = self._finished.get(timeout=_REVIEW_SECONDS)
            except queue.Empty:
                self._review()
                continue
            if place in self._pending and self._pending[place][0] is future:
                self._collect(place, future)
        return self._results.pop(wanted)

    def close(self) -> None:
        with suppress(Exception):  # the scheduler may be gone
            self._client.cancel([future for future, _ in self._pending.values()])
            self._client.run(clean_up, self._run, on_error="ignore")

    def _submit(self, place: int) -> None:
        task, resources = self._tasks[place], within(self._needs[place], self._machines)
        folder = self._folders.get(task.folder)
        if folder is None or folder.status != "finished":
            # In a list, or Dask would scatter each file on its own.
            [folder] = self._client.scatter([_files(task.folder)], hash=False, direct=False)
            self._folders[task.folder] = folder
        key = f"recdata-{uuid.uuid4().hex}"
        future = self._client.submit(
            work, task.model_dump_json(), folder, self._run, key=key, resources=resources, priority=-place
        )
        self._pending[place] = future, resources
        future.add_done_callback(lambda done: self._finished.put((place, done)))

    def _collect(self, place: int, future: Any) -> None:
        task = self._tasks[place]
        del self._pending[place]
        if future.status in ("cancelled", "lost"):  # the worker that held the rows or the result has died
            self._review()
            self._submit(place)
            return
        try:
            self._results[place] = _keep(task, future.result())
        except KilledWorker:
            self._results[place] = store_missing(task, "Every worker that it was given to died.")

    def _review(self) -> None:
        """Tasks that were sized for a worker that has gone must not wait for ever."""
        machines, self._machines = self._machines, self._wait_for_machines()
        for place, (future, resources) in list(self._pending.items()) if machines != self._machines else ():
            if not any(
                all(each.get(name, 0) >= amount for name, amount in resources.items()) for each in self._machines
            ):
                future.cancel()
                self._submit(place)

    def _wait_for_machines(self) -> list[Amounts]:
        told = False
        while True:
            if self._client.status != "running":
                raise RecdataError("The Dask scheduler has gone. Finished results are stored: run this again.")
            workers = self._client.scheduler_info(n_workers=-1)["workers"].values()
            if machines := [worker["resources"] for worker in workers if MEMORY in worker["resources"]]:
                return machines
            if not told:
                log.warning("Waiting for a worker that has recdata installed to join the cluster")
            told = True
            time.sleep(0.5)


def _files(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in (*read_manifest(folder).files, MANIFEST)}


@explained()
def _keep(task: Task, files: Files) -> Result:
    path = task.path
    result = Result.model_validate_json(files[path.suffix])
    if result.missing:
        return store_missing(task, result.missing, result.seconds, files.get(LOG, b"").decode())
    if not are_current(result.versions):
        theirs = ", ".join(f"{name} {version}" for name, version in result.versions.items())
        raise UsageError(f"A worker has {theirs}, which is not what is installed here. Install the same on both.")
    for suffix in (VALUES, path.suffix):
        write_file(path.with_suffix(suffix), files[suffix])
    return read_result(path)
