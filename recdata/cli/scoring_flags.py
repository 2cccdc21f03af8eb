"""The flags that say what is scored and how the table looks, which `run` and `evaluate` take."""

from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from recdata.cli.flag_groups import flag_group
from recdata.cli.output import echo, echo_json

if TYPE_CHECKING:
    from recdata.running import Report

Format = Annotated[Literal["text", "markdown", "latex"], Option("--format", help="Of the table.")]


def _flags(
    metrics: Annotated[
        list[str] | None,
        Option(metavar="M,N", help="In place of the protocol's, such as ndcg@20,mrr. The first is tuned."),
    ] = None,
    part: Annotated[
        Literal["valid", "test"] | None, Option(help="What is scored. Choose your own model's settings on valid.")
    ] = None,
    cold_users: Annotated[
        Literal["keep", "drop"] | None,
        Option(help="Users with no train row. They count, unless the protocol drops them."),
    ] = None,
    seen: Annotated[
        Literal["mask", "keep"] | None, Option(help="Items that a user has already. The default is mask.")
    ] = None,
    against: Annotated[
        str | None, Option(metavar="A", help="Test the others against this one. The default is the best.")
    ] = None,
    lock: Annotated[str | None, Option(metavar="FILE", help="Record the split in this lock file.")] = None,
) -> None:
    """Only its signature is used."""


with_scoring_flags = flag_group("scoring", _flags)


def echo_report(report: "Report", table_format: str, *, as_json: bool) -> None:
    if as_json:
        echo_json(report.summary())
    else:
        echo(report.table(table_format))
