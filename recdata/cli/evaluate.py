"""recdata evaluate"""

import os
from typing import Annotated, Any

from typer import Argument, Option

import recdata
from recdata.cli.baseline_flags import with_baseline_flags
from recdata.cli.engine_flags import with_engine_flags
from recdata.cli.options import Column, Decimal, Delimiter, Encoding, Header, Json, Name
from recdata.cli.scoring_flags import Format, echo_report, with_scoring_flags
from recdata.cli.split_flags import with_split_flags

_RUNS = "Parquet, CSV or TREC files of user_id, item_id and score. LABEL=FILE names one."


@with_split_flags
@with_scoring_flags
@with_baseline_flags
@with_engine_flags
def command(
    name: Name,
    runs: Annotated[list[str], Argument(metavar="RUN", help=_RUNS)],
    options: dict[str, Any],
    scoring: dict[str, Any],
    baselines: dict[str, Any],
    engine: dict[str, Any],
    user: Column = None,
    item: Column = None,
    score: Column = None,
    indices_from: Annotated[
        int | None,
        Option(metavar="0|1", help="The runs hold indices, as most exports do, and not the publisher's ids."),
    ] = None,
    delimiter: Delimiter = None,
    decimal: Decimal = None,
    encoding: Encoding = None,
    header: Header = None,
    table_format: Format = "text",
    as_json: Json = False,
) -> None:
    """Score your own models' runs on a dataset's split, beside any baselines."""
    columns = {role: given for role, given in {"user_id": user, "item_id": item, "score": score}.items() if given}
    reading: dict[str, Any] = {"delimiter": delimiter, "decimal": decimal, "encoding": encoding, "header": header}
    options |= reading | scoring | baselines | engine
    report = recdata.evaluate(name, list(map(_labelled, runs)), columns=columns, indices_from=indices_from, **options)
    echo_report(report, table_format, as_json=as_json)


def _labelled(run: str) -> str | dict[str, str]:
    label, _, file = run.partition("=")
    return {label: file} if label and os.path.isfile(file) and not os.path.isfile(run) else run  # noqa: PTH113 (never raises)
