"""recdata aps"""

from typing import Annotated, Literal

import typer
from typer import Option

import recdata
from recdata.cli.aps_options import Metric, SpaceName
from recdata.cli.aps_queries import select, show, similar, spaces
from recdata.cli.aps_runs import add, build, import_run, place, remove
from recdata.cli.commands import add_command
from recdata.cli.options import Json, names_in
from recdata.cli.output import echo, echo_json, terminal_progress


def plot(
    out: Annotated[
        str, Option(metavar="PATH", help="A .png, .svg or .pdf file. With --all-pairs, a .pdf or a folder.")
    ],
    space: SpaceName = "recdata",
    pair: Annotated[str | None, Option(metavar="X,Y", help="Two algorithms, in place of the PCA.")] = None,
    all_pairs: Annotated[bool, Option("--all-pairs", help="Every ordered pair of algorithms.")] = False,
    kind: Annotated[Literal["png", "svg", "pdf"] | None, Option("--format", help="Of the files in a folder.")] = None,
    highlight: Annotated[list[str] | None, Option(metavar="A,B", help="Datasets to ring and label first.")] = None,
    metric: Metric = None,
    as_json: Json = False,
) -> None:
    """Draw the space by PCA, or by pairs of algorithms."""
    files = recdata.aps.plot(
        out,
        space,
        pair=None if pair is None else names_in([pair]),
        all_pairs=all_pairs,
        format=kind,
        highlight=names_in(highlight),
        metric=metric,
        progress=terminal_progress(),
    )
    if as_json:
        echo_json({"files": list(map(str, files))})
    else:
        echo(f"Wrote {files[0]}" if len(files) == 1 else f"Wrote {len(files)} plots in {files[0].parent}")


command = typer.Typer(no_args_is_help=True, help="Choose diverse datasets, and place your own among them.")
for verb in (show, similar, select, place, plot, add, build, import_run, remove, spaces):
    add_command(command, verb.__name__.partition("_")[0], verb)
