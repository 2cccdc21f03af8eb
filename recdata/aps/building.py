"""`aps build` and `aps add`: measuring cells, and keeping them in the user's home."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Unpack

from recdata.aps.editing import Built, Names
from recdata.aps.measuring import (
    RunOptions,
    Work,
    cell_for,
    executed,
    new_space,
    plan_work,
    runnable,
)
from recdata.aps.scores import Scores
from recdata.aps.space import DEFAULT_SPACE, UNFINISHED, Axis, Cell, Contents, Row
from recdata.aps.store import read_space, save, space_names
from recdata.errors import DataError, DownloadError, RecdataError, RefusedError, UnknownDatasetError, UsageError
from recdata.model import Model
from recdata.running import Task
from recdata.running.choices import listed
from recdata.running.dispatch import check_engine
from recdata.settings import load_settings


class BuildOptions(RunOptions, total=False):
    algorithms: Names
    """Only these axes. A baseline that is no axis yet, such as "ease:l2=80", becomes one."""
    protocol: str | None
    """Starts the space, if there is none of this name."""
    exact: bool
    """For beel-2024, whose axes are the paper's RecBole models: run those. It can take hours."""
    rebuild: bool
    """Compute every run again, and compare it with the stored one."""


class Build(Model):
    space: str
    datasets: list[Built]
    skipped: dict[str, str]
    """Datasets that were refused or could not be read, with why."""
    exit_code: int


class _Due(NamedTuple):
    row: Row
    axis: Axis
    task: Task
    cell: Cell
    earlier: dict[str, float] | None
    unfinished: list[Cell]
    """The axis's runs without a score. They are stored with its first, so that some folds never pass for all."""


def add(name: str, space: str = DEFAULT_SPACE, **options: Unpack[BuildOptions]) -> Built:
    """Run the baselines that a dataset's row lacks, and store each run in your home as it ends.

    Beside those of `BuildOptions`, the options are those of `get` and `run` that a protocol leaves open.
    """
    rows, errors = _build([name], space, **options)
    if errors:
        raise errors[name]
    return rows[0]


def build(names: Names = None, space: str = DEFAULT_SPACE, **options: Unpack[BuildOptions]) -> Build:
    """`add` for each dataset. With no names, for those of the space that lack a score, the smallest first.

    A dataset that is refused or cannot be read is reported, and the others go on.
    """
    rows, errors = _build(listed(names), space, **options)
    exit_code = max((error.exit_code for error in errors.values()), default=0)
    return Build(space=space, datasets=rows, skipped={n: str(e) for n, e in errors.items()}, exit_code=exit_code)


def _build(
    names: list[str],
    space: str,
    *,
    algorithms: Names = None,
    protocol: str | None = None,
    exact: bool = False,
    rebuild: bool = False,
    **options: Unpack[RunOptions],
) -> tuple[list[Built], dict[str, RecdataError]]:
    home, contents = load_settings().home, _opened(space, protocol, exact=exact)
    header = contents.space
    check_engine(options.get("workers"), options.get("scheduler"))
    if options.get("from_path") is not None and len(names) != 1:
        raise UsageError("--from is for one dataset. Name just that one.")
    if not (names or header.rows):
        raise UsageError(f"The space {space} has no datasets yet. Name some.")
    wanted = listed(algorithms) or [axis.name for axis in (header.axes if exact else runnable(header.axes))]
    works, errors = dict[str, Work](), dict[str, RecdataError]()
    for name in names or _incomplete(Scores(contents), wanted, everything=rebuild):
        try:
            work = plan_work(header, name, wanted, options, exact=exact)
            works[work.row.name] = work
        except (RefusedError, DownloadError, DataError, UnknownDatasetError) as error:
            errors[name] = error
    due = [each for work in works.values() for each in _due(contents, work, rebuild=rebuild)]
    changes: dict[str, dict[str, float]] = {name: {} for name in works}
    if options.get("workers") is None and options.get("scheduler") is None:
        options["workers"] = 1  # a child process, so that a crash costs one cell
    for each, result in zip(due, executed([each.task for each in due], options, fresh=rebuild), strict=True):
        cell = cell_for(header, each.row, each.axis, result)._replace(fold=each.cell.fold, seed=each.cell.seed)
        save(home, header, [each.row], [each.axis], [*each.unfinished, cell])
        each.unfinished.clear()
        if cell.scores and each.earlier:
            own, moves = changes[cell.dataset], [abs(cell.scores[name] - old) for name, old in each.earlier.items()]
            own[cell.algorithm] = round(max(own.get(cell.algorithm, 0), *moves), 6)
    scores, runs = Scores(read_space(space, home) if due else contents), Counter(each.row.name for each in due)
    return [Built.of(scores, name, runs[name], changes[name]) for name in works], errors


def _due(contents: Contents, work: Work, *, rebuild: bool) -> Iterator[_Due]:
    own = contents.space.model_copy(update={"rows": (work.row,), "axes": tuple(work.axes)})
    earlier = {cell.key: cell.scores for cell in contents.under(Contents(own, [])).cells if cell.scores}
    for axis in work.axes:
        tasks = work.tasks[axis.name]
        seeds = [task.seed if task.baseline.seeded else None for task in tasks]
        cells = [
            Cell(work.row.name, axis.name, task.fold, seed, missing=UNFINISHED)
            for task, seed in zip(tasks, seeds, strict=True)
        ]
        unfinished = [cell for cell in cells if cell.key not in earlier]
        for task, cell in zip(tasks, cells, strict=True):
            if rebuild or cell.key not in earlier:
                yield _Due(work.row, axis, task, cell, earlier.get(cell.key), unfinished)


def _opened(name: str, protocol: str | None, *, exact: bool) -> Contents:
    home = load_settings().home
    wanted = None if protocol is None else new_space(name, protocol, home)
    contents = Contents(wanted, []) if wanted and name not in space_names(home) else read_space(name, home)
    if wanted and contents.space.protocol != wanted.protocol:
        raise UsageError(
            f"The space {name} is under the protocol {contents.space.protocol}, and never mixes in scores of another. "
            "Start a new one with --space NAME."
        )
    if exact and not contents.space.citation:
        raise UsageError(f"--exact runs the APS paper's models, which {name} does not hold. Add --space beel-2024.")
    if contents.space.citation and not exact:
        raise UsageError(
            f"The axes of {name} are the paper's RecBole models. --exact runs them, which can take hours, and "
            "`recdata aps place` estimates them in seconds."
        )
    return contents


def _incomplete(scores: Scores, algorithms: list[str], *, everything: bool) -> list[str]:
    """Published rows are their authors', so they are never filled in."""
    wanted = {name.lower() for name in algorithms}
    lacking = [
        row
        for row, measured in zip(scores.rows, scores.measured, strict=True)
        if everything or wanted - {axis.name.lower() for axis, has in zip(scores.axes, measured, strict=True) if has}
    ]
    return [row.card for row in sorted(lacking, key=lambda row: row.interactions) if row.card and row.fingerprint]
