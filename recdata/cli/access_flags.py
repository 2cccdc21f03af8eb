"""The flags that say where a dataset's files come from, and for what."""

from typing import Annotated, Any

from typer import Option

from recdata.cli.flag_groups import flag_group
from recdata.cli.options import AcceptTerms, Offline, UseOption
from recdata.cli.output import terminal_progress


def _flags(
    from_path: Annotated[
        str | None, Option("--from", metavar="PATH", help="Read this archive or unpacked folder; download nothing.")
    ] = None,
    use: UseOption = None,
    accept_terms: AcceptTerms = False,
    offline: Offline = None,
) -> None:
    """Only its signature is used."""


def with_progress(given: dict[str, Any]) -> dict[str, Any]:
    return given | {"progress": terminal_progress()}


with_access_flags = flag_group("access", _flags, with_progress)
