"""A space as one matrix for one metric, and what follows from it: distances, coordinates and difficulty."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from statistics import fmean, median
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from recdata.aps.geometry import Mask, Matrix, Projection, embed, fill_by_column_means, fill_by_neighbours, pca
from recdata.aps.space import DEFAULT_SPACE, UNFINISHED, Cell, Contents, position
from recdata.aps.store import read_space, space_names
from recdata.cards import Catalogue
from recdata.errors import UsageError, did_you_mean
from recdata.evaluation.metrics import Metric
from recdata.settings import load_settings

if TYPE_CHECKING:
    import pandas as pd

Difficulty = Literal["solved", "middling", "open", "contested"]
_FEWEST_FOR_A_SCALE = 8


class Map(NamedTuple):
    """The space in two dimensions."""

    coordinates: Matrix
    """NaN for a row with no score."""
    projection: Projection
    axes: Mask


class Standing(NamedTuple):
    """Of one dataset's measured scores, on the axes that distances go by."""

    median: float | None
    best: float | None
    best_algorithm: str | None


class Scores:
    """`values` has a row for each dataset and a column for each algorithm. NaN marks a missing score."""

    def __init__(self, contents: Contents, metric: str | None = None, *, include_defective: bool = False) -> None:
        self.space = space = contents.space
        self.rows, self.axes = space.rows, space.axes
        self.metric = (metric or space.metrics[0]).lower()
        if self.metric not in space.metrics:
            raise UsageError(f"The space {space.name} has no metric {metric!r}. It has: {', '.join(space.metrics)}.")
        self.lower_is_better = Metric(self.metric).sign < 0
        self.include_defective = include_defective
        self.runs: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for cell in contents.cells:
            self.runs[cell.dataset, cell.algorithm].append(cell)
        self.values: Matrix = np.full((len(self.rows), len(self.axes)), np.nan)
        self.missing: list[dict[str, str]] = [{} for _ in self.rows]
        """For each row, why an algorithm has no score."""
        for index, row in enumerate(self.rows):
            folds = {cell.fold for axis in self.axes for cell in self.runs[row.name, axis.name]} - {None}
            for column, axis in enumerate(self.axes):
                runs = self.runs[row.name, axis.name]
                found = [cell.scores[self.metric] for cell in runs if cell.scores]
                if runs and len(found) == len(runs) and not {cell.fold for cell in runs} < folds:
                    self.values[index, column] = fmean(found)
                else:
                    reasons = (cell.missing for cell in runs if cell.missing)
                    self.missing[index][axis.name] = next(reasons, UNFINISHED if runs else "not run")
        self.measured: Mask = ~np.isnan(self.values)

    def by_algorithm(self, index: int) -> dict[str, float | None]:
        pairs = zip(self.axes, self.values[index].round(6).tolist(), strict=True)
        return {axis.name: None if axis.name in self.missing[index] else score for axis, score in pairs}

    def standing(self, index: int) -> Standing:
        own = {
            self.axes[column].name: self.values[index, column]
            for column in np.flatnonzero(self.measured[index] & self.used_axes)
        }
        if not own:
            return Standing(None, None, None)
        best = (min if self.lower_is_better else max)(own, key=own.__getitem__)
        return Standing(round(median(own.values()), 6), round(own[best], 6), best)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.values, [row.name for row in self.rows], [axis.name for axis in self.axes], copy=True)

    def row_index(self, name: str) -> int:
        """By the row's name, in any case, or by the name or an alias of its card."""
        names = [row.name for row in self.rows]
        if (index := position(name, names)) is not None:
            return index
        card = Catalogue(load_settings()).proper_name(name)
        if (index := position(card, [row.card or "" for row in self.rows])) is not None:
            return index
        having = [each for each in space_names(None) if card in {row.card for row in read_space(each, None).space.rows}]
        hint = f" --space {having[0]} has it." if having else did_you_mean(name, names)
        raise UsageError(
            f"The space {self.space.name} has no dataset {name!r}.{hint} "
            "`recdata aps place` estimates where a dataset lies, and `recdata aps add` measures it."
        )

    def row_indices(self, names: str | Iterable[str]) -> list[int]:
        return list(dict.fromkeys(map(self.row_index, [names] if isinstance(names, str) else names)))

    def axis_index(self, name: str) -> int:
        return self.axes.index(self.space.axis(name))

    @cached_property
    def left_out_axes(self) -> dict[str, str]:
        """Those that distances do not go by, each with why."""
        half = max(1, self.measured.any(axis=1).sum()) / 2
        reasons = {
            axis.name: self._doubts(axis.defects, "It has scores on under half of the datasets." * bool(count < half))
            for axis, count in zip(self.axes, self.measured.sum(axis=0), strict=True)
        }
        return {name: why for name, why in reasons.items() if why}

    @cached_property
    def used_axes(self) -> Mask:
        return np.array([axis.name not in self.left_out_axes for axis in self.axes], bool)

    @cached_property
    def left_out(self) -> dict[int, str]:
        """The rows that are never picked or named as neighbours, each with why."""
        reasons = [
            self._doubts(row.defects, f"It has only {count} of {len(self.axes)} scores." * bool(lacking))
            for row, count, lacking in zip(self.rows, self.measured.sum(axis=1), self.mostly_missing, strict=True)
        ]
        return {index: why for index, why in enumerate(reasons) if why}

    def _doubts(self, defects: tuple[str, ...], shortage: str) -> str:
        return " ".join([shortage, *(() if self.include_defective else defects)]).strip()

    @cached_property
    def mostly_missing(self) -> Mask:
        lacking: Mask = 2 * self.measured[:, self.used_axes].sum(axis=1) < max(1, self.used_axes.sum())
        return lacking

    def require_position(self, index: int) -> None:
        if self.mostly_missing[index]:
            name = self.rows[index].name
            raise UsageError(f"{name} has no position yet. {self.left_out[index]} `recdata aps place` estimates one.")

    @cached_property
    def used_rows(self) -> Mask:
        return np.array([index not in self.left_out for index in range(len(self.rows))], bool)

    @cached_property
    def filled(self) -> Matrix:
        """With missing scores filled from the nearest rows, for geometry alone. An axis with no score stays NaN."""
        filled, known = self.values.copy(), self.measured.any(axis=0)
        filled[:, known] = fill_by_neighbours(self.values[:, known], self.used_rows)
        return filled

    def points(self, distance: str, scores: Matrix | None = None) -> Matrix:
        """The rows, or other vectors of scores, placed so that Euclidean distance is the one named."""
        if not self.used_rows.any():
            raise UsageError(f"The space {self.space.name} has too few scores yet. `recdata aps build` fills it.")
        reference = self.filled[self.used_rows][:, self.used_axes]
        vectors = (self.filled if scores is None else scores)[:, self.used_axes]
        return embed(vectors, distance, reference, lower_is_better=self.lower_is_better)

    def map(self, leave_out: Iterable[str] | None = None) -> Map | None:
        """PCA. A published space keeps its authors' method, so your own rows in it move nothing."""
        published = np.array([row.fingerprint is None for row in self.rows], bool)
        fitted = published if published.any() else self.used_rows
        omitted = set(self.space.not_projected if leave_out is None else leave_out)
        axes = self.measured[published].any(axis=0) if published.any() else self.used_axes
        axes = axes & np.array([axis.name not in omitted for axis in self.axes], bool)
        if not (fitted.any() and axes.any()):
            return None
        filled = self.filled[:, axes]
        if published.any():
            filled[published] = fill_by_column_means(self.values[published][:, axes])
        projection = pca(filled[fitted])
        return Map(np.where(self.measured.any(axis=1, keepdims=True), projection.of(filled), np.nan), projection, axes)

    def difficulty(self, scores: Matrix) -> Difficulty | None:
        """Of one full vector of scores, on a scale from the space's worst median score, 0, to its best, 1."""
        if self.used_rows.sum() < _FEWEST_FOR_A_SCALE:  # of two datasets, one would always be solved
            return None
        worst, best = self._median_range
        if worst == best:
            return None
        low, middle, high = np.quantile((scores[self.used_axes] - worst) / (best - worst), [0.25, 0.5, 0.75])
        if high - low >= 1 / 4:
            return "contested"
        return "solved" if middle >= 2 / 3 else "middling" if middle >= 1 / 6 else "open"

    @cached_property
    def _median_range(self) -> tuple[float, float]:
        medians = np.median(self.filled[self.used_rows][:, self.used_axes], axis=1)
        return (medians.max(), medians.min()) if self.lower_is_better else (medians.min(), medians.max())


def load(
    space: str = DEFAULT_SPACE, metric: str | None = None, *, include_defective: bool = False, own: bool = True
) -> Scores:
    """A space's scores as arrays. With `own=False`, only what is shipped."""
    contents = read_space(space, load_settings().home if own else None)
    return Scores(contents, metric, include_defective=include_defective)
