"""recdata validate"""

from typing import TYPE_CHECKING, Annotated

import typer

import recdata
from recdata.cli.options import Json, Offline
from recdata.cli.output import echo, echo_json, terminal_progress
from recdata.errors import CardError, DownloadError

if TYPE_CHECKING:
    from recdata.validation import Validation

_TARGETS = "Cards: files, folders or names. Croissant records: files, folders, URLs or hf://ORG/REPO."


def command(
    targets: Annotated[list[str], typer.Argument(metavar="PATH", help=_TARGETS)],
    links: Annotated[bool, typer.Option("--links", help="Also check that a card's links lead to its files.")] = False,
    no_data: Annotated[bool, typer.Option("--no-data", help="Check a record alone; open none of its files.")] = False,
    neurips: Annotated[bool, typer.Option("--neurips", help="Count what NeurIPS still needs as errors.")] = False,
    offline: Offline = None,
    as_json: Json = False,
) -> None:
    """Check cards and Croissant records. Exits with 2 for a faulty one, and with 4 for a dead link or wrong bytes."""
    result = recdata.validate(
        *targets, links=links, data=not no_data, neurips=neurips, offline=offline, progress=terminal_progress()
    )
    if as_json:
        echo_json({"ok": result.ok, **result._asdict(), "findings": [each.model_dump() for each in result.findings]})
    else:
        _print(result, links)
    if not result.ok:
        faulty = any(finding.kind == "error" for finding in result.findings)
        raise typer.Exit(CardError.exit_code if faulty else DownloadError.exit_code)


def _print(result: "Validation", links: bool) -> None:
    for finding in result.findings:
        echo(f"{finding.card}: {finding.kind}: {finding.message}")
    for record, rows in result.records.items():
        echo(f"{record}: rows loaded: {', '.join(f'{name} {count:,}' for name, count in rows.items()) or 'none'}")
    count = [finding.kind for finding in result.findings].count
    totals = {
        "cards": result.cards or None,
        "records": len(result.records) or None,
        "errors": count("error"),
        "dead links": count("link") if links else count("link") or None,
        "missing or wrong files": count("integrity") or None,
        "warnings": count("warning"),
        "needed for NeurIPS": count("neurips") or None,
    }
    line = ", ".join(f"{label}: {total}" for label, total in totals.items() if total is not None)
    echo(line[0].upper() + line[1:])
