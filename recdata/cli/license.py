"""recdata license"""

from typing import Annotated

import typer

import recdata
from recdata.cli.options import Json, Names, UseOption
from recdata.cli.output import echo, echo_fields, echo_json, echo_remarks, echo_table
from recdata.errors import RefusedError, UsageError


def command(
    names: Names = None,
    use: UseOption = None,
    lock: Annotated[str | None, typer.Option(metavar="FILE", help="The datasets of a lock file.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every dataset, in place of names.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a report, with links and conditions.")] = False,
    as_json: Json = False,
) -> None:
    """Say whether the terms allow a use. Exits with 3 if any dataset is refused."""
    if bool(names) + bool(lock) + everything != 1 or (markdown and as_json):
        raise UsageError("Give one of dataset names, --lock and --all, and at most one of --markdown and --json.")
    names = list(dict.fromkeys(entry.ref for entry in recdata.read_lock(lock))) if lock else names
    decisions = recdata.check_licenses(names or None, use)
    if as_json:
        echo_json(decisions)
    elif markdown:
        echo(recdata.license_report(decisions))
    else:
        if len(decisions) == 1:
            _print_one(decisions[0])
        else:
            _print_many(decisions)
        echo("\nA verdict is a reading of the terms, not legal advice.")
    if not all(decision.passes for decision in decisions):
        raise typer.Exit(RefusedError.exit_code)


def _print_one(decision: "recdata.Decision") -> None:
    echo(f"{decision.name}, {decision.use}: {decision.verdict}\n")
    echo_fields(
        {
            "Why": decision.reason,
            "Caveats": decision.notes,
            "Access": decision.access,
            "Duties": ", ".join(decision.duties),
            "Conditions": decision.conditions,
            "Terms": [decision.terms_url or "", decision.terms_location or ""],
            "Checked": str(decision.checked or ""),
        }
    )


def _print_many(decisions: "list[recdata.Decision]") -> None:
    rows = [
        [
            each.name,
            each.use,
            each.verdict,
            each.license,
            ", ".join(each.duties),
            str(each.checked or ""),
            each.terms_url or "",
        ]
        for each in decisions
    ]
    echo_table(["name", "use", "verdict", "licence", "duties", "checked", "terms"], rows)
    # A refusal needs its reason, and a pass its caveats.
    echo_remarks({each.name: each.notes if each.passes else [each.reason] for each in decisions})
