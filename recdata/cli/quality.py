"""recdata quality"""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import recdata
from recdata.cli.access_flags import with_access_flags
from recdata.cli.options import Json, Name, names_in
from recdata.cli.output import counted, echo_fields, echo_json

if TYPE_CHECKING:
    from recdata.adding import Report


@with_access_flags
def command(
    name: Name,
    include: Annotated[list[str] | None, Option(metavar="TABLE", help="Look at this optional table too.")] = None,
    *,
    access: dict[str, Any],
    as_json: Json = False,
) -> None:
    """Look for repeats, missing ids, impossible times, e-mail addresses and other faults, before a release."""
    report = recdata.quality(name, include=names_in(include), **access)
    if as_json:
        echo_json(report)
    else:
        echo_fields({"Dataset": f"{report.name}@{report.version}", **in_words(report)})


def in_words(report: "Report") -> dict[str, str | list[str]]:
    counts = {"interactions": report.interactions, "users": report.users, "items": report.items}
    return {
        "Rows": counted(counts.items()),
        "Quality": [finding.message for finding in report.findings] or "No findings",
    }
