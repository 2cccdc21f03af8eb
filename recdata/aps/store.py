"""Spaces on disk: the shipped ones, with the folders of the user's home laid on top."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from recdata.aps.space import MOST_AXES, MOST_ROWS, Axis, Cell, Contents, Row, Space, same_algorithm
from recdata.errors import UsageError, did_you_mean
from recdata.progress import log
from recdata.settings import SHIPPED
from recdata.storage.atomic import locked, write_file
from recdata.storage.disk import explained
from recdata.storage.records import MAX_BYTES, read_at_most, read_record, write_record

SHIPPED_SPACES = SHIPPED / "registry" / "aps"
_SPACE, _SCORES = "space.json", "scores.csv"
_LARGEST_SCORE = 1e30  # so that distances cannot overflow


def space_names(home: Path | None) -> list[str]:
    roots = [SHIPPED_SPACES, *([home / "aps"] if home else [])]
    return sorted({path.parent.name for root in roots for path in root.glob(f"*/{_SPACE}")})


def read_space(name: str, home: Path | None) -> Contents:
    """With no home, only what is shipped."""
    if name not in (names := space_names(home)):
        raise UsageError(
            f"No space is named {name!r}.{did_you_mean(name.lower(), names)} Known: {', '.join(names)}. "
            "`recdata aps build --space NAME --protocol P` starts one."
        )
    shipped, own = read_folder(SHIPPED_SPACES / name), home and read_folder(home / "aps" / name)
    if not (shipped and own):
        contents = shipped or own
        assert contents
        return contents
    if own.space.rules != shipped.space.rules:
        raise UsageError(
            f"Your scores in the space {name} are not of the shipped ones' protocol, {shipped.space.protocol}, and "
            f"metrics. Rename the folder aps/{name} in {home} to keep yours as a space of its own."
        )
    current = {axis.name: axis for axis in shipped.space.axes}
    outdated = {
        axis.name for axis in own.space.axes if not (axis.yours or same_algorithm(axis, current.get(axis.name, axis)))
    }
    if outdated:
        log.warning("Your scores of %s are from an older release. `aps build` renews them", ", ".join(sorted(outdated)))
    return shipped.under(own.without(set(), outdated))


@explained()
def save(home: Path, space: Space, rows: Iterable[Row], axes: Iterable[Axis], cells: Iterable[Cell]) -> None:
    """Add to what the home holds of this space. Several processes may do so at once."""
    folder = home / "aps" / space.name
    added = Contents(space.model_copy(update={"rows": tuple(rows), "axes": tuple(axes)}), list(cells))
    with locked(folder):
        if own := read_folder(folder):
            if own.space.rules != space.rules:
                raise UsageError(
                    f"Meanwhile the space {space.name} was started under the protocol {own.space.protocol}, and it "
                    "never mixes in scores of another. Run this again with another --space."
                )
            # Cells that the new rows and axes replace go first, so that a kill never leaves them under a new label.
            cleared = own.under(Contents(added.space, []))
            if len(cleared.cells) < len(own.cells):
                write_file(folder / _SCORES, _cells_text(cleared))
            added = cleared.under(added)
        write_folder(folder, added)


@explained()
def forget(home: Path, name: str, datasets: set[str], algorithms: set[str]) -> int:
    """Remove either of these from what the home holds of a space. Returns the number of runs that went."""
    folder = home / "aps" / name
    with locked(folder):
        own = read_folder(folder)
        known = [each.name for each in (own.space.rows if datasets else own.space.axes)] if own else []
        if not own or not datasets | algorithms <= set(known):
            unknown = min((datasets | algorithms) - set(known))
            raise UsageError(f"You have stored nothing of {unknown!r} in {name}.{did_you_mean(unknown, known)}")
        rest = own.without(datasets, algorithms)
        write_file(folder / _SCORES, _cells_text(rest))
        write_record(folder / _SPACE, rest.space)
    return len(own.cells) - len(rest.cells)


def read_folder(folder: Path) -> Contents | None:
    if not (folder / _SPACE).is_file():
        return None
    space = Space.named(**dict(read_record(folder / _SPACE, Space)) | {"name": folder.name})
    if not (path := folder / _SCORES).is_file():
        return Contents(space, [])
    try:
        lines = csv.DictReader(io.StringIO(read_at_most(path, MAX_BYTES).decode("utf-8-sig"), newline=""))
    except ValueError as error:
        raise UsageError(f"{path} cannot be read ({error}). It was left as it is.") from None
    try:
        return Contents(space, [_cell(line, space.metrics) for line in lines])
    except (KeyError, TypeError, ValueError, csv.Error) as error:
        cause = f"it has no column {error}" if isinstance(error, KeyError) else error
        raise UsageError(f"{path}, line {lines.line_num}, is damaged ({cause}). It was left as it is.") from None


def write_folder(folder: Path, contents: Contents) -> None:
    space, cells = contents.space, _cells_text(contents)
    if len(space.rows) > MOST_ROWS or len(space.axes) > MOST_AXES or len(cells) > MAX_BYTES:
        raise UsageError(
            f"The space {space.name} is full: it may hold {MOST_ROWS:,} datasets, {MOST_AXES} algorithms and "
            f"{MAX_BYTES >> 20} MiB of scores. Remove some, or start another with --space NAME."
        )
    write_record(folder / _SPACE, space)
    write_file(folder / _SCORES, cells)


def _cell(line: dict[str, str], metrics: Iterable[str]) -> Cell:
    if None in line or None in line.values():
        raise ValueError("it has not as many fields as the header")
    fold, seed = (int(line[name]) if line[name] else None for name in ("fold", "seed"))
    scores = None if line["missing"] else {metric: float(line[metric]) for metric in metrics}
    if scores and not all(0 <= score <= _LARGEST_SCORE for score in scores.values()):
        raise ValueError(f"a score is not a number from 0 to {_LARGEST_SCORE:g}")
    return Cell(
        line["dataset"], line["algorithm"], fold, seed, line["fingerprint"] or None, scores, line["missing"] or None
    )


def _cells_text(contents: Contents) -> bytes:
    metrics, text = contents.space.metrics, io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["dataset", "algorithm", "fold", "seed", *metrics, "fingerprint", "missing"])
    for cell in sorted(contents.cells, key=lambda cell: cell.key):
        scores = [f"{cell.scores[metric]:.6f}" if cell.scores else "" for metric in metrics]
        writer.writerow([cell.dataset, cell.algorithm, cell.fold, cell.seed, *scores, cell.fingerprint, cell.missing])
    return text.getvalue().encode()
