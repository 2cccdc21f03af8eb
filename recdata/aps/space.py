"""What a space stores: `space.json` describes its rows and axes, and `scores.csv` holds one run to a line."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, JsonValue, PositiveInt, ValidationError, field_validator

from recdata.cards.schema import Citation, Name
from recdata.errors import UsageError
from recdata.model import Model
from recdata.storage.records import Record

DEFAULT_SPACE = "recdata"
UNFINISHED = "not every run is done"
MOST_ROWS, MOST_AXES, _MOST_METRICS = 2000, 200, 50
"""Every query compares all rows with each other, on every axis."""
Label = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._+:=-]*$", max_length=200)]
_Count = Annotated[int, Field(gt=0, lt=2**63)]
_Named = TypeVar("_Named", bound=Model)


class Row(Model):
    """One dataset. Its counts are those left by the protocol's filters."""

    name: Label
    card: Name | None = None
    """Only where the card describes the same data."""
    family: str | None = None
    users: _Count | None = None
    items: _Count | None = None
    interactions: _Count
    fingerprint: str | None = None
    """Of the dataset under the protocol. A published row has none."""
    pairs_only: bool = False
    """It was measured on a copy that holds the same user-item pairs as the card's file, and so gives the same folds."""
    note: str | None = None
    defects: tuple[str, ...] = ()
    """With any, the row is left out of selection and placement by default."""
    yours: bool = False

    @property
    def counts(self) -> tuple[int | None, int | None, int]:
        return self.users, self.items, self.interactions


class Axis(Model):
    """One algorithm with one choice of settings."""

    name: Label
    baseline: str | None = None
    """What measures it. In a published space, only a baseline that is shown to give the published scores."""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    revision: PositiveInt | None = None
    """The baseline's, when the scores were measured."""
    placement: Literal["default", "thorough"] | None = None
    """`place` measures it, always or only when thorough."""
    defects: tuple[str, ...] = ()
    """With any, the axis is left out of distances and placement by default."""
    yours: bool = False

    @classmethod
    def named(cls, name: str, **fields: Any) -> Self:
        return _validated(cls, "an algorithm", "letters, digits and . _ + : = -", name=name, yours=True, **fields)


class Space(Record):
    name: Name
    description: str
    protocol: Annotated[str, Field(pattern=r"^[a-z0-9._-]+@\d+$")]
    """NAME@VERSION, and never a path, which would let a space from somebody else read your files."""
    protocol_digest: str
    """Of the protocol's rules, so that a file edited in place cannot mix other scores in."""
    metrics: Annotated[tuple[str, ...], Field(min_length=1, max_length=_MOST_METRICS)]
    """The first is the default."""
    citation: Citation | None = None
    """Of a published space, whose scores are its authors'."""
    notes: tuple[str, ...] = ()
    not_projected: tuple[Label, ...] = ()
    """Axes that a published space's authors left out of their PCA coordinates."""
    axes: Annotated[tuple[Axis, ...], Field(max_length=MOST_AXES)] = ()
    rows: Annotated[tuple[Row, ...], Field(max_length=MOST_ROWS)] = ()

    @field_validator("axes", "rows")
    @classmethod
    def _distinct(cls, parts: tuple[Axis | Row, ...]) -> tuple[Axis | Row, ...]:
        if len({part.name for part in parts}) < len(parts):
            raise ValueError("two have the same name")
        return parts

    @classmethod
    def named(cls, name: str, **fields: Any) -> Self:
        return _validated(cls, "a space", "lower-case letters and digits, with . _ - between them", name=name, **fields)

    @property
    def rules(self) -> tuple[str, str, tuple[str, ...]]:
        """What two folders must share for their scores to stand in one space."""
        return self.protocol, self.protocol_digest, self.metrics

    def axis(self, name: str) -> Axis:
        names = [axis.name for axis in self.axes]
        if (index := position(name, names)) is None:
            raise UsageError(f"The space {self.name} has no algorithm {name!r}. It has: {', '.join(names)}.")
        return self.axes[index]


class Cell(NamedTuple):
    """One run of one algorithm on one dataset: its scores, or why there are none."""

    dataset: str
    algorithm: str
    fold: int | None = None
    seed: int | None = None
    fingerprint: str | None = None
    scores: dict[str, float] | None = None
    missing: str | None = None

    @property
    def key(self) -> tuple[str, str, int, int]:
        return self.dataset, self.algorithm, self.fold or 0, self.seed or 0


class Contents(NamedTuple):
    space: Space
    cells: list[Cell]

    def under(self, top: "Contents") -> "Contents":
        """With `top` laid over it. A row of other data, or an axis of other settings, hides all of the older cells."""
        rows, axes = {row.name: row for row in self.space.rows}, {axis.name: axis for axis in self.space.axes}
        new_rows = {row.name for row in top.space.rows if rows.get(row.name, row).fingerprint != row.fingerprint}
        new_axes = {axis.name for axis in top.space.axes if not same_algorithm(axes.get(axis.name, axis), axis)}
        rows |= {row.name: row for row in top.space.rows if row.name in new_rows or row.name not in rows}
        axes |= {axis.name: axis for axis in top.space.axes if axis.name in new_axes or axis.name not in axes}
        cells = {cell.key: cell for cell in self.cells if not (cell.dataset in new_rows or cell.algorithm in new_axes)}
        # A run that failed here never hides a score.
        cells |= {cell.key: cell for cell in top.cells if cell.scores or not cells.get(cell.key, cell).scores}
        space = self.space.model_copy(update={"rows": tuple(rows.values()), "axes": tuple(axes.values())})
        return Contents(space, list(cells.values()))

    def without(self, datasets: set[str], algorithms: set[str]) -> "Contents":
        rows = tuple(row for row in self.space.rows if row.name not in datasets)
        axes = tuple(axis for axis in self.space.axes if axis.name not in algorithms)
        cells = [cell for cell in self.cells if cell.dataset not in datasets and cell.algorithm not in algorithms]
        return Contents(self.space.model_copy(update={"rows": rows, "axes": axes}), cells)


def same_algorithm(one: Axis, other: Axis) -> bool:
    return (one.baseline, one.settings, one.revision) == (other.baseline, other.settings, other.revision)


def marked_families(families: Iterable[str | None]) -> list[str]:
    """From each dataset's family, the eight that plots give a colour and a shape, the largest first."""
    return [name for name, size in Counter(filter(None, families)).most_common(8) if size > 1]


def position(name: str, names: list[str]) -> int | None:
    """Of the name as it is typed, or else in another case."""
    lowered = [each.lower() for each in names]
    return names.index(name) if name in names else lowered.index(name.lower()) if name.lower() in lowered else None


def _validated(kind: type[_Named], what: str, allowed: str, **fields: Any) -> _Named:
    try:
        return kind(**fields)
    except ValidationError:
        raise UsageError(f"{fields['name']!r} cannot name {what}. Use a short name of {allowed}.") from None
