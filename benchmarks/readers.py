"""Each reader beside the library calls that read the same file, and memory against the size of unread review text."""

import argparse
import json
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import RECDATA, WORK, run
from reader_inputs import TABLES, card, make

FOLDER = WORK / "readers"


def input_file(name: str) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(1) as pool:  # so that this process stays small
        pool.submit(make, FOLDER / name).result()
    return FOLDER / name


def compare(file: str, rounds: int) -> None:
    path = input_file(file.partition("/")[0])
    command = [sys.executable, Path(__file__).with_name("reader_calls.py"), FOLDER, file]
    outputs: dict[str, list[list[str]]] = {
        name: [] for name in ["recdata", *run([*command, "--libraries"]).output.split()]
    }
    for _ in range(rounds):
        for name, done in outputs.items():
            done.append(run([*command, name]).output.split())
    seconds = {name: statistics.median(float(each[0]) for each in done) for name, done in outputs.items()}
    own = seconds.pop("recdata")
    others = ", ".join(f"{name} {value:.2f} s" for name, value in sorted(seconds.items(), key=lambda pair: pair[1]))
    size = f"{int(outputs['recdata'][0][1]) / 1e6:.0f}M rows, {path.stat().st_size / 1e6:,.0f} MB"
    print(f"| `{file}` | {size} | {own:.2f} s | {others} | {own / min(seconds.values()):.2f} |", flush=True)


def memory(name: str) -> None:
    path = input_file(name)
    with tempfile.TemporaryDirectory(dir=WORK) as home:
        (Path(home) / "cards").mkdir()
        (Path(home) / "cards" / "bench.yaml").write_text(json.dumps(card(name, TABLES["reviews.jsonl"])))
        peak = run([RECDATA, "get", "bench", "--split=temporal", f"--from={path}"], RECDATA_HOME=home).megabytes
    print(f"{name}, {path.stat().st_size / 1e6:,.0f} MB: `get` peaks at {peak:,.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help=f"of: {', '.join(TABLES)}, memory")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    for chosen in options.files or [*TABLES, "memory"]:
        if chosen == "memory":
            memory("reviews.jsonl")
            memory("long-reviews.jsonl")
        else:
            compare(chosen, options.rounds)
