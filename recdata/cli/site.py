"""recdata site"""

from typing import Annotated

import typer

import recdata
from recdata.cli.options import Json
from recdata.cli.output import echo, echo_json


def command(
    out: Annotated[str, typer.Option(metavar="DIR", help="The folder to write. Your own files in it stay.")],
    show: Annotated[bool, typer.Option("--open", help="Show the site in your browser.")] = False,
    private: Annotated[
        bool, typer.Option("--private", help="Also show your own cards, protocols, APS scores and permissions.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Write the catalogue and the APS explorer as a static website."""
    site = recdata.site(out, private=private)
    if as_json:
        echo_json(site)
    else:
        echo(f"Wrote {site.pages} pages: {site.datasets} datasets, and the spaces {', '.join(site.spaces)}.")
        echo(str(site.index))
    if show and not site.open():
        echo(f"No browser could be started. Open {site.index.as_uri()} in one.", error=True)
