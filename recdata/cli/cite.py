"""recdata cite"""

from typing import Annotated, Literal

import typer

import recdata
from recdata.cli.options import Json, Names
from recdata.cli.output import echo_json, echo_texts
from recdata.errors import UsageError


def command(
    names: Names = None,
    lock: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a lock file's Datasets paragraph and LaTeX table too.")
    ] = None,
    write: Annotated[
        Literal["paragraph", "table", "bibtex", "all"], typer.Option(help="With --lock: print only this text.")
    ] = "all",
    as_json: Json = False,
) -> None:
    """Print BibTeX for datasets, and for those that they derive from."""
    if bool(names) == bool(lock):
        raise UsageError("Give either dataset names or --lock FILE.")
    texts = recdata.cite_lock(lock)._asdict() if lock else {"bibtex": recdata.cite(*names or ())}
    if write not in (*texts, "all"):
        raise UsageError(f"--write {write} needs --lock FILE.")
    if as_json:
        echo_json(texts)
    else:
        echo_texts(texts, write)
