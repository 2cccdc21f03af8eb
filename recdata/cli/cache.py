"""recdata cache list|verify|clear"""

from typing import Annotated

import typer

import recdata
from recdata.cli.options import Json
from recdata.cli.output import echo, echo_json, echo_table
from recdata.errors import IntegrityError
from recdata.storage.disk import byte_size

command = typer.Typer(no_args_is_help=True, help="List, verify or clear downloads and prepared folders.")
Names = Annotated[list[str] | None, typer.Argument(metavar="NAME", help="The default is every dataset.")]


@command.command("list")
def list_command(names: Names = None, as_json: Json = False) -> None:
    """List what is cached."""
    entries = recdata.cache.entries(*names or ())
    if as_json:
        return echo_json(entries)
    if entries:
        rows = [
            [f"{entry.name}@{entry.version}", entry.kind, byte_size(entry.size), str(entry.path)] for entry in entries
        ]
        echo_table(["dataset", "kind", "size", "path"], rows, right=["size"])
    return echo(f"Cached: {_total(entries)}.")


@command.command()
def verify(names: Names = None, as_json: Json = False) -> None:
    """Hash everything again. Exits with 4 if anything is damaged."""
    entries = recdata.cache.verify(*names or ())
    damaged = [entry for entry in entries if entry.problem]
    if as_json:
        echo_json(entries)
    else:
        for entry in damaged:
            echo(f"{entry.path}: {entry.problem}")
        outcome = (
            f"{len(damaged)} damaged, which `recdata get` replaces when it needs them"
            if damaged
            else "nothing is damaged"
        )
        echo(f"Verified {_total(entries)}: {outcome}.")
    if damaged:
        raise typer.Exit(IntegrityError.exit_code)


@command.command()
def clear(
    names: Names = None,
    pins: Annotated[bool, typer.Option("--pins", help="Also forget digests pinned on first sight.")] = False,
    as_json: Json = False,
) -> None:
    """Delete downloads and prepared folders. Cards, --from files and --out folders stay."""
    entries = recdata.cache.clear(*names or (), pins=pins)
    if as_json:
        echo_json(entries)
    else:
        echo(f"Removed {_total(entries)}.")


def _total(entries: "list[recdata.cache.Entry]") -> str:
    return f"{len(entries)} {'entry' if len(entries) == 1 else 'entries'}, {byte_size(sum(e.size for e in entries))}"
