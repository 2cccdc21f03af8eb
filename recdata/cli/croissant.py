"""recdata croissant"""

from typing import TYPE_CHECKING, Annotated

from typer import Option

import recdata
from recdata.cli.options import BaseUrl, Json, Name
from recdata.cli.output import echo
from recdata.cli.split_flags import with_split_flags

if TYPE_CHECKING:
    from recdata.api import SplitOptions


@with_split_flags
def command(
    name: Name,
    options: "SplitOptions",
    out: Annotated[str | None, Option(metavar="DIR", help="Copy the record and its data here.")] = None,
    base_url: BaseUrl = None,
    as_json: Json = False,
) -> None:
    """Print a Croissant 1.1 record: of the publisher's files, or with split flags of the prepared folder."""
    from recdata.metadata.nodes import record_text

    echo(record_text(recdata.croissant(name, out=out, base_url=base_url, **options)).rstrip())
