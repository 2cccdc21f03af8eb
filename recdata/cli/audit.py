"""recdata audit"""

from typing import Annotated, Any

import typer

import recdata
from recdata.cli.options import Column, Decimal, Delimiter, Encoding, Header, Json, TimeFormat
from recdata.cli.output import echo, echo_json

_PHRASES = {
    "test_older_than_train": "{:.1%} of test rows are older than the newest train row",
    "targets_decided_by_tie": "{:.1%} were decided by a time tie",
    "pairs_in_train_and_test": "{:,} pairs in both train and test",
    "cold_users": "{:,} cold users",
    "cold_items": "{:,} cold items",
    "test_on_head_items": "{:.1%} of test is on the top fifth of items",
}


def command(
    train: Annotated[str, typer.Argument(metavar="TRAIN", help="A table, in any form that `add` takes.")],
    test: Annotated[str, typer.Argument(metavar="TEST")],
    user: Column = None,
    item: Column = None,
    timestamp: Column = None,
    time_format: TimeFormat = None,
    lists: Annotated[bool, typer.Option("--lists", help="Each line is a user and then that user's items.")] = False,
    delimiter: Delimiter = None,
    decimal: Decimal = None,
    encoding: Encoding = None,
    header: Header = None,
    as_json: Json = False,
) -> None:
    """Audit anybody's split for leaks, cold users and items, ties and popularity."""
    reading: dict[str, Any] = {"delimiter": delimiter, "decimal": decimal, "encoding": encoding, "header": header}
    findings = recdata.audit(
        train, test, user=user, item=item, timestamp=timestamp, time_format=time_format, lists=lists, **reading
    )
    if as_json:
        echo_json(findings)
    else:
        echo("\n".join(in_words(findings)))


def in_words(findings: dict[str, int | float]) -> list[str]:
    """A line on time, where there is any, and a line on the rest."""
    phrases = {name: _PHRASES[name].format(value) for name, value in findings.items()}
    on_time = [phrases.pop(name) for name in ("test_older_than_train", "targets_decided_by_tie") if name in phrases]
    return [line for line in ("; ".join(on_time), "; ".join(phrases.values())) if line]
