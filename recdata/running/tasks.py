"""A task is plain data: one algorithm with its settings on one fold of a prepared folder, with one seed."""

import hashlib
import inspect
import json
import re
from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt, ValidationError

from recdata.baselines.interface import Baseline
from recdata.baselines.registry import find_baseline
from recdata.errors import UsageError, did_you_mean, list_problems
from recdata.evaluation.conditions import Conditions
from recdata.folder.manifest import read_manifest
from recdata.model import Model
from recdata.running.results import Result, Settings, read_intact, side_digests
from recdata.running.versions import are_current


class Task(Model):
    home: Path
    folder: Path
    """A prepared folder, which has passed the licence gate."""
    conditions: Conditions
    algorithm: str
    settings: Settings = Field(default_factory=dict)
    """Those that the user chose. Tuning leaves them alone."""
    label: str | None = None
    """What tables call it, where that is not the algorithm's name."""
    fold: int | None = None
    """The round, in a folder that holds all folds."""
    seed: int = Field(0, ge=0)
    tune_seconds: PositiveFloat | None = None
    tune_trials: PositiveInt = 50
    device: str = Field("auto", pattern=r"^(auto|cpu|mps|(cuda|xpu)(:\d+)?)$")
    threads: PositiveInt | None = None
    time_limit: PositiveFloat | None = None
    memory_limit: PositiveFloat | None = Field(None, le=1e9)
    """In GB."""

    @property
    def title(self) -> str:
        fold = "" if self.fold is None else f", fold {self.fold}"
        return f"{self.label or self.algorithm} on {self.conditions.dataset}{fold}"

    @property
    def memory_bytes(self) -> int | None:
        return None if self.memory_limit is None else int(self.memory_limit * 1e9)

    @property
    def baseline(self) -> Baseline:
        return configured(self.algorithm, self.settings)

    @property
    def path(self) -> Path:
        """Where its result is kept. The name covers all that can change the scores."""
        baseline = self.baseline
        tuning = self.tune_seconds and [self.tune_seconds, self.tune_trials, self.seed, sorted(self.settings)]
        chance = baseline.seeded and [self.seed, self.device]
        own = [baseline.model_dump(mode="json"), baseline.revision, _plug_in_digest(type(baseline))]
        return result_path(self.home, self.conditions, self.algorithm, [*own, self.fold, chance, tuning])

    def stored(self) -> Result | None:
        """Its result, which may be a missing one, if these versions have made it from these side tables."""
        if (result := read_intact(self.path)) is None:
            return None
        try:
            sides = result.side_tables and side_digests(read_manifest(self.folder), result.side_tables)
        except (OSError, UsageError):
            return None
        return result if sides == result.side_tables and are_current(result.versions) else None


def find_algorithm(name: str) -> type[Baseline]:
    if name.startswith("recbole:"):
        from recdata.recbole.baseline import find_model

        return find_model(name.removeprefix("recbole:"))
    return find_baseline(name)


def configured(algorithm: str, settings: Settings) -> Baseline:
    kind = find_algorithm(algorithm)
    for name in settings.keys() - kind.model_fields.keys() if kind.model_config.get("extra") == "forbid" else ():
        known = ", ".join(kind.model_fields) or "none"
        raise UsageError(
            f"{algorithm} has no setting {name!r}.{did_you_mean(name, kind.model_fields)} It has: {known}."
        )
    try:
        return kind.model_validate(settings)
    except ValidationError as error:
        raise UsageError(f"Bad setting for {algorithm}: {list_problems(error)}.") from None


def result_path(home: Path, conditions: Conditions, algorithm: str, identity: object) -> Path:
    described = json.dumps([conditions.model_dump(mode="json", exclude_defaults=True), algorithm, identity])
    name = f"{re.sub('[^A-Za-z0-9]+', '-', algorithm)[:40]}-{hashlib.sha256(described.encode()).hexdigest()[:20]}.json"
    return home / "results" / conditions.dataset / conditions.fingerprint / name


def _plug_in_digest(kind: type[Baseline]) -> str | None:
    """A plug-in is edited more often than its revision is raised."""
    if kind.__module__.startswith("recdata."):
        return None
    return hashlib.sha256(Path(inspect.getfile(kind)).read_bytes()).hexdigest()
