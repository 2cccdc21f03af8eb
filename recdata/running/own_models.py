"""`recdata.evaluate`: a user's own runs or scoring functions, judged as the baselines are."""

import hashlib
import inspect
import os
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Unpack

import numpy as np
import pyarrow as pa

from recdata.errors import DataError, UsageError
from recdata.evaluation.conditions import Conditions
from recdata.evaluation.outcome import Outcome
from recdata.evaluation.rowwise import RowJudge
from recdata.evaluation.split import Split
from recdata.folder import Dataset
from recdata.progress import no_progress
from recdata.running import api
from recdata.running.choices import Algorithms, listed
from recdata.running.dispatch import check_engine, execute_all
from recdata.running.execution import open_split
from recdata.running.fitting import Bench
from recdata.running.report import Report, compare
from recdata.running.results import Result, measured, store
from recdata.running.tasks import Task, result_path
from recdata.running.versions import versions_in_use
from recdata.settings import load_settings
from recdata.storage.paths import user_path
from recdata.table.arrays import Values

_OF_BASELINES = ("settings", "seeds", "tune", "tune_seconds", "tune_trials")
_OF_PLAN_ALONE = api.PlanOptions.__optional_keys__ - api.ScoringOptions.__optional_keys__


def evaluate(
    name: str,
    *runs: Any,
    algorithms: Algorithms | None = None,
    against: str | None = None,
    columns: Mapping[str, str | int] | None = None,
    indices_from: int | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    fresh: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    **options: Unpack[api.PlanOptions],
) -> Report:
    """Score your own models on a dataset's split.

    Args:
        name: A dataset's name or alias.
        runs: Each is a file, a DataFrame or an Arrow table with `user_id`, `item_id` and `score`; or a function; or a
            dict or list of those. For ranking, a function takes positions in the dataset's `users` and returns an
            array of those users by its `items`. For other tasks it takes the held-out rows without their answers, as
            an Arrow table, and returns a score for each. For all folds at once, a table has a column `fold`, and a
            function a keyword `fold`.
        algorithms: Baselines to set beside them.
        against: What the others are tested against. The default is the best.
        columns: For unusual headers: the column of `user_id`, `item_id` or `score`, by name or number.
        indices_from: 0 or 1, where the tables hold positions in `users` and `items` and not the publisher's ids.
        delimiter, decimal, encoding, header: Of the files, in place of what is worked out, as in `add`.
        fresh, workers, scheduler, options: As in `run`.
    """
    given, labels = _named(runs), listed(algorithms)
    if indices_from not in (None, 0, 1):
        raise UsageError("--indices-from takes 0 or 1.")
    check_engine(workers, scheduler)
    dataset, conditions, tasks = _planned(name, labels, options)
    settings = load_settings(threads=options.get("threads"))
    threads = settings.threads
    benches = {fold: Bench(Split(dataset, conditions, fold, threads)) for fold in api.folds_of(conditions)}
    results: dict[str, list[Result]] = {label: [] for label in given}
    named = {role: str(column) for role, column in (columns or {}).items()}
    choices = {"columns": named, "delimiter": delimiter, "decimal": decimal, "encoding": encoding, "header": header}
    for label, run in given.items():
        model = run if callable(run) else _read(run, label, choices, next(iter(benches.values())).split)
        for fold, bench in benches.items():
            started = time.perf_counter()
            try:
                outcome = _judged(bench, model, fold, indices_from)
            except DataError as error:
                raise DataError(f"{label}: {error}") from None
            result = Result(
                algorithm=label,
                conditions=conditions,
                fold=conditions.recipe.fold if fold is None else fold,
                versions=versions_in_use(),
                seconds=time.perf_counter() - started,
                **measured(outcome),
            )
            digest = hashlib.sha256(b"".join(values.tobytes() for values in outcome.values.values())).hexdigest()
            results[label].append(store(result_path(settings.home, conditions, label, [fold, digest]), result, outcome))
    progress = options.get("progress", no_progress)
    baselines = execute_all(tasks, fresh=fresh, workers=workers, scheduler=scheduler, progress=progress)
    return compare(Report(results), Report(api.by_label(tasks, baselines)), against=against)


def _planned(name: str, labels: list[str], options: api.PlanOptions) -> tuple[Dataset, Conditions, list[Task]]:
    if labels:
        tasks = api.plan(name, labels, **options)
        return open_split(tasks[0]).dataset, tasks[0].conditions, tasks
    if any(options.get(option) for option in _OF_BASELINES):
        raise UsageError("--set, --tune and --seeds are for the baselines beside your runs. Add --algorithms.")
    scoring: dict[str, Any] = {key: value for key, value in options.items() if key not in _OF_PLAN_ALONE}
    dataset, conditions, _ = api.prepared(name, (), **scoring)
    return dataset, conditions, []


def _named(runs: tuple[Any, ...]) -> dict[str, Any]:
    pairs: list[tuple[str, Any]] = []
    each = [run for group in runs for run in (group if isinstance(group, list | tuple) else [group])]
    stems = [Path(run).stem for run in each if isinstance(run, str | os.PathLike)]
    for run in each:
        if isinstance(run, Mapping):
            pairs += [(str(label), model) for label, model in run.items()]
        elif isinstance(run, str | os.PathLike):
            pairs.append((Path(run).stem if stems.count(Path(run).stem) == 1 else os.fspath(run), run))
        else:
            pairs.append((getattr(run, "__name__", "run").strip("<>"), run))
    if not pairs:
        raise UsageError("Give at least one run: a file with user_id, item_id and score.")
    if len(dict(pairs)) < len(pairs):
        raise UsageError("Two runs have the same name. Give each once or, in Python, name them with a dict.")
    return dict(pairs)


def _read(run: Any, label: str, choices: dict[str, Any], split: Split) -> pa.Table:
    from recdata.evaluation.run_files import RunReader  # the readers are slow to import, and `run` needs none
    from recdata.read.loose import Choices

    reader = RunReader(Choices(**choices), split.keys, split.conditions.task == "ranking", split.threads)
    if isinstance(run, str | os.PathLike):
        return reader.file(user_path("evaluate", run))
    try:
        table = pa.table(run)
    except (TypeError, ValueError, pa.ArrowException) as error:
        raise UsageError(
            f"A run is a file, a table or a function, and this {type(run).__name__} is not: {error}"
        ) from None
    return reader.table(table, label)


def _judged(bench: Bench, model: Any, fold: int | None, indices_from: int | None) -> Outcome:
    judge = bench.judge(bench.conditions.part)
    if isinstance(model, pa.Table):
        from recdata.evaluation.runs import judge_run, rows_of_fold, with_publishers_ids

        rows = rows_of_fold(model, fold, bench.conditions.recipe.fold)
        rows = rows if indices_from is None else with_publishers_ids(rows, bench.split, indices_from)
        return judge_run(judge, rows, bench.metrics)
    score = model if fold is None else _of_fold(model, fold)
    if isinstance(judge, RowJudge):
        return judge.judge(_as_array(score(judge.question_table)), bench.metrics)
    return judge.judge(lambda users: _as_array(score(users.copy())), bench.metrics, threads=1)


def _of_fold(function: Callable[..., Any], fold: int) -> Callable[..., Any]:
    try:
        inspect.signature(function).bind_partial(fold=fold)
    except (TypeError, ValueError):
        raise DataError("This split has folds. Give the function a keyword `fold`, or choose one with fold=.") from None
    return partial(function, fold=fold)


def _as_array(scores: Any) -> Values:
    """A copy: masking writes into the scores, which may be a view of the user's own array."""
    if hasattr(scores, "toarray"):  # SciPy's sparse matrices
        scores = scores.toarray()
    elif hasattr(scores, "detach"):  # torch's tensors, on any device
        scores = scores.detach().cpu().double()
    if (array := np.asarray(scores)).dtype.kind not in "biuf":
        raise DataError(f"The function must return an array of numbers, and this {type(scores).__name__} is not one.")
    return array.copy()
