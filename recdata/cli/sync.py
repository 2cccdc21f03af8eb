"""recdata sync"""

from typing import Annotated

import typer

import recdata
from recdata.cli.options import AcceptTerms, Json, Offline, UseOption
from recdata.cli.output import echo_json, echo_table, terminal_progress
from recdata.errors import UsageError


def command(
    lock: Annotated[str, typer.Argument(metavar="LOCK", help="A file that `get --lock` wrote.")],
    from_paths: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="NAME=PATH", help="A local copy of a dataset. May be repeated."),
    ] = None,
    out: Annotated[str | None, typer.Option(metavar="DIR", help="Copy each dataset to a folder in here.")] = None,
    use: UseOption = None,
    accept_terms: AcceptTerms = False,
    offline: Offline = None,
    as_json: Json = False,
) -> None:
    """Rebuild the datasets of a lock file. Fails on any difference."""
    datasets = recdata.sync(
        lock,
        from_paths=dict(_named(given, lock) for given in from_paths or ()),
        out=out,
        use=use,
        accept_terms=accept_terms,
        offline=offline,
        progress=terminal_progress(),
    )
    if as_json:
        echo_json([dataset.summary() for dataset in datasets])
    else:
        echo_table(
            ["dataset", "fingerprint, as locked", "folder"],
            [[each.name, each.fingerprint, str(each.path)] for each in datasets],
        )


def _named(given: str, lock: str) -> tuple[str, str]:
    name, equals, path = given.partition("=")
    if equals and path and "/" not in name:
        return name, path
    if len(names := {entry.name for entry in recdata.read_lock(lock)}) > 1 or not given:
        raise UsageError(f"Write --from NAME=PATH, with one of: {', '.join(sorted(names))}.")
    return names.pop(), given
