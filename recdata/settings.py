"""Settings, from the environment and then from `[tool.recdata]` in pyproject.toml files."""

import datetime
import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt, StringConstraints, ValidationError, field_validator

from recdata.errors import UsageError, list_problems
from recdata.model import Model
from recdata.parallel import default_threads

Use = Literal["research", "commercial", "redistribute"]

_PACKAGE = Path(__file__).parent
# A wheel carries cards/ and registry/ inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent


_VARIABLES = ("home", "cards", "use", "offline", "mirror", "threads", "recbole_python", "memory_limit")
_Stated = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Permission(Model):
    """An owner's permission for one use of one dataset."""

    dataset: _Stated
    use: Use
    by: _Stated
    date: datetime.date
    evidence: _Stated

    @field_validator("date")
    @classmethod
    def _already_given(cls, date: datetime.date) -> datetime.date:
        if date > datetime.date.today() + datetime.timedelta(days=1):  # it may be tomorrow where it was given
            raise ValueError("it is in the future; record a permission once it has been given")
        return date


class Settings(Model):
    home: Path
    cards: tuple[Path, ...] = ()
    use: Use = "research"
    offline: bool = False
    mirror: Path | str | None = None
    """A folder, or a base URL as text."""
    threads: PositiveInt = Field(default_factory=default_threads)
    recbole_python: Path | None = None
    """An interpreter that has RecBole, in place of the environment that recdata would make."""
    memory_limit: PositiveFloat | None = None
    """In GB, for preparing a dataset."""
    refuse: tuple[str, ...] = ()
    """A team's policy: datasets, licences and duties that are ruled out for every use."""
    permissions: tuple[Permission, ...] = ()

    @property
    def cache(self) -> Path:
        """Everything under it can be fetched or computed again."""
        return self.home / "cache"

    def dataset_cache(self, name: str, version: int) -> Path:
        return self.cache / "datasets" / name / str(version)


def load_settings(**flags: object) -> Settings:
    """The settings in force. Flags that are not None win."""
    values: dict[str, Any] = {}
    projects = dict(_project_tables())
    # Key by key, the nearest winning, so that a subproject's own table does not switch off its monorepo's policy.
    for project, table in reversed(projects.items()):
        added = {key: values[key] + table[key] for key in ("refuse", "permissions") if _both_lists(values, table, key)}
        values |= _anchor_paths(table, project.parent) | added
    values |= _anchor_paths(_environment(), Path.cwd())
    values |= {name: value for name, value in flags.items() if value is not None}
    if "home" not in values:
        import platformdirs

        values["home"] = platformdirs.user_data_path("recdata", appauthor=False)
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        places = ", ".join(
            ["the option", "the RECDATA_* variables", *(f"[tool.recdata] in {path}" for path in projects)]
        )
        raise UsageError(f"Bad setting: {list_problems(error)}. Check {places}.") from None


def _environment() -> dict[str, Any]:
    values: dict[str, Any] = {
        name: value for name in _VARIABLES if (value := os.environ.get(f"RECDATA_{name.upper()}"))
    }
    if "cards" in values:
        values["cards"] = [folder for folder in values["cards"].split(os.pathsep) if folder]
    return values


def _both_lists(outer: dict[str, Any], inner: dict[str, Any], key: str) -> bool:
    return isinstance(outer.get(key), list) and isinstance(inner.get(key), list)


def _project_tables() -> Iterator[tuple[Path, dict[str, Any]]]:
    here = Path.cwd()
    for path in (folder / "pyproject.toml" for folder in (here, *here.parents)):
        if not path.is_file() or b"recdata" not in (content := path.read_bytes()).lower():
            continue
        try:
            tools = tomllib.loads(content.decode("utf-8-sig")).get("tool", {})
        except ValueError as error:
            raise UsageError(f"{path} is not valid TOML ({error}). Fix it: recdata reads its settings there.") from None
        for name in (name for name in tools if name.lower() == "recdata"):
            if name != "recdata" or not isinstance(tools[name], dict):  # passing over it would switch a policy off
                raise UsageError(f"{path}: write recdata's settings under exactly [tool.recdata].")
            yield path, tools[name]


def _anchor_paths(values: dict[str, Any], base: Path) -> dict[str, Any]:
    def anchor(value: object) -> object:
        return base / os.path.expanduser(value) if isinstance(value, str) else value  # noqa: PTH111 (never raises)

    anchored = dict(values)
    for name in values.keys() & {"home", "recbole_python"}:
        anchored[name] = anchor(values[name])
    if "cards" in values:
        folders = values["cards"] if isinstance(values["cards"], list) else [values["cards"]]
        anchored["cards"] = [anchor(folder) for folder in folders]
    if "mirror" in values and not str(values["mirror"]).lower().startswith(("http://", "https://")):
        anchored["mirror"] = anchor(values["mirror"])
    return anchored
