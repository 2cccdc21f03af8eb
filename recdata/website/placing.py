"""The site's files put into a folder, which may also hold the user's own, such as `.git` and `CNAME`."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from recdata.cards.sources import FilePath
from recdata.errors import UsageError
from recdata.storage.atomic import locked_in, write_file
from recdata.storage.records import Record, read_record, write_record

INVENTORY = "recdata-site.json"


class Inventory(Record):
    files: dict[FilePath, list[str]]
    """The SHA-256 of each file that recdata wrote. During a build, both the old and the new."""


def place(files: Mapping[str, bytes], out: Path, cache: Path) -> None:
    """Replace the site that `out` holds. A build that is killed is finished by the next."""
    if not (nearest := next(path for path in (out, *out.parents) if path.exists())).is_dir():
        raise UsageError(f"--out {out}: {nearest} is a file, not a folder.")
    wanted, inventory = {name: _digest(content) for name, content in files.items()}, out / INVENTORY
    with locked_in(cache, out):
        written = read_record(inventory, Inventory).files if inventory.exists() else {}
        found = _own_files(out, sorted({*wanted, *written}), written)
        either = {name: [each[name] for each in (found, wanted) if name in each] for name in found | wanted}
        write_record(inventory, Inventory(files=either))
        for name in found.keys() - wanted.keys():
            _remove(out / name, out)
        for name, content in files.items():
            if found.get(name) != wanted[name]:
                write_file(out / name, content)
        write_record(inventory, Inventory(files={name: [digest] for name, digest in wanted.items()}))


def _own_files(out: Path, names: list[str], written: Mapping[str, list[str]]) -> dict[str, str]:
    """The digests of those that are there. Raises if anything of the user's is in their place."""
    folders = {folder.as_posix(): out / folder for name in names for folder in Path(name).parents[:-1]}
    foreign = [name for name, path in folders.items() if path.is_symlink() or path.is_file()]
    found = {}
    for name in names:
        if not os.path.lexists(path := out / name):
            continue
        if path.is_file() and not path.is_symlink():
            found[name] = _digest(path.read_bytes())
        if found.get(name) not in written.get(name, ()):
            foreign.append(name)
    if foreign:
        raise UsageError(
            f"--out {out} holds files that recdata did not write, or that were changed since, where the site's go: "
            f"{', '.join(foreign[:3])}{', ...' * (len(foreign) > 3)}. Nothing was touched. Move them, or choose "
            "another folder."
        )
    return found


def _remove(path: Path, out: Path) -> None:
    """With the folders that it leaves empty, whose names may be private too."""
    path.unlink()
    while (path := path.parent) != out and not any(path.iterdir()):
        path.rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
