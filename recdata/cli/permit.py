"""recdata permit"""

from typing import Annotated

import typer

import recdata
from recdata.cli.options import Json, Name
from recdata.cli.output import echo, echo_json
from recdata.errors import UsageError
from recdata.settings import Use


def command(
    name: Name,
    use: Annotated[Use, typer.Option(help="The one use that was permitted.")],
    by: Annotated[str | None, typer.Option(metavar="WHO", help="Who gave the permission.")] = None,
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="When they gave it.")] = None,
    evidence: Annotated[str | None, typer.Option(metavar="TEXT", help="Where the proof is kept.")] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="Remove the recorded permission.")] = False,
    as_json: Json = False,
) -> None:
    """Record that a dataset's owner has given you permission for a use."""
    if revoke:
        permission = recdata.revoke(name, use)
    elif by and date and evidence:
        permission = recdata.permit(name, use, by=by, date=date, evidence=evidence)
    else:
        raise UsageError(
            "A permission needs --by WHO, --date YYYY-MM-DD and --evidence TEXT. "
            "For data of your own, give your organisation, today's date and a note that says so."
        )
    if as_json:
        echo_json(permission)
    else:
        done = "Removed" if revoke else "Recorded"
        echo(f"{done} the {use} permission for {permission.dataset}, given by {permission.by} on {permission.date}.")
