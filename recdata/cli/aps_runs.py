"""recdata aps add|build|place|import|remove"""

from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

import recdata
from recdata.cli.access_flags import with_access_flags
from recdata.cli.aps_options import (
    Distance,
    IncludeDefective,
    Metric,
    Nearest,
    SpaceName,
    echo_neighbours,
    with_build_flags,
)
from recdata.cli.engine_flags import with_engine_flags
from recdata.cli.options import Device, Json, Name
from recdata.cli.output import echo, echo_json, echo_remarks, echo_table

if TYPE_CHECKING:
    from recdata.aps import Built, Placement

Datasets = Annotated[list[str] | None, Argument(metavar="NAME", help="Only these datasets.")]


@with_build_flags
@with_access_flags
@with_engine_flags
def add(name: Name, *, building: Any, access: Any, engine: Any, as_json: Json = False) -> None:
    """Run the baselines on a dataset, and store its scores in your home, on top of the shipped ones."""
    row = recdata.aps.add(name, **building, **access, **engine)
    _echo_row(row, building["space"], as_json=as_json)


@with_build_flags
@with_access_flags
@with_engine_flags
def build(names: Datasets = None, *, building: Any, access: Any, engine: Any, as_json: Json = False) -> None:
    """Run the missing cells of a space, or of these datasets. It can be stopped and started again."""
    done = recdata.aps.build(names or (), **building, **access, **engine)
    if as_json:
        echo_json(done)
    elif not (done.datasets or done.skipped):
        echo(f"Nothing that can be run is missing from {building['space']}.")
    else:
        header = ["dataset", "runs", "scores", *["largest change"] * building["rebuild"]]
        rows = [
            [row.name, str(row.runs), f"{len(row.scores) - len(row.missing)} of {len(row.scores)}"]
            + [f"{max(row.largest_change.values(), default=0):.6f}"] * building["rebuild"]
            for row in done.datasets
        ]
        echo_table(header, rows, right=header[1:])
        echo_remarks({row.name: [f"{axis}: {why}" for axis, why in row.missing.items()] for row in done.datasets})
        echo_remarks({name: [f"skipped. {reason}"] for name, reason in done.skipped.items()})
    if done.exit_code:
        raise typer.Exit(done.exit_code)


@with_access_flags
@with_engine_flags
def place(
    name: Name,
    *,
    space: SpaceName = "recdata",
    thorough: Annotated[bool, Option("--thorough", help="Run more baselines, for closer estimates.")] = False,
    algorithms: Annotated[list[str] | None, Option(metavar="A,B", help="The axes to measure.")] = None,
    n: Nearest = 5,
    distance: Distance = "euclidean",
    metric: Metric = None,
    include_defective: IncludeDefective = False,
    plot: Annotated[str | None, Option(metavar="FILE", help="Draw it in the space, as .png, .svg or .pdf.")] = None,
    access: Any,
    engine: Any,
    device: Device = "auto",
    as_json: Json = False,
) -> None:
    """Run a few fast baselines, estimate the other scores, and name the nearest public datasets."""
    if plot is not None:
        recdata.aps.plotting.check_target(plot)
    choices = {"n": n, "distance": distance, "metric": metric, "include_defective": include_defective, "device": device}
    placement = recdata.aps.place(name, space, thorough=thorough, algorithms=algorithms, **choices | access | engine)
    if plot:
        recdata.aps.plot(plot, space, metric=metric, placement=placement)
    if as_json:
        echo_json(placement)
    else:
        _echo_placement(placement)


@with_access_flags
def import_run(
    algorithm: Annotated[str, Argument(metavar="ALGORITHM", help="A name for your algorithm's axis.")],
    name: Name,
    run: Annotated[str, Argument(metavar="RUN", help="A file of user_id, item_id, score and, for folds, fold.")],
    *,
    space: SpaceName = "recdata",
    access: Any,
    as_json: Json = False,
) -> None:
    """Score your own algorithm's run on a dataset, and store it on an axis."""
    _echo_row(recdata.aps.import_run(algorithm, name, run, space, **access), space, as_json=as_json)


def remove(
    names: Datasets = None,
    space: SpaceName = "recdata",
    algorithms: Annotated[list[str] | None, Option(metavar="A,B", help="Remove these axes' scores.")] = None,
    as_json: Json = False,
) -> None:
    """Delete what you stored of these datasets or algorithms. What is shipped stays."""
    count = recdata.aps.remove(names or (), space, algorithms=algorithms)
    if as_json:
        echo_json({"space": space, "removed": count})
    else:
        echo(f"Removed {count} runs from {space}.")


def _echo_row(row: "Built", space: str, *, as_json: bool) -> None:
    if as_json:
        return echo_json({"space": space} | row.model_dump(mode="json"))
    remarks = {axis: f"within {change:.6f} of the stored runs" for axis, change in row.largest_change.items()}
    rows = [
        [axis, "-" if score is None else f"{score:.4f}", (remarks | row.missing).get(axis, "")]
        for axis, score in row.scores.items()
    ]
    echo_table(["algorithm", row.metric, ""], rows, right=[row.metric])
    return echo(f"\n{row.name} is in the space {space}; {row.runs} runs were needed. Fingerprint {row.fingerprint}.")


def _echo_placement(placement: "Placement") -> None:
    rows = [[name, f"{score:.4f}", "measured", ""] for name, score in placement.measured.items()]
    rows += [
        [name, f"~{each.estimate:.4f}", "estimated", f"{each.low:.4f} to {each.high:.4f}"]
        for name, each in placement.estimated.items()
    ]
    echo_table(["algorithm", placement.metric, "", "90% interval"], rows, right=[placement.metric])
    echo_remarks({name: [f"it could not be measured. {reason}"] for name, reason in placement.missing.items()})
    accuracy = placement.accuracy
    echo(
        f"\nOn {accuracy.datasets} known datasets, each held out, such estimates reach an R2 of {accuracy.r2:.2f}, and "
        f"{accuracy.coverage:.0%} of the intervals hold the true score."
    )
    echo(f"\nBy these estimates, {placement.name} is {placement.difficulty}. Nearest in {placement.space}:\n")
    echo_neighbours(placement.datasets)
    if placement.outside:
        echo(f"\n{placement.name} lies outside what the space has seen, so the intervals may not hold:")
        echo("\n".join(f"  {reason}" for reason in placement.outside))
