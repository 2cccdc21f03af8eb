"""Getting results for tasks: from the store, in this process, in local workers or on a cluster."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing

from recdata.errors import UsageError
from recdata.extras import import_extra
from recdata.progress import Progress, log, no_progress
from recdata.running.execution import Executor
from recdata.running.results import Result, check_writable
from recdata.running.tasks import Task


def execute(task: Task, *, fresh: bool = False) -> Result:
    """The stored result, or else a new one. A model that fails gives a missing result, and is tried again next time."""
    [result] = execute_all([task], fresh=fresh)
    return result


def execute_all(
    tasks: Iterable[Task],
    *,
    fresh: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress = no_progress,
) -> Iterator[Result]:
    """`execute` for each, in their order. Each result is stored as soon as it is there.

    With `workers`, `scheduler` or a limit on a task, models run in child processes, and a crash costs one result.
    """
    check_engine(workers, scheduler)
    tasks = list(tasks)
    stored = [None if fresh else _measured(task) for task in tasks]
    waiting = [task for task, result in zip(tasks, stored, strict=True) if result is None]
    for home in {task.home for task in waiting}:
        check_writable(home)
    with closing(_compute(waiting, workers, scheduler)) as computed:
        for task, result in zip(tasks, stored, strict=True):
            if result is None:
                with progress(task.title, None):
                    result = next(computed)
                if result.log:
                    log.warning("%s failed. Its log is %s", task.title, result.log)
            for warning in result.warnings:
                log.warning("%s: %s", task.title, warning)
            yield result


def check_engine(workers: int | None, scheduler: str | None) -> None:
    if workers is not None and scheduler is not None:
        raise UsageError("Give --workers for this machine or --scheduler for a cluster, not both.")
    if workers is not None and workers < 1:
        raise UsageError("--workers is how many tasks run at once, so at least 1.")
    if scheduler is not None:
        import_extra("distributed", "cluster")


def _measured(task: Task) -> Result | None:
    result = task.stored()
    return None if result and result.missing else result


def _compute(tasks: list[Task], workers: int | None, scheduler: str | None) -> Generator[Result, None, None]:
    if scheduler is not None:
        from recdata.running.cluster import on_cluster

        yield from on_cluster(tasks, scheduler)
    elif workers or any(task.time_limit or task.memory_limit for task in tasks):
        from recdata.running.workers import on_workers

        yield from on_workers(tasks, workers or 1)
    else:
        yield from map(Executor().execute, tasks)
