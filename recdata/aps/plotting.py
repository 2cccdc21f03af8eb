"""`aps plot`: the whole space by PCA, one pair of algorithms, or every pair."""

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from recdata.aps.geometry import fill_by_neighbours
from recdata.aps.scores import Scores, load
from recdata.aps.space import DEFAULT_SPACE
from recdata.errors import UsageError
from recdata.extras import import_extra
from recdata.progress import Progress, no_progress
from recdata.storage.atomic import write_file
from recdata.storage.disk import explained
from recdata.storage.paths import user_path

if TYPE_CHECKING:
    from recdata.aps.placement import Placement

# Without a date in it, the same plot is the same file.
_METADATA: dict[str, dict[str, None]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


@explained()
def plot(
    out: str | os.PathLike[str],
    space: str = DEFAULT_SPACE,
    *,
    pair: Sequence[str] | None = None,
    all_pairs: bool = False,
    format: str | None = None,
    highlight: str | Iterable[str] = (),
    metric: str | None = None,
    placement: "Placement | None" = None,
    progress: Progress = no_progress,
) -> list[Path]:
    """Draw the space by PCA. Returns the files written.

    Args:
        out: A .png, .svg or .pdf file. With `all_pairs`, a .pdf with a page for each pair, or a folder.
        pair: Two algorithms, for a mini-APS in place of the PCA.
        all_pairs: Every ordered pair of algorithms.
        format: Of the files in a folder. The default is png.
        highlight: Datasets to ring, and to label before any other.
        placement: A result of `place` in this space, drawn as an estimate.
    """
    path, kind, is_folder = check_target(out, format, all_pairs=all_pairs)
    if pair is not None and (all_pairs or isinstance(pair, str) or len(pair) != 2):
        raise UsageError("--pair takes two algorithms, such as --pair ease,itemknn, and goes without --all-pairs.")
    from recdata.aps.figures import STYLE

    drawing = _Drawing(load(space, metric), highlight, placement)
    with import_module("matplotlib.style").context(["default", STYLE]):
        if not all_pairs:
            return [_save(drawing.pair(pair[0], pair[1], zoom=True) if pair else drawing.pca(), path, kind)]
        figures = drawing.all_pairs(progress)
        if is_folder:
            return [_save(figure, path / f"{name}.{kind}", kind) for name, figure in figures]
        content = io.BytesIO()
        with import_module("matplotlib.backends.backend_pdf").PdfPages(content, metadata=_METADATA[kind]) as pages:
            for _, figure in figures:
                pages.savefig(figure)
        write_file(path, content.getvalue())
        return [path]


def check_target(
    out: str | os.PathLike[str], format: str | None = None, *, all_pairs: bool = False
) -> tuple[Path, str, bool]:
    """The path, the format and whether it is a folder. Raises if no plot could be written there."""
    import_extra("matplotlib", "plot")
    path = user_path("The plot", out)
    suffix = path.suffix.lower().removeprefix(".")
    if all_pairs and suffix not in _METADATA:
        if (format or "png") not in _METADATA or path.is_file():
            raise UsageError(f"{path} must be a folder, and the format png, svg or pdf.")
        return path, format or "png", True
    if suffix not in _METADATA or path.is_dir() or format not in (None, suffix):
        raise UsageError(f"{path} must be a file whose name ends in its format: .png, .svg or .pdf.")
    if all_pairs and suffix != "pdf":
        raise UsageError(f"All pairs do not fit in one .{suffix}. Name a .pdf, or a folder with --format {suffix}.")
    return path, suffix, False


class _Drawing:
    def __init__(self, scores: Scores, highlight: str | Iterable[str], placement: "Placement | None") -> None:
        from recdata.aps.figures import Mark

        self._scores, self._placed = scores, np.empty((0, len(scores.axes)))
        ringed = scores.row_indices(highlight)
        self._marks = [
            Mark(row.name, row.family, index in scores.left_out, index in ringed)
            for index, row in enumerate(scores.rows)
        ]
        if placement:
            if (placement.space, placement.metric) != (scores.space.name, scores.metric):
                raise UsageError(f"{placement.name} was placed in {placement.space} by {placement.metric}. Plot that.")
            self._marks.append(Mark(f"{placement.name} (estimated)", None, highlighted=True, estimated=True))
            self._placed = placement.vector(scores)[None]

    def pca(self) -> Any:
        from recdata.aps.figures import scatter

        if (plane := self._scores.map()) is None:
            raise UsageError(f"The space {self._scores.space.name} has no scores yet. `recdata aps build` fills it.")
        first, second = (f"{share:.1%} of the variance" for share in plane.projection.explained_variance)
        # An axis that placement does not estimate is filled like a missing score.
        together = np.vstack([self._scores.filled, self._placed])[:, plane.axes]
        placed = fill_by_neighbours(together, ~np.isnan(together).any(axis=1))[len(plane.coordinates) :]
        points = np.vstack([plane.coordinates, plane.projection.of(placed)])
        subject = f"{self._scores.metric} over {plane.axes.sum()} algorithms"
        return scatter(
            self._marks, points, (f"Component 1 of {subject} ({first})", f"Component 2 ({second})"), zoom=True
        )

    def pair(self, x: str, y: str, *, zoom: bool = False) -> Any:
        from recdata.aps.figures import scatter

        scores, columns = self._scores, [self._scores.axis_index(name) for name in (x, y)]
        if not scores.measured[:, columns].all(axis=1).any():
            raise UsageError(f"No dataset has scores of both {x} and {y}. `recdata aps build` runs them.")
        across, up = (
            f"{axis.name}, {scores.metric}" + " (this axis has a known defect)" * bool(axis.defects)
            for axis in (scores.axes[column] for column in columns)
        )
        points = np.vstack([scores.values, self._placed])[:, columns]
        return scatter(self._marks, points, (across, up), diagonal=True, zoom=zoom)

    def all_pairs(self, progress: Progress) -> Iterator[tuple[str, Any]]:
        """Each figure, with a name for its file."""
        measured = dict(zip((axis.name for axis in self._scores.axes), self._scores.measured.T, strict=True))
        if not (pairs := [(x, y) for x, y in permutations(measured, 2) if (measured[x] & measured[y]).any()]):
            raise UsageError("No dataset has scores of two algorithms yet. `recdata aps build` runs them.")
        for number, (x, y) in enumerate(pairs, 1):
            with progress(f"Pair {number} of {len(pairs)}", None):
                yield f"{x}__{y}".replace(":", "_"), self.pair(x, y)


def _save(figure: Any, path: Path, kind: str) -> Path:
    content = io.BytesIO()
    figure.savefig(content, format=kind, dpi=300, metadata=_METADATA[kind])
    write_file(path, content.getvalue())
    return path
