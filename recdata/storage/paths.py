"""Paths as users give them."""

import os
from pathlib import Path

from recdata.errors import UsageError


def user_path(option: str, value: str | os.PathLike[str]) -> Path:
    if value == "":  # an unset shell variable must not mean the working directory
        raise UsageError(f"{option} was given an empty path.")
    return Path(os.path.expanduser(value))  # noqa: PTH111 (pathlib's raises for a file named ~old.csv)
