"""Every command and its Python twin, on small and large awkward inputs, ranked by the gap to plain library calls.

Each interface goes through the steps in order, in an empty home, as a user would. A command that no library call
matches is set beside a process that only imports Polars. One untimed pass compiles the kernels first.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import chdir
from itertools import chain
from pathlib import Path
from shlex import split
from typing import NamedTuple

from measure import RECDATA, WORK, Run, median_seconds, run

HERE = Path(__file__).parent.resolve()
SHAPES = ["unsorted", "text-ids", "one-user", "deep-core", "gzip", "json-lines"]
SMALL, LARGE = 50_000, 3_000_000
RUN_OF_ALL_FOLDS = "fold,user_id,item_id,score\n" + "".join(f"{fold},1,219,1\n" for fold in range(5))
FLAGS, OPTIONS = "--split temporal --core 5 --from {log}", "split='temporal', core=5, from_path='{log}'"


class Step(NamedTuple):
    command: str
    call: str
    plain: str | None = None
    """A job of wide_plain.py."""


class Timing(NamedTuple):
    command: str
    shape: str
    cli: float
    python: float
    plain: float

    @property
    def gap(self) -> float:
        return max(self.cli, self.python) / self.plain


WITH_ROWS = {
    "get": Step(f"get log {FLAGS} --out split --lock lock", f"get('log', {OPTIONS}, out='split', lock='lock')", "get"),
    "get --format": Step(
        f"get log {FLAGS} --format elliot --out text", f"get('log', {OPTIONS}, format='elliot', out='text')", "export"
    ),
    "audit": Step(
        "audit split/train.parquet split/test.parquet", "audit('split/train.parquet', 'split/test.parquet')", "audit"
    ),
    "run": Step(f"run log {FLAGS} --algorithms pop", f"run('log', 'pop', {OPTIONS})", "pop"),
    "evaluate": Step(
        f"evaluate log ../plain/run.parquet {FLAGS}", f"evaluate('log', '../plain/run.parquet', {OPTIONS})", "evaluate"
    ),
    "publish": Step(f"publish log {FLAGS} --to release", f"publish('log', 'release', {OPTIONS})", "publish"),
    "validate": Step("validate release/croissant.json", "validate('release/croissant.json')", "validate"),
    "cache verify": Step("cache verify", "cache.verify()", "verify"),
    "cache clear": Step("cache clear", "cache.clear()"),
    "sync": Step("sync lock --from log={log}", "sync('lock', from_paths=dict(log='{log}'))", "get"),
    "stats": Step("stats log --from {log}", "stats('log', from_path='{log}')", "stats"),
    "add": Step("add {log} --name added", "add('{log}', 'added')", "read"),
    "quality": Step("quality added", "quality('added')", "stats"),
}
WITHOUT_ROWS = {
    "list": Step("list", "list_datasets()"),
    "show": Step("show ml-20m", "show('ml-20m')"),
    "license": Step("license ml-20m", "check_license('ml-20m')"),
    "cite": Step("cite ml-20m", "cite('ml-20m')"),
    "protocols": Step("protocols", "list_protocols()"),
    "permit": Step(
        "permit ml-20m --use commercial --by Owner --date 2026-01-01 --evidence mail",
        "permit('ml-20m', 'commercial', by='Owner', date='2026-01-01', evidence='mail')",
    ),
    "croissant": Step("croissant ml-20m", "croissant('ml-20m')"),
    "cache list": Step("cache list", "cache.entries()"),
    "aps spaces": Step("aps spaces", "aps.spaces()"),
    "aps show": Step("aps show", "aps.show()"),
    "aps similar": Step("aps similar ml-100k", "aps.similar('ml-100k')"),
    "aps select": Step("aps select -n 5", "aps.select(n=5)"),
    "aps plot": Step("aps plot --out space.png", "aps.plot('space.png')", "plot"),
    "aps place": Step("aps place demo", "aps.place('demo')"),
    "aps add": Step("aps add demo --algorithms pop,ease", "aps.add('demo', algorithms=['pop', 'ease'])"),
    "aps build": Step("aps build demo --algorithms itemknn", "aps.build('demo', algorithms='itemknn')"),
    "aps import": Step("aps import mine demo ../folds.csv", "aps.import_run('mine', 'demo', '../folds.csv')"),
    "aps remove": Step("aps remove demo", "aps.remove('demo')"),
    "site": Step("site --out site", "site('site')"),
}


def log_of(shape: str, rows: int) -> Path:
    folder = WORK / f"wide-{shape}-{rows}"
    if not (folder / "card.yaml").exists():
        run([sys.executable, HERE / "wide_inputs.py", folder, shape, str(rows)])
    return next(folder.glob("log.*"))


def commands(step: Step, log: Path) -> dict[str, list[str | Path]]:
    return {
        "CLI": [RECDATA, *(word.format(log=log) for word in split(step.command))],
        "Python": [sys.executable, "-c", f"import recdata; recdata.{step.call.format(log=log)}"],
        "plain": [sys.executable, *([HERE / "wide_plain.py", step.plain, log] if step.plain else ["-cimport polars"])],
    }


def one_round(steps: dict[str, Step], log: Path) -> Iterator[tuple[str, str, Run]]:
    """A command that two steps share runs once."""
    done: dict[str, Run] = {}
    with tempfile.TemporaryDirectory(dir=WORK) as scratch:
        Path(scratch, "folds.csv").write_text(RUN_OF_ALL_FOLDS)
        for name, step in steps.items():
            for tool, command in commands(step, log).items():
                folder = Path(scratch, tool)
                environment = {"RECDATA_HOME": folder / "home", "RECDATA_CARDS": log.parent}
                if not folder.exists():
                    folder.mkdir()
                    run([RECDATA, "list"], **environment)  # indexes the cards
                if str(command) not in done:
                    with chdir(folder):
                        done[str(command)] = run(command, **environment)
                yield name, tool, done[str(command)]


def timings(steps: dict[str, Step], shape: str, rows: int, rounds: int) -> Iterator[Timing]:
    runs: dict[str, dict[str, list[Run]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        for name, tool, done in one_round(steps, log_of(shape, rows)):
            runs[name][tool].append(done)
    for name, tools in runs.items():
        timing = Timing(name, shape, *map(median_seconds, tools.values()))
        print(f"{rows:,} rows: {timing}", file=sys.stderr)
        yield timing


def print_ranked(title: str, measured: Iterable[Timing]) -> None:
    """Each command on the input where its gap is widest."""
    ranked = sorted(measured, key=lambda timing: timing.gap, reverse=True)
    print(f"\n{title}\n| Command | Worst input | CLI | Python | Plain | Gap | On its best input |\n|{' --- |' * 7}")
    for name in dict.fromkeys(timing.command for timing in ranked):
        own = [timing for timing in ranked if timing.command == name]
        seconds = " | ".join(f"{each:.2f} s" for each in (own[0].cli, own[0].python, own[0].plain))
        print(f"| `{name}` | {own[0].shape} | {seconds} | {own[0].gap:.1f} | {own[-1].gap:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=[*SHAPES, "no-rows"], help="default: %(default)s")
    parser.add_argument("--rows", type=int, nargs="+", default=[SMALL, LARGE])
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    list(one_round({"get": WITH_ROWS["get"]} | WITHOUT_ROWS, log_of(SHAPES[0], LARGE)))
    for rows in arguments.rows if (shapes := [shape for shape in arguments.shapes if shape in SHAPES]) else ():
        each_shape = (timings(WITH_ROWS, shape, rows, arguments.rounds) for shape in shapes)
        print_ranked(f"{rows:,} rows", chain.from_iterable(each_shape))
    if "no-rows" in arguments.shapes:
        print_ranked("With no rows, or those of demo", timings(WITHOUT_ROWS, SHAPES[0], SMALL, arguments.rounds))
