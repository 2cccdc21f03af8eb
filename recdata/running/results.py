"""One algorithm's scores on one fold with one seed, and how they are kept."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import Field, JsonValue, PrivateAttr

from recdata.errors import UsageError
from recdata.evaluation.conditions import Conditions
from recdata.evaluation.outcome import Outcome, Unit
from recdata.folder import Manifest
from recdata.model import Model
from recdata.storage.atomic import write_file
from recdata.storage.disk import explained
from recdata.storage.records import Record, read_at_most, read_record, write_record
from recdata.table.arrays import from_numpy

Settings = dict[str, JsonValue]
VALUES, LOG = ".parquet", ".log"
"""Suffixes of the files beside a result."""


class Trial(Model):
    settings: Settings
    valid: float | None = None
    """The main metric on valid."""
    missing: str | None = None
    seconds: float


class Result(Record):
    algorithm: str
    conditions: Conditions
    settings: Settings = Field(default_factory=dict)
    """All of them, as they were used."""
    revision: int | None = None
    fold: int | None = None
    seed: int | None = None
    """None where nothing is left to chance."""
    versions: dict[str, str]
    side_tables: dict[str, str] = Field(default_factory=dict)
    """The digest of each that the model asked for, since the fingerprint covers none. Empty for one that is absent."""
    missing: str | None = None
    """Why there are no metrics."""
    metrics: dict[str, float | None] = Field(default_factory=dict)
    unit: Unit | None = None
    counts: dict[str, int] = Field(default_factory=dict)
    findings: dict[str, int] = Field(default_factory=dict)
    """What was wrong with a user's run."""
    warnings: tuple[str, ...] = ()
    """What the model logged, such as that it was stopped early."""
    trials: tuple[Trial, ...] = ()
    seconds: float = 0
    """Tuning, fitting and scoring."""
    fit_seconds: float = 0
    seal: str | None = None
    """A digest of the record, its file's name and its values. The earliest records have none."""

    _path: Path | None = PrivateAttr(None)

    @property
    def path(self) -> Path | None:
        return self._path

    @property
    def log(self) -> Path | None:
        """What a model printed before it failed, and its traceback."""
        path = self._path.with_suffix(LOG) if self.missing and self._path else None
        return path if path and path.is_file() else None

    def per_user(self) -> pa.Table:
        """Each scored user's values, or each impression's or row's. NaN where a metric is not defined."""
        if self.missing or self._path is None:
            raise UsageError(f"{self.algorithm} has no values for each user: {self.missing or 'it was not stored.'}")
        with pq.ParquetFile(self._path.with_suffix(VALUES)) as file:
            return file.read()


def side_digests(manifest: Manifest, names: Iterable[str]) -> dict[str, str]:
    return {name: manifest.tables[name].sha256 if name in manifest.tables else "" for name in names}


def measured(outcome: Outcome) -> dict[str, Any]:
    """The fields of a result that an outcome fills."""
    findings = {name: count for name, count in outcome.findings.items() if count}
    return {"metrics": outcome.metrics, "unit": outcome.unit, "counts": outcome.counts, "findings": findings}


@explained()
def check_writable(home: Path) -> None:
    """Before any model is fitted, as its work would be lost."""
    (folder := home / "results").mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=folder, buffering=0) as probe:
        probe.write(b"\n")


@explained()
def store(path: Path, result: Result, outcome: Outcome | None, output: str = "") -> Result:
    """The record is written last, so one that is there has its values."""
    if outcome:
        columns = outcome.ids | {name: from_numpy(values) for name, values in outcome.values.items()}
        sink = pa.BufferOutputStream()
        pq.write_table(pa.Table.from_arrays(list(columns.values()), list(columns)), sink)
        write_file(path.with_suffix(VALUES), content := sink.getvalue().to_pybytes())
        result = result.model_copy(update={"seal": _seal(path, result, content)})
    if output.strip():
        write_file(path.with_suffix(LOG), output.encode(errors="replace"))
    else:
        path.with_suffix(LOG).unlink(missing_ok=True)
    write_record(path, result)
    result._path = path
    return result


def read_result(path: Path) -> Result:
    result = read_record(path, Result)
    result._path = path
    return result


def read_intact(path: Path) -> Result | None:
    """None unless the record and its values are there as one run wrote them."""
    try:
        if (result := read_result(path)).missing:
            return result
        values = read_at_most(path.with_suffix(VALUES), sys.maxsize)
        pq.read_metadata(pa.BufferReader(values))
    except (OSError, ValueError, UsageError):
        return None
    return result if result.seal in (None, _seal(path, result, values)) else None


def _seal(path: Path, result: Result, values: bytes) -> str:
    digest = hashlib.sha256((path.name + result.model_dump_json(exclude={"seal"}, exclude_defaults=True)).encode())
    digest.update(values)
    return digest.hexdigest()
