"""What `add` and `quality` return."""

from pathlib import Path
from typing import Literal

from recdata.cards import Card
from recdata.model import Model

Check = Literal[
    "repeats",
    "missing-id",
    "missing-time",
    "missing-rating",
    "malformed",
    "repeated-id",
    "impossible-time",
    "off-scale",
    "constant",
    "absent-from-side-table",
    "email",
    "email-left-out",
]


class Finding(Model):
    check: Check
    table: str
    column: str | None
    count: int
    message: str


class Report(Model):
    name: str
    version: int
    interactions: int
    """Those that stay, after any are dropped."""
    users: int | None
    items: int | None
    findings: tuple[Finding, ...]


class Added(Report):
    outcome: Literal["added", "new-version", "updated", "unchanged"]
    """`updated` is the same data and reading, with other words about it."""
    is_newest: bool
    """Whether its name alone stands for it. An older release may be added after a newer one."""
    path: Path
    """Of the card's file."""
    data: tuple[Path, ...]
    """The copies of its files that are kept."""
    changes: tuple[str, ...]
    """From the version before."""
    left_out: dict[str, list[str]]
    """For each table, the fields of its file that the card does not read."""
    unused: tuple[str, ...]
    """Files that look like tables, and are not part of the dataset."""
    card: Card
