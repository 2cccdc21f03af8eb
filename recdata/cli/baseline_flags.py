"""The flags that say which baselines run and how they are set, which `run` and `evaluate` take."""

from typing import Annotated

from typer import Option

from recdata.cli.flag_groups import flag_group
from recdata.cli.options import Device


def _flags(
    algorithms: Annotated[
        list[str] | None,
        Option(metavar="A,B", help="Baselines, as ease or ease:l2=250, or all. run defaults to a few quick ones."),
    ] = None,
    settings: Annotated[list[str] | None, Option("--set", metavar="A.KEY=VALUE", help="Such as ease.l2=250.")] = None,
    tune: Annotated[bool, Option("--tune", help="Search each baseline's other settings on valid.")] = False,
    tune_seconds: Annotated[float | None, Option(metavar="S", help="For each search. The default is 60.")] = None,
    tune_trials: Annotated[int | None, Option(metavar="N", help="For each search. The default is 50.")] = None,
    seeds: Annotated[int | None, Option(metavar="N", help="Run baselines that depend on the seed N times.")] = None,
    device: Device = "auto",
    fresh: Annotated[bool, Option("--fresh", help="Compute stored results again.")] = False,
) -> None:
    """Only its signature is used."""


with_baseline_flags = flag_group("baselines", _flags)
