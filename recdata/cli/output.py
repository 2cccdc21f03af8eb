"""Printing. Results go to stdout; notices and progress go to stderr."""

import json
import logging
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from recdata.progress import Progress, no_progress

# Text from cards and files must not drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def echo(text: str = "", *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    if stream:
        stream.write(_CONTROL.sub("?", text) + "\n")
        stream.flush()


def echo_json(document: object) -> None:
    echo(json.dumps(document, indent=2, default=lambda model: model.model_dump(mode="json")))


def echo_texts(texts: Mapping[str, str], wanted: str) -> None:
    """The one of that name, or `all`."""
    echo("\n\n".join(text for name, text in texts.items() if wanted in (name, "all")))


def echo_table(header: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[str] = ()) -> None:
    """Columns named in `right` are aligned to the right."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligners = [str.rjust if name in right else str.ljust for name in header]
    cells = (zip(aligners, line, widths, strict=True) for line in lines)
    echo("\n".join("  ".join(align(cell, width) for align, cell, width in line).rstrip() for line in cells))


def echo_fields(fields: dict[str, str | Sequence[str] | None]) -> None:
    """Labels with their values, one value to a line. Empty ones are left out."""
    indent = max(map(len, fields)) + 2
    # Lines stay whole when piped, for grep.
    width = max(60, min(shutil.get_terminal_size().columns, 120)) if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(
        width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
    )
    for label, values in fields.items():
        for place, value in enumerate(filter(None, [values] if isinstance(values, str) else values or [])):
            echo(wrapper.fill(("" if place else label).ljust(indent) + value))


def echo_remarks(remarks: Mapping[str, Iterable[str]]) -> None:
    """Each remark once, with the datasets that share it."""
    named: dict[str, list[str]] = {}
    for name, own in remarks.items():
        for remark in own:
            named.setdefault(remark, []).append(name)
    for remark, names in named.items():
        echo(f"\n{first_few(names)}: {remark}")


def first_few(names: Sequence[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def counted(counts: Iterable[tuple[str, int | None]], prefix: str = "") -> str:
    """Those that are known, as in "3 users, 1,200 items"."""
    return ", ".join(f"{prefix}{count:,} {what}" for what, count in counts if count is not None)


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        echo(record.getMessage(), error=True)


def terminal_progress() -> Progress:
    return _progress_bar if sys.stderr and sys.stderr.isatty() else no_progress


@contextmanager
def _progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    columns = [progress.TextColumn("{task.description}", markup=False), progress.BarColumn()]
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(label, total=total)
        in_bytes = (*columns, progress.DownloadColumn(), progress.TransferSpeedColumn(), progress.TimeRemainingColumn())

        def update(done: int) -> None:
            bars.columns = in_bytes  # work that never reports bytes shows only that it is running
            bars.update(task, completed=done)

        yield update
