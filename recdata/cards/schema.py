"""What a card records."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from recdata.cards.licenses import LicenseClaim
from recdata.cards.sources import FileName, Source, Url, source_of
from recdata.cards.tables import ITEM, RATING, TIME, USER, Table
from recdata.errors import UsageError, did_you_mean
from recdata.model import Model

SCHEMA_VERSION = 1
INTERACTIONS = "interactions"
_OUTPUT_NAMES = ("train", "valid", "test")

Name = Annotated[str, Field(pattern=r"^[a-z0-9]+([._-][a-z0-9]+)*$", max_length=100)]
PartialDate = Annotated[str, Field(pattern=r"^\d{4}(-\d\d){0,2}$")]
Status = Literal["active", "gated", "withdrawn"]
Feedback = Literal["explicit", "implicit", "impressions"]


class RatingScale(Model):
    min: float
    max: float
    step: float | None = None


class Counts(Model):
    """Interactions are counted before defective rows are dropped; users and items, among the rows that stay."""

    interactions: NonNegativeInt | None = None
    users: NonNegativeInt | None = None
    items: NonNegativeInt | None = None


class Citation(Model):
    title: str
    authors: tuple[str, ...] = ()
    kind: Literal["article", "inproceedings", "book", "misc"] = "misc"
    venue: str | None = None
    volume: str | None = None
    number: str | None = None
    pages: str | None = None
    year: int | None = None
    doi: str | None = None
    url: Url | None = None


class ResponsibleAI(Model):
    limitations: str | None = None
    biases: str | None = None
    personal_data: str | None = None
    use_cases: str | None = None
    social_impact: str | None = None


class Evidence(Model):
    claim: str
    sources: Annotated[tuple[str, ...], Field(min_length=1)]
    confidence: Literal["computed", "publisher", "multi", "single", "inferred"] | None = None
    """Measured on the file; read in the publisher's words; agreed by several third parties; from one; reasoned."""


class Summary(Model):
    """The part of a card by which datasets are listed, searched and gated."""

    schema_version: Literal[1]
    name: Name
    aliases: tuple[Name, ...] = ()
    version: PositiveInt = 1
    """New bytes or a new reading make a new version."""
    changes: str | None = None
    """What differs from the version before."""
    title: str | None = None
    description: str
    family: str | None = None
    domain: str | None = None
    publisher: str | None = None
    homepage: Url | None = None
    released: PartialDate | None = None
    collected: str | None = None
    synthetic: bool | None = None

    feedback: Feedback
    rating_scale: RatingScale | None = None
    timestamps: bool | None = None
    """Follows from the interactions table, where there is one."""
    side_features: tuple[str, ...] = ()
    counts: Counts = Field(default_factory=Counts)
    """Checked on every read."""
    reported_counts: Counts = Field(default_factory=Counts)
    """Rounded or unconfirmed, so files with no digest only have to be within a factor of two of the interactions."""

    license: LicenseClaim = Field(default_factory=LicenseClaim)
    status: Status = "active"
    status_reason: str | None = None
    """Why it was withdrawn, or how to get access if it is gated."""
    status_date: PartialDate | None = None
    alternatives: tuple[Name, ...] = ()
    rolling: bool = False
    """The publisher may replace the files in place."""
    superseded_by: Name | None = None
    derived_from: tuple[Name, ...] = ()
    """Their terms apply too."""
    regimes: tuple[Name, ...] = ()

    @field_validator("license", mode="before", json_schema_input_type=LicenseClaim | str)
    @classmethod
    def _bare_license_id(cls, value: Any) -> Any:
        return {"id": value} if isinstance(value, str) else value

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class Card(Summary):
    """One version of one dataset. A fact that is not known is left out."""

    defects: tuple[str, ...] = ()
    citations: tuple[Citation, ...] = ()
    responsible_ai: ResponsibleAI = Field(default_factory=ResponsibleAI)

    sources: dict[FileName, Source] = Field(default_factory=dict)
    tables: dict[Name, Table] = Field(default_factory=dict)
    """`interactions`, and any side tables."""
    fingerprints: dict[str, Annotated[str, Field(pattern="^[0-9a-f]{32}$")]] = Field(default_factory=dict)
    """By PROTOCOL@VERSION, as computed on the whole data. `get` confirms the match."""
    tested_on: Literal["full-data", "excerpt", "format"] | None = None
    """What the interactions have been read from: the whole real data, a real excerpt, or the documented format only."""
    evidence: tuple[Evidence, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if isinstance(version := data.get("schema_version"), int) and version > SCHEMA_VERSION:
            raise ValueError(f"schema version {version} is from a newer recdata; upgrade recdata to read it")
        try:
            return {"timestamps": TIME in data["tables"][INTERACTIONS]["columns"], **data}
        except (KeyError, TypeError):
            return data

    @model_validator(mode="after")
    def _status_is_explained(self) -> Self:
        if self.status != "active" and not self.status_reason:
            raise ValueError(f"a {self.status} card needs a status_reason")
        if self.status == "withdrawn" and any(source.links for source in self.sources.values()):
            raise ValueError("a withdrawn card holds no download link")
        if (self.status != "withdrawn" or self.tables) and INTERACTIONS not in self.tables:
            raise ValueError("tables.interactions is missing")
        return self

    @model_validator(mode="after")
    def _interactions_fit(self) -> Self:
        if not self.tables:
            return self
        table = self.tables[INTERACTIONS]
        if self.feedback != "impressions" and not self.has_ids:
            raise ValueError(f"tables.interactions needs the columns {USER} and {ITEM}")
        if self.timestamps != (TIME in table.columns):
            raise ValueError("timestamps disagrees with the columns of tables.interactions")
        if table.describes or table.on_request:
            raise ValueError("describes and on_request are for side tables")
        return self

    @model_validator(mode="after")
    def _tables_fit_together(self) -> Self:
        joined: set[tuple[str, str]] = set()
        for name, table in self.tables.items():
            for file in (file for split in (None, *table.splits) for file in table.files(split)):
                if (source := source_of(file)) not in self.sources:
                    raise ValueError(f"tables.{name}: {source} is not among the sources")
            if (
                name in _OUTPUT_NAMES
                or name.startswith("fold-")
                or (name in ("users", "items") and table.describes != name)
            ):
                raise ValueError(f"a table named {name} would overwrite {name}.parquet")
            if name != INTERACTIONS and (table.splits or table.in_time_order):
                raise ValueError(f"tables.{name}: splits and in_time_order are for interactions")
            if table.key:
                own = self.tables[INTERACTIONS].columns.get(table.key)
                if own is None or table.columns[table.key].type != own.type:
                    raise ValueError(f"tables.{name}: {table.key} must have the type that it has in interactions")
                added = {(table.key, column) for column in table.columns if column != table.key}
                if added & joined:
                    raise ValueError(f"tables.{name} repeats a column of another table of {table.describes}")
                joined |= added
        return self

    @model_validator(mode="after")
    def _negatives_are_pairs(self) -> Self:
        if "test-negatives" in self.tables and not {USER, ITEM} <= self.tables["test-negatives"].columns.keys():
            raise ValueError(f"tables.test-negatives needs the columns {USER} and {ITEM}")
        return self

    @property
    def has_ids(self) -> bool:
        """Click logs may name no user or no item."""
        return INTERACTIONS in self.tables and {USER, ITEM} <= self.tables[INTERACTIONS].columns.keys()

    @property
    def has_counts(self) -> bool:
        """Whether anything is known by which to tell an excerpt of the interactions."""
        table = self.tables[INTERACTIONS]
        parts = (part.rows for parts in table.splits.values() for part in parts.values())
        return any([*dict(self.counts).values(), self.reported_counts.interactions, table.rows, *parts])

    @property
    def counted_sources(self) -> set[str]:
        """Those that feed a table, or a frozen part, whose exact size is known."""
        return {
            source_of(file)
            for name, table in self.tables.items()
            for split in (None, *table.splits)
            for part in table.parts(split).values()
            if part.rows or table.rows or (name == INTERACTIONS and self.counts.interactions)
            for file in part.files
        }

    @property
    def has_ratings(self) -> bool:
        return INTERACTIONS in self.tables and RATING in self.tables[INTERACTIONS].columns

    @property
    def optional_tables(self) -> list[str]:
        sides = {name: table for name, table in self.tables.items() if name != INTERACTIONS}
        return [name for name, table in sides.items() if table.on_request or not table.describes]

    def files(self) -> list[str]:
        """Of all its tables, each once."""
        return list(dict.fromkeys(file for table in self.tables.values() for file in table.files()))

    def tables_to_read(self, include: Iterable[str] = ()) -> dict[str, Table]:
        """Interactions first, the side tables that are always read, and the optional ones named in `include`."""
        optional, include = self.optional_tables, set(include)
        for name in include - set(optional):
            offer = f"It has: {', '.join(optional)}." if optional else "It has none."
            raise UsageError(f"{self.name} has no optional table {name!r}.{did_you_mean(name, optional)} {offer}")
        names = [INTERACTIONS, *(name for name in self.tables if name in include or name not in optional)]
        return {name: self.tables[name] for name in names}
