"""The commands put together, and errors turned into messages and exit codes."""

import io
import logging
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from recdata.cli.commands import add_command
from recdata.cli.output import NoticeHandler, echo, echo_json
from recdata.errors import RecdataError
from recdata.progress import log
from recdata.storage.disk import explain
from recdata.version import __version__

_INTERRUPTED = 130
_MODULES = {"list": "listing"}
_VERBS = (
    *("list", "show", "license", "get", "protocols", "sync", "audit", "stats", "cite", "permit"),
    *("add", "quality", "validate", "croissant", "publish", "run", "evaluate", "aps", "site", "cache"),
)


def _app(arguments: list[str]) -> typer.Typer:
    """Only the verb that was typed is loaded, which keeps start-up short."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_root)
    for verb in arguments[:1] if arguments and arguments[0] in _VERBS else _VERBS:
        module = import_module(f"recdata.cli.{_MODULES.get(verb, verb)}")
        if isinstance(module.command, typer.Typer):
            app.add_typer(module.command, name=verb)
        else:
            add_command(app, verb, module.command)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        echo(f"recdata {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Recommender-system datasets: licence answers, verified downloads and exact splits.

    Exit codes: 0 done, 2 bad usage or input, 3 refused by licence or status, 4 download or integrity failure,
    1 anything else.
    """


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    handler, level = NoticeHandler(), log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        _app(arguments)(arguments, prog_name="recdata")
    except SystemExit as stop:
        if isinstance(refusal := stop.__context__, typer.TyperException):  # typer has printed it already
            _echo_failure(refusal.format_message(), refusal.exit_code, arguments)
        elif stop.code == _INTERRUPTED:
            _echo_failure("Interrupted.", _INTERRUPTED, arguments)
        raise
    except RecdataError as error:
        _fail(str(error), error.exit_code, arguments)
    except Exception as error:
        if os.environ.get("RECDATA_DEBUG"):
            raise
        _fail(_explain(error), 1, arguments)
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _explain(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "Out of memory. Close other programs, set --memory-limit, or use a larger machine."
    if isinstance(error, OSError):
        return explain(error)
    return f"Unexpected {type(error).__name__}: {error}. Please report it; RECDATA_DEBUG=1 shows the traceback."


def _fail(message: str, exit_code: int, arguments: list[str]) -> NoReturn:
    echo(f"Error: {message}", error=True)
    _echo_failure(message, exit_code, arguments)
    sys.exit(exit_code)


def _echo_failure(message: str, exit_code: int, arguments: list[str]) -> None:
    if "--json" in arguments:
        with suppress(OSError):  # stdout may be the file on the full disk
            echo_json({"error": message, "exit_code": exit_code})
