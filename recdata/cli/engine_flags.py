"""The flags that say where, and within what limits, baselines run."""

from typing import Annotated

from typer import Option

from recdata.cli.flag_groups import flag_group


def _flags(
    workers: Annotated[int | None, Option(metavar="N", help="Run N tasks at once on this machine.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run the tasks on this Dask cluster.")] = None,
    threads: Annotated[
        int | None, Option(metavar="N", help="For one task. The default is a share of the cores, and 1 on a cluster.")
    ] = None,
    time_limit: Annotated[float | None, Option(metavar="S", help="For one algorithm, fold and seed.")] = None,
    memory_limit: Annotated[float | None, Option(metavar="GB", help="For one algorithm, fold and seed.")] = None,
) -> None:
    """Only its signature is used."""


with_engine_flags = flag_group("engine", _flags)
