"""recdata list"""

from typing import Annotated

import typer

import recdata
from recdata.cards.schema import Feedback, Status, Summary
from recdata.cli.flag_groups import flag_group
from recdata.cli.options import Json, Query
from recdata.cli.output import echo, echo_json, echo_remarks, echo_table
from recdata.lookup import Filters
from recdata.settings import Use

_JSON_KEYS = {"name", "version", "aliases", "title", "family", "domain", "status", "feedback", "timestamps", "counts"}


def _filters(
    status: Status | None = None,
    feedback: Feedback | None = None,
    domain: Annotated[str | None, typer.Option(metavar="D", help="Such as movies.")] = None,
    timestamps: Annotated[bool | None, typer.Option("--timestamps/--no-timestamps", show_default=False)] = None,
    side_feature: Annotated[
        list[str] | None, typer.Option(metavar="F", help="Such as genres. May be repeated.")
    ] = None,
    use: Annotated[Use | None, typer.Option(help="Only datasets whose terms are known to allow this.")] = None,
    regime: Annotated[
        str | None, typer.Option(metavar="R", help="A research regime that uses it, such as ncf.")
    ] = None,
    obtainable: Annotated[bool, typer.Option("--obtainable", help="Neither gated nor withdrawn.")] = False,
    min_rows: Annotated[int | None, typer.Option(metavar="N", min=0, help="At least this many interactions.")] = None,
    max_rows: Annotated[int | None, typer.Option(metavar="N", min=0, help="At most this many interactions.")] = None,
) -> None:
    """Only its signature is used."""


with_filters = flag_group("filters", _filters, lambda given: given | {"side_feature": given["side_feature"] or ()})


@with_filters
def command(
    query: Query = None,
    *,
    filters: Filters,
    as_json: Json = False,
) -> None:
    """List datasets."""
    cards = recdata.list_datasets(" ".join(query or ()), **filters)
    if as_json:
        echo_json(list(map(_as_json, cards)))
    elif not cards:
        echo("No dataset matches.", error=True)
    else:
        rows = [
            [
                card.name,
                card.status,
                card.feedback,
                {True: "yes", False: "no", None: "?"}[card.timestamps],
                _rows(card),
                card.license.id,
            ]
            for card in cards
        ]
        echo_table(["name", "status", "feedback", "timestamps", "rows", "licence"], rows, right=["rows"])
        if filters["use"] in ("commercial", "redistribute"):
            echo_remarks({card.name: card.license.notes for card in cards})


def _as_json(card: Summary) -> dict[str, object]:
    return card.model_dump(mode="json", include=_JSON_KEYS) | {
        "license": card.license.id,
        "caveats": card.license.notes,
    }


def _rows(card: Summary) -> str:
    exact, reported = card.counts.interactions, card.reported_counts.interactions
    return f"{exact:,}" if exact is not None else f"~{reported:,}" if reported is not None else "?"
