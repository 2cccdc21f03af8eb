"""recdata publish"""

import shlex
from typing import TYPE_CHECKING, Annotated

from typer import Option

import recdata
from recdata.cli.options import BaseUrl, Json, Name
from recdata.cli.output import echo, echo_fields, echo_json, echo_table
from recdata.cli.split_flags import with_split_flags
from recdata.storage.disk import byte_size

if TYPE_CHECKING:
    from recdata.api import SplitOptions
    from recdata.publishing import FileChange, Release


@with_split_flags
def command(
    name: Name,
    to: Annotated[str, Option(metavar="DIR|hf://ORG/REPO", help="A folder, or a repository on the Hugging Face Hub.")],
    options: "SplitOptions",
    base_url: BaseUrl = None,
    public: Annotated[bool, Option("--public", help="Let anybody download it from the Hub.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Make every check and show the plan; publish nothing.")] = False,
    allow_emails: Annotated[
        bool, Option("--allow-emails", help="Go public although a column looks like e-mail addresses.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Release a dataset: Parquet, a Croissant record, a Hub card, its terms and its citation."""
    release = recdata.publish(
        name, to, base_url=base_url, public=public, dry_run=dry_run, allow_emails=allow_emails, **options
    )
    if as_json:
        echo_json(release)
    else:
        _print(release)


def _print(release: "Release") -> None:
    echo_table(["action", "file", "size", "rows", "columns"], map(_cells, release.files), right=["size", "rows"])
    echo()
    add = ["recdata", "add", release.to, "--name", release.name]
    place = release.to + (f" ({release.visibility})" if release.visibility else "")
    echo_fields(
        {
            "Would publish" if release.dry_run else "Published": f"{release.name}@{release.version} to {place}",
            "Address": release.url,
            "Commit": release.commit,
            "Licence": [release.license.name, *release.license.conditions],
            "Fingerprint": release.fingerprint,
            "Others run": [shlex.join(add), shlex.join(["recdata", "get", release.name, *release.get_flags])],
            "NeurIPS needs": release.neurips,
        }
    )


def _cells(file: "FileChange") -> list[str]:
    size = "" if file.size is None else byte_size(file.size)
    return [file.action, file.name, size, "" if file.rows is None else f"{file.rows:,}", ", ".join(file.columns)]
