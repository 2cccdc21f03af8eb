"""--workers: tasks side by side on this machine. It opens no port."""

import shutil
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from recdata.memory import free_memory
from recdata.running.isolation import AbandonedError, Children
from recdata.running.needs import GPU, MEMORY, Amounts, needs_of, within
from recdata.running.results import Result
from recdata.running.tasks import Task
from recdata.settings import load_settings


def on_workers(tasks: Sequence[Task], workers: int) -> Iterator[Result]:
    cores, stopped = load_settings().threads, threading.Event()
    workers = min(workers, len(tasks))
    tasks = [task.model_copy(update={"threads": task.threads or max(1, cores // workers)}) for task in tasks]
    machine: Amounts = {MEMORY: free_memory(), GPU: shutil.which("nvidia-smi") is not None}
    needs = [within(need, [machine]) for need in needs_of(tasks)] if workers > 1 else [{}] * len(tasks)
    supply = _Supply(machine)

    def execute(task: Task, need: Amounts) -> Result:
        with supply.taken(need):
            if stopped.is_set():
                raise AbandonedError
            return children.execute(task, stopped.is_set)

    with closing(Children()) as children, ThreadPoolExecutor(workers) as pool:
        try:
            yield from pool.map(execute, tasks, needs)
        finally:
            stopped.set()


class _Supply:
    """A semaphore of several amounts."""

    def __init__(self, amounts: Amounts) -> None:
        self._left, self._changed = Counter(amounts), threading.Condition()

    @contextmanager
    def taken(self, need: Amounts) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: all(amount <= self._left[name] for name, amount in need.items()))
            self._left.subtract(need)
        try:
            yield
        finally:
            with self._changed:
                self._left.update(need)
                self._changed.notify_all()
