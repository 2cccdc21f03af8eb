"""`aps import` and `aps remove`: your own algorithm as an axis, and taking stored scores away."""

from collections.abc import Iterable
from typing import Any, Self, Unpack

from recdata.api import get
from recdata.aps.measuring import DataOptions, cell_for, check_protocol, row_for
from recdata.aps.scores import Scores
from recdata.aps.space import DEFAULT_SPACE, Axis, position
from recdata.aps.store import forget, read_space, save
from recdata.cards import Catalogue
from recdata.errors import UsageError
from recdata.model import Model
from recdata.running import evaluate
from recdata.running.choices import listed
from recdata.settings import load_settings

Names = str | Iterable[str] | None


class Built(Model):
    """One dataset's row after a build."""

    name: str
    metric: str
    fingerprint: str | None
    scores: dict[str, float | None]
    missing: dict[str, str]
    runs: int
    """How many were needed. Those that `recdata run` had stored took no time."""
    largest_change: dict[str, float]
    """After a rebuild: for each algorithm, how far a run's score lies at most from the one that was stored."""

    @classmethod
    def of(cls, scores: Scores, name: str, runs: int, changes: dict[str, float]) -> Self:
        index = scores.row_index(name)
        return cls(
            name=name,
            metric=scores.metric,
            fingerprint=scores.rows[index].fingerprint,
            scores=scores.by_algorithm(index),
            missing=scores.missing[index],
            runs=runs,
            largest_change=changes,
        )


def import_run(
    algorithm: str, name: str, run: Any, space: str = DEFAULT_SPACE, **options: Unpack[DataOptions]
) -> Built:
    """Score your own algorithm on a dataset, and store it on an axis of that name.

    `run` is a file, table or function for all folds, as `recdata.evaluate` takes it. It replaces an earlier one.
    """
    home = load_settings().home
    header = read_space(space, home).space
    if header.citation:
        raise UsageError(f"The scores of {space} come from its authors' folds, so yours would not compare.")
    check_protocol(header)
    is_new = position(algorithm, [axis.name for axis in header.axes]) is None
    axis = Axis.named(algorithm) if is_new else header.axis(algorithm)
    if axis.baseline:
        raise UsageError(f"The axis {axis.name} is a baseline's. Give your algorithm another name.")
    results = evaluate(name, {axis.name: run}, protocol=header.protocol, **options).runs[axis.name]
    row = row_for(header, get(name, protocol=header.protocol, **options).manifest)
    save(home, header, [row], [axis], [cell_for(header, row, axis, result) for result in results])
    return Built.of(Scores(read_space(space, home)), row.name, len(results), {})


def remove(names: Names = None, space: str = DEFAULT_SPACE, *, algorithms: Names = None) -> int:
    """Delete what you stored of these datasets and algorithms. What is shipped stays. Returns how many runs went."""
    settings, axes = load_settings(), set(listed(algorithms))
    home, datasets = settings.home, set(map(Catalogue(settings).proper_name, listed(names)))
    if bool(datasets) == bool(axes):
        raise UsageError("Name either the datasets to remove, or with --algorithms the axes.")
    return forget(home, read_space(space, home).space.name, datasets, axes)
