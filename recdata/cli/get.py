"""recdata get"""

from typing import TYPE_CHECKING, Annotated

from typer import Option

import recdata
from recdata.cli.audit import in_words
from recdata.cli.options import Json, Name
from recdata.cli.output import echo, echo_fields, echo_json, echo_table
from recdata.cli.split_flags import with_split_flags

if TYPE_CHECKING:
    from recdata.api import SplitOptions


@with_split_flags
def command(
    name: Name,
    options: "SplitOptions",
    out: Annotated[str | None, Option(metavar="DIR", help="Copy the result here.")] = None,
    export_format: Annotated[
        str | None,
        Option(
            "--format",
            metavar="F",
            help="csv, recbole, recbole-sequential, lenskit, cornac, elliot, lightgcn or sasrec.",
        ),
    ] = None,
    lock: Annotated[str | None, Option(metavar="FILE", help="Record the result in this lock file.")] = None,
    memory_limit: Annotated[
        float | None, Option(metavar="GB", help="Keep on disk what does not fit. The default is the free memory.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Fetch, verify, filter and split a dataset."""
    dataset = recdata.get(name, out=out, format=export_format, lock=lock, memory_limit=memory_limit, **options)
    if as_json:
        echo_json(dataset.summary())
    else:
        _print(dataset, lock)


def _print(dataset: "recdata.Dataset", lock: str | None) -> None:
    manifest, counts = dataset.manifest, ["rows in", "rows out", "users", "items"]
    steps = [
        [s.label, *("" if count is None else f"{count:,}" for count in (s.rows_in, s.rows_out, s.users, s.items))]
        for s in manifest.steps
    ]
    echo_table(["step", *counts], steps, right=counts)
    echo()
    echo_fields(
        {
            "Dataset": f"{manifest.name}@{manifest.card_version}",
            "Protocol": manifest.recipe.protocol,
            "Rows": ", ".join(f"{part} {count:,}" for part, count in manifest.rows.items()),
            "Audit": in_words(manifest.audit),
            "Licence": manifest.license.name,
            "Fingerprint": manifest.fingerprint + " (matches the card)" * manifest.confirmed,
            "Locked in": lock,
            "Folder": str(dataset.path),
        }
    )
