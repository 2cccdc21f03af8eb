"""recdata aps spaces|show|similar|select"""

import shutil
import sys
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

import recdata
from recdata.cli.aps_options import (
    Distance,
    IncludeDefective,
    Metric,
    Nearest,
    SpaceName,
    echo_neighbours,
)
from recdata.cli.listing import with_filters
from recdata.cli.options import Json, Name, Query, names_in
from recdata.cli.output import counted, echo, echo_fields, echo_json, echo_remarks, echo_table, echo_texts
from recdata.lookup import Filters

if TYPE_CHECKING:
    from recdata.aps import Overview, Selection


def spaces(as_json: Json = False) -> None:
    """List the shipped spaces, and your own."""
    found = [
        space.model_dump(mode="json", include={"name", "protocol", "metrics", "description"})
        | {"datasets": len(space.rows), "algorithms": len(space.axes)}
        for space in recdata.aps.spaces()
    ]
    if as_json:
        return echo_json(found)
    columns = ["name", "datasets", "algorithms", "protocol", "description"]
    return echo_table(columns, [[str(space[key]) for key in columns] for space in found], right=columns[1:3])


def show(
    name: Annotated[str | None, Argument(metavar="NAME", help="Show one dataset's runs, fold by fold.")] = None,
    space: SpaceName = "recdata",
    metric: Metric = None,
    as_json: Json = False,
) -> None:
    """Print each dataset's scores and difficulty."""
    overview = recdata.aps.show(space, metric=metric)
    if name:
        _echo_runs(overview, name, as_json=as_json)
    elif as_json:
        echo_json(overview)
    else:
        _echo_overview(overview)


def similar(
    name: Name,
    space: SpaceName = "recdata",
    n: Nearest = 5,
    distance: Distance = "euclidean",
    metric: Metric = None,
    include_defective: IncludeDefective = False,
    as_json: Json = False,
) -> None:
    """Name the datasets on which algorithms behave most as they do on this one."""
    found = recdata.aps.similar(name, space, n=n, distance=distance, metric=metric, include_defective=include_defective)
    if as_json:
        return echo_json(found)
    echo(f"Nearest to {found.name} in {found.space}, by {found.distance} distance:\n")
    echo_neighbours(found.datasets)
    return echo_remarks({found.name: [found.caveat] if found.caveat else []})


@with_filters
def select(
    *,
    query: Query = None,
    n: Annotated[int | None, Option("-n", metavar="N", help="How many, with those kept. The default is 5.")] = None,
    space: SpaceName = "recdata",
    keep: Annotated[list[str] | None, Option(metavar="A,B", help="Datasets that you already use.")] = None,
    score: Annotated[list[str] | None, Option(metavar="A,B,C", help="Rate this set against the best one.")] = None,
    exclude: Annotated[list[str] | None, Option(metavar="A,B", help="Never pick these.")] = None,
    distance: Distance = "euclidean",
    metric: Metric = None,
    include_defective: IncludeDefective = False,
    filters: Filters,
    write: Annotated[
        Literal["paragraph", "table", "bibtex", "commands", "all"] | None,
        Option(help="Print only this text for a paper, in LaTeX, or the commands that get the data."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Pick the most diverse datasets, or rate a set of your own."""
    selection = recdata.aps.select(
        n,
        space,
        keep=names_in(keep),
        score=names_in(score),
        exclude=names_in(exclude),
        distance=distance,
        metric=metric,
        include_defective=include_defective,
        query=" ".join(query or ()),
        **filters,
    )
    texts = {
        "paragraph": selection.paragraph,
        "table": selection.table,
        "bibtex": selection.bibtex,
        "commands": "\n".join(selection.commands),
    }
    if as_json:
        echo_json(selection)
    elif write:
        echo_texts(texts, write)
    else:
        _echo_selection(selection)


def _echo_overview(overview: "Overview") -> None:
    points, axes = overview.datasets, overview.algorithms
    echo(f"{overview.space}: {overview.description}")
    echo(f"{len(points)} datasets, {len(axes)} algorithms, {overview.metric} under the protocol {overview.protocol}.\n")
    _echo_scores(overview)
    echo("\n* Left out of selection and placement.  - No score; `recdata aps show NAME` says why.")
    if overview.explained_variance:
        echo("The first two principal components explain {:.2%} and {:.2%}.".format(*overview.explained_variance))
    echo_remarks({name: [why] for name, why in overview.left_out_algorithms.items()})
    echo_remarks({point.name: filter(None, [point.left_out, point.note]) for point in points})
    for note in overview.notes:
        echo(f"\n{note}")
    if source := overview.citation:
        echo(f"\nSource: {', '.join(source.authors)}. {source.title}. {source.venue} {source.year}. doi:{source.doi}")


def _echo_scores(overview: "Overview") -> None:
    """A terminal that is too narrow for every algorithm gets the median and the best."""
    points = overview.datasets
    names = [[point.name + "*" * bool(point.left_out), point.difficulty or "-"] for point in points]
    header = [axis.name + "*" * (axis.name in overview.left_out_algorithms) for axis in overview.algorithms]
    width = max((len(point.name) for point in points), default=0) + 13 + sum(max(len(name), 6) + 2 for name in header)
    is_cut = sys.stdout.isatty() and width > shutil.get_terminal_size().columns
    if is_cut:
        header = ["median", "best", "by"]
    figures = [[each.median, each.best, each.best_algorithm] if is_cut else each.scores.values() for each in points]
    rows = [[*start, *map(_cell, rest)] for start, rest in zip(names, figures, strict=True)]
    echo_table(["dataset", "difficulty", *header], rows, right=set(header) - {"by"})
    if is_cut:
        echo("\nFor every algorithm's score, widen the terminal, or pipe this to `less -S`.")


def _cell(value: float | str | None) -> str:
    return f"{value:.4f}" if isinstance(value, float) else value or "-"


def _echo_runs(overview: "Overview", name: str, *, as_json: bool) -> None:
    point, cells = recdata.aps.runs(name, overview.space, metric=overview.metric)
    if as_json:
        document = overview.model_copy(update={"datasets": [point]}).model_dump(mode="json")
        return echo_json(document | {"runs": [cell._asdict() for cell in cells]})
    counts = zip(("users", "items", "interactions"), point.counts, strict=True)
    echo_fields(
        {
            "dataset": point.name,
            "card": point.card,
            "size": counted(counts),
            "difficulty": point.difficulty,
            "fingerprint": point.fingerprint,
            "note": point.note,
            "left out": point.left_out,
        }
    )
    echo()
    rows = []
    for axis in overview.algorithms:
        each = [cell.scores[overview.metric] for cell in cells if cell.algorithm == axis.name and cell.scores]
        detail = point.missing.get(axis.name) or " ".join(f"{score:.4f}" for score in each if point.fingerprint)
        rows.append([axis.name, _cell(point.scores[axis.name]), detail])
    return echo_table(["algorithm", overview.metric, "runs"], rows, right=[overview.metric])


def _echo_selection(selection: "Selection") -> None:
    from recdata.aps.justification import percent

    rows = [
        [
            row.name + " (kept)" * row.kept,
            f"{row.interactions:,}",
            row.difficulty or "-",
            row.status or "no card",
            row.license or "-",
            row.verdict or "-",
        ]
        for row in selection.datasets
    ]
    echo_table(["dataset", "rows", "difficulty", "status", "licence", selection.use], rows, right=["rows"])
    echo()
    search = f"of {selection.candidates} candidates, " + ("exact" if selection.exact else "from a limited search")
    echo_fields(
        {
            "diversity": f"{selection.diversity:.3f}, the {selection.distance} distance between the closest two",
            "best set": f"{selection.best_diversity:.3f} ({search}): "
            + (", ".join(selection.best) if selection.given else "this one"),
            "random sets": f"{selection.random_diversity:.3f} in the median; "
            f"{percent(selection.beats_random)}% are less diverse than this set",
        }
    )
    if selection.commands:
        echo("\n" + "\n".join(selection.commands))
    echo(f"\n{selection.paragraph}")
    echo("\n`--write all` adds the LaTeX table and the BibTeX.", error=True)
    if not all(row.status for row in selection.datasets):
        echo("`--obtainable` picks only datasets that recdata can download.", error=True)
