"""Fit, rank and score on one prepared split: recdata beside RecTools and implicit, whole processes, taking turns."""

import argparse
import json
import sys
from pathlib import Path
from typing import NamedTuple

import scale
from measure import RECDATA, WORK, Run, describe, median_seconds, run
from prepare import HERE, data_folder, peer_python

PEERS = {
    "pop": ["RecTools", "NumPy"],
    "itemknn": ["implicit", "RecTools", "NumPy"],
    "ease": ["RecTools", "NumPy"],
    "ials": ["implicit", "RecTools"],
    "bpr": ["implicit", "RecTools"],
}
PACKAGES = {"RecTools": "rectools==0.19.0", "implicit": "implicit==0.7.3", "NumPy": "implicit==0.7.3"}
SAVE_SPLIT = """
import numpy as np, recdata
split = recdata.get({name!r}, **{options!r})
train, test = split.to_csr('train').tocoo(), split.to_csr('test')
np.savez({path!r}, users=train.row, items=train.col, held_out=test.indices)
"""


class Data(NamedTuple):
    name: str
    file: Path
    core: int

    @property
    def options(self) -> dict[str, object]:
        return {"split": "temporal", "core": self.core, "valid": False, "from_path": str(self.file)}


def commands(algorithm: str, data: Data) -> dict[str, list[str | Path]]:
    call = f"recdata.run({data.name!r}, {algorithm!r}, fresh=True, **{data.options!r})"
    flags = ["--split=temporal", f"--core={data.core}", "--no-valid", f"--from={data.file}", "--fresh", "--json"]
    return {
        "CLI": [RECDATA, "run", data.name, f"--algorithms={algorithm}", *flags],
        "Python": [sys.executable, "-c", f"import json, recdata; print(json.dumps({call}.summary()))"],
    }


def compare(data: Data, algorithm: str, tools: list[str], rounds: int, python: str) -> None:
    folder, family = data.file.parent, algorithm.partition(":")[0]
    environment = {"RECDATA_HOME": (home := WORK / f"{folder.name}-home"), "RECDATA_CARDS": folder}
    # The peers get the very same rows, already numbered and uncompressed.
    save = SAVE_SPLIT.format(name=data.name, options=data.options, path=str(home / "split.npz"))
    run([sys.executable, "-c", save], **environment)
    ours = {name: command for name, command in commands(algorithm, data).items() if name in tools}
    script = [HERE / "baseline_peers.py", home / "split.npz"]
    theirs = {
        peer: [peer_python(PACKAGES[peer], python), *script, peer, family] for peer in PEERS[family] if peer in tools
    }
    runs: dict[str, list[Run]] = {name: [] for name in theirs | ours}
    for _ in range(rounds):
        for name, command in (theirs | ours).items():
            runs[name].append(run(command, **environment))
    print(f"{folder.name}, {algorithm}")
    for name, done in runs.items():
        printed = json.loads(done[0].output)
        ndcg = printed["results"][0]["metrics"]["ndcg@10"] if name in ours else printed
        ratios = [f"; {median_seconds(runs[peer]) / median_seconds(done):.1f}x {peer}" for peer in theirs]
        print(f"  {name:9} nDCG@10 {ndcg:.4f}, {describe(done)}", *ratios * (name in ours), sep="", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("algorithms", nargs="*", default=list(PEERS), help=f"of: {', '.join(PEERS)}")
    parser.add_argument("--scale", type=float, default=0.05, help="1 is 20 million rows")
    parser.add_argument("--amazon", type=int, metavar="MILLIONS", help="sparse rows of a large catalogue instead")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--tools", default=",".join(["CLI", "Python", *PACKAGES]), help="default: %(default)s")
    parser.add_argument("--peer-python", default=sys.executable, help="RecTools needs 3.13 to use NumPy 2")
    arguments = parser.parse_args()
    # The first use of a baseline after installing compiles its loops.
    warm_up = [RECDATA, "run", "demo", "--split=temporal", f"--algorithms={','.join(arguments.algorithms)}", "--fresh"]
    run(warm_up, RECDATA_HOME=WORK / "demo-home")
    if arguments.amazon:
        data = Data("amazon-shaped", scale.data_folder(arguments.amazon) / "reviews.csv", 5)
    else:
        data = Data("movielens-shaped", data_folder(arguments.scale, "sorted") / "ml-20m.zip", 10)
    for chosen in arguments.algorithms:
        compare(data, chosen, arguments.tools.split(","), arguments.rounds, arguments.peer_python)
