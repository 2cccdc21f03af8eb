"""Options and printing that the `aps` commands share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from recdata.cli.flag_groups import flag_group
from recdata.cli.options import Device
from recdata.cli.output import echo_table

if TYPE_CHECKING:
    from recdata.aps.overview import Neighbour

SpaceName = Annotated[str, Option("--space", metavar="NAME", help="`recdata aps spaces` lists them.")]
Metric = Annotated[str | None, Option(metavar="M", help="Another metric that the space holds, such as ndcg-fixed@10.")]
Distance = Annotated[
    Literal["euclidean", "mahalanobis", "relative"], Option(help="Relative divides a dataset's scores by its best.")
]
IncludeDefective = Annotated[bool, Option("--include-defective", help="Also use rows and axes with known defects.")]
Nearest = Annotated[int, Option("-n", metavar="N", help="How many of the nearest datasets.")]


def _build_flags(
    space: SpaceName = "recdata",
    algorithms: Annotated[
        list[str] | None, Option(metavar="A,B", help="Only these axes. A new one, such as ease:l2=80, is added.")
    ] = None,
    protocol: Annotated[str | None, Option(metavar="P", help="Start the space under it, if the space is new.")] = None,
    exact: Annotated[bool, Option("--exact", help="For beel-2024: run the paper's RecBole models.")] = False,
    rebuild: Annotated[bool, Option("--rebuild", help="Compute stored runs again, and compare.")] = False,
    device: Device = "auto",
) -> None:
    """Only its signature is used."""


with_build_flags = flag_group("building", _build_flags)


def echo_neighbours(neighbours: "Sequence[Neighbour]") -> None:
    rows = [[each.name, f"{each.distance:.3f}", f"{each.interactions:,}", each.card or "-"] for each in neighbours]
    width = 3 if all(each.card == each.name for each in neighbours) else 4
    echo_table(["dataset", "distance", "rows", "card"][:width], [row[:width] for row in rows], ["distance", "rows"])
