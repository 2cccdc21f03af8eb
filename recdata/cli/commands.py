"""A function as a command."""

from typer import Typer

from recdata.cli.flag_groups import Command


def add_command(app: Typer, name: str, function: Command) -> None:
    """A list of commands shows its first sentence whole, which typer would cut off at the line's end."""
    app.command(name, short_help=(function.__doc__ or "").partition(". ")[0].removesuffix(".") + ".")(function)
