"""The core of each command as plain library calls, with no checks or records. Arguments: JOB LOG. Run by wide.py.

`get` leaves its split in the working folder, for the jobs that start from one.
"""

import hashlib
import sys
from pathlib import Path

import polars as pl

USER, ITEM, PARTS = "user_id", "item_id", ("train", "valid", "test")


def read(log: str) -> pl.DataFrame:
    return pl.read_ndjson(log) if log.endswith(".jsonl") else pl.read_csv(log)


def part(name: str) -> pl.DataFrame:
    return pl.read_parquet(f"{name}.parquet")


def get(log: str) -> None:
    rows = read(log).sort("timestamp").unique([USER, ITEM], keep="first", maintain_order=True)
    while len(kept := rows.filter(pl.len().over(USER) >= 5, pl.len().over(ITEM) >= 5)) < len(rows):
        rows = kept
    from_end = rows.select(pl.int_range(pl.len()).reverse().over(USER)).to_series()
    for name, chosen in zip(PARTS, (from_end > 1, from_end == 1, from_end == 0), strict=True):
        rows.filter(chosen).write_parquet(f"{name}.parquet")


def stats(log: str) -> None:
    rows = read(log)
    print(
        rows.select(pl.struct(USER, ITEM).n_unique()), *(rows.group_by(each).len().describe() for each in (USER, ITEM))
    )


def audit(log: str) -> None:
    train, test = part("train"), part("test")
    print([len(test.join(train, on=keys, how="semi")) for keys in (USER, ITEM, [USER, ITEM])])


def export(log: str) -> None:
    for name in PARTS:
        part(name).write_csv(f"{name}.csv")


def publish(log: str) -> None:
    for name in PARTS:
        part(name).write_parquet(f"released-{name}.parquet")


def verify(log: str) -> None:
    print([(hashlib.sha256(Path(f"{name}.parquet").read_bytes()).digest(), len(part(name))) for name in PARTS])


def validate(log: str) -> None:
    import mlcroissant  # as `validate` does, where the extra is installed

    mlcroissant.Dataset("../CLI/release/croissant.json")
    verify(log)


def plot(log: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure()
    figure.subplots().scatter(range(20), range(20))
    figure.savefig("space.png")


def ndcg(lists: pl.DataFrame) -> float:
    test, rank = part("test"), pl.col("score").rank("ordinal", descending=True).over(USER)
    hits = lists.with_columns(rank=rank).filter(pl.col("rank") <= 10).join(test, on=[USER, ITEM])
    return (1 / (hits["rank"] + 1).log(2)).sum() / len(test)


def pop(log: str) -> None:
    train = part("train")
    popular = train.group_by(ITEM).len("score").top_k(50, by="score")
    lists = part("test").select(USER).join(popular, how="cross").join(train, on=[USER, ITEM], how="anti")
    print(ndcg(lists))
    lists.write_parquet("run.parquet")


def evaluate(log: str) -> None:
    print(ndcg(part("run").join(part("train"), on=[USER, ITEM], how="anti")))


if __name__ == "__main__":
    JOBS = {
        job.__name__: job for job in (read, get, stats, audit, export, publish, verify, validate, plot, pop, evaluate)
    }
    JOBS[sys.argv[1]](sys.argv[2])
