"""From a task to its stored result."""

import time
import traceback
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from recdata.baselines.interface import Baseline
from recdata.errors import RecdataError, UsageError
from recdata.evaluation.split import Split
from recdata.folder import Dataset
from recdata.folder.manifest import read_manifest
from recdata.parallel import default_threads
from recdata.progress import held_warnings, log
from recdata.running.fitting import Bench
from recdata.running.results import Result, Settings, Trial, measured, side_digests, store
from recdata.running.tasks import Task, configured
from recdata.running.tuning import ranges, search
from recdata.running.versions import versions_in_use
from recdata.settings import load_settings
from recdata.storage.digests import DigestCache


class Executor:
    """Executes tasks in this process. Those in a row on one fold share its loaded rows."""

    def __init__(self) -> None:
        self._loaded: dict[object, Bench] = {}

    def execute(self, task: Task) -> Result:
        if (key := (task.folder, task.conditions, task.fold, task.threads, task.memory_limit)) not in self._loaded:
            self._loaded.clear()
            self._loaded[key] = Bench(open_split(task), task.memory_bytes)
        return _attempt(task, self._loaded[key])


def store_missing(task: Task, reason: str, seconds: float = 0, output: str = "") -> Result:
    """With `output` as its log. A failure never takes the place of a measurement."""
    result = _result(task, task.baseline, missing=reason, seconds=seconds)
    earlier = task.stored()
    return result if earlier and not earlier.missing else store(task.path, result, None, output)


def open_split(task: Task) -> Split:
    settings = load_settings(home=task.home, threads=task.threads)
    dataset = Dataset(read_manifest(task.folder), task.folder, DigestCache(settings.cache))
    if dataset.fingerprint != task.conditions.fingerprint:
        raise UsageError(f"{task.folder} holds another split than the task's. Plan the run again.")
    return Split(dataset, task.conditions, task.fold, settings.threads)


def _attempt(task: Task, bench: Bench) -> Result:
    bench.judge(task.conditions.part)  # a fault of the split is no model's failure
    started = time.perf_counter()
    try:
        with _at_most(bench.split.threads), held_warnings() as warnings:
            baseline, trials = _tuned(task, bench)
            fit_started = time.perf_counter()
            scorer = bench.fit(baseline, task.seed, task.device)
            fit_seconds = time.perf_counter() - fit_started
            outcome = bench.score(baseline, scorer, task.conditions.part, bench.metrics)
    except Exception as error:
        trace = (
            "\n".join(getattr(error, "__notes__", ())) if isinstance(error, RecdataError) else traceback.format_exc()
        )
        log.debug("%s", trace)
        return store_missing(task, _reason(error), time.perf_counter() - started, trace)
    times = {"seconds": time.perf_counter() - started, "fit_seconds": fit_seconds}
    sides = side_digests(bench.split.dataset.manifest, bench.tables_asked)
    result = _result(task, baseline, side_tables=sides, trials=trials, warnings=warnings, **times, **measured(outcome))
    return store(task.path, result, outcome)


def _tuned(task: Task, bench: Bench) -> tuple[Baseline, list[Trial]]:
    if not (task.tune_seconds and ranges(task.baseline)):
        return task.baseline, []

    def attempt(point: Settings) -> Trial:
        started, value, missing = time.perf_counter(), None, None
        try:
            baseline = configured(task.algorithm, task.settings | point)
            value = bench.on_valid(baseline, bench.fit(baseline, task.seed, task.device))
        except Exception as error:
            missing = _reason(error)
        return Trial(settings=point, valid=value, missing=missing, seconds=time.perf_counter() - started)

    sign = bench.metrics[0].sign
    trials = search(task.baseline, attempt, sign, seconds=task.tune_seconds, most=task.tune_trials, seed=task.seed)
    return configured(task.algorithm, task.settings | trials[0].settings), trials


def _result(task: Task, baseline: Baseline, **fields: Any) -> Result:
    return Result(
        algorithm=task.algorithm,
        conditions=task.conditions,
        settings=baseline.model_dump(mode="json"),
        revision=baseline.revision,
        fold=task.conditions.recipe.fold if task.fold is None else task.fold,
        seed=task.seed if baseline.seeded or fields.get("trials") else None,
        versions=versions_in_use(),
        **fields,
    )


def _reason(error: Exception) -> str:
    if isinstance(error, RecdataError):
        return str(error)
    if isinstance(error, MemoryError):
        return "It ran out of memory. Use a larger machine, or keep fewer items with --core."
    return f"It failed with {type(error).__name__}: {error}."


def _at_most(threads: int) -> AbstractContextManager[object]:
    if threads >= default_threads():
        return nullcontext()
    from threadpoolctl import threadpool_limits

    limited: AbstractContextManager[object] = threadpool_limits(threads)
    return limited
