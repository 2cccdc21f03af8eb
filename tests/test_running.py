"""`recdata run`: what models may see, tuning, missing results and the store."""

import json
import pickle
import subprocess
import sys
from typing import Annotated, ClassVar

import numpy as np
import pytest
from support import data
from support.data import write_files
from support.scoring import PAIRS, frozen, items_by_user, values_by_user

import recdata
from recdata.baselines import registry
from recdata.baselines.interface import Baseline, Search
from recdata.errors import LicenseError, StorageError
from recdata.running import execute, execute_all, plan, versions
from recdata.running.results import read_result


class Probe(Baseline):
    """Scores items by their nearness to `centre`, and keeps what it was shown."""

    tasks = ("ranking", "rating", "ctr", "news")
    seeded = True
    shown: ClassVar[list] = []

    centre: Annotated[int, Search(0, 99)] = 0
    spare: Annotated[float, Search(0.01, 100, log=True)] = 1
    fault: str = ""

    def memory(self, rows):
        return 10**15 if self.fault == "large" else 0

    def fit(self, training):
        if self.fault == "raises" or (self.fault == "second-seed" and training.seed):
            raise ZeroDivisionError("no luck")
        self.shown.append(training)
        scores = -np.abs(np.arange(training.rows.shape[1], dtype=np.float32) - self.centre)

        def score(*asked):
            self.shown.append(asked[-1])
            if training.task != "ranking":
                return np.full(len(asked[0]), 0.5)
            return scores * (np.nan if self.fault == "nan" else 1)

        return score


class Ordered(Probe):
    needs_order = True


@pytest.fixture(autouse=True)
def shown(monkeypatch):
    monkeypatch.setattr(
        registry,
        "_load_plug_in",
        lambda name, load=registry._load_plug_in: {"probe": Probe, "ordered": Ordered}.get(name) or load(name),
    )
    monkeypatch.setattr(Probe, "shown", [])
    return Probe.shown


def pairs(dataset, rows):
    users, items = dataset.users["user_id"].to_numpy(), dataset.items["item_id"].to_numpy()
    return sorted(zip(users[rows.users].tolist(), items[rows.items].tolist(), strict=True))


def pairs_of(*tables):
    return sorted((user, item) for table in tables for user, items in items_by_user(table).items() for item in items)


def test_the_json_names_split_candidates_users_and_settings(cli):
    found = cli("run demo --protocol sasrec --algorithms pop,ease,ease:l2=3 --set ease.l2=40 --json").json
    dataset = recdata.get("demo", protocol="sasrec")
    assert (found["fingerprint"], found["protocol"]) == (dataset.fingerprint, "sasrec@1")
    assert (found["candidate_set"], found["counts"]["users"]) == (
        "targets and 100 uniform negatives",
        len(dataset.test),
    )
    assert [each["settings"] for each in found["results"]] == [{}, {"l2": 40}, {"l2": 3}]
    pop, ease, _ = found["results"]
    assert 0 < pop["metrics"]["ndcg@10"] < ease["metrics"]["ndcg@10"]
    assert ease["seconds"] > 0
    assert ease["runs"][0]["versions"]["recdata"] == recdata.__version__
    assert (
        recdata.run("demo", "ease", protocol="sasrec", settings={"ease": {"l2": 40}})["ease"].metrics == ease["metrics"]
    )


@pytest.mark.parametrize(
    ("flags", "first"),
    [
        ("--split temporal", "pop"),
        ("--protocol rating", "bias"),
        ("--split random --metrics mae", "bias"),
        ("--split random --algorithms bias", "bias"),
    ],
)
def test_task_and_algorithms_follow_from_each_other(cli, flags, first):
    results = cli("run demo --json", flags).json["results"]
    assert (results[0]["algorithm"], {each["missing"] for each in results}) == (first, {None})


def test_all_stands_for_those_that_fit_the_split_beside_any_others():
    labels = [task.label for task in plan("demo", "bpr:learning-rate=0.1,all,pop", split="random")]
    assert (labels[:3], len(set(labels))) == (["bpr:learning-rate=0.1", "random", "pop"], len(labels))
    assert not {"markov", "bias"} & set(labels)


def test_each_fold_trains_on_its_own_rows(shown):
    report, dataset = recdata.run("demo", "probe", protocol="aps"), recdata.get("demo", protocol="aps")
    for fold, training, history in zip(dataset.folds, shown[::2], shown[1::2], strict=True):
        assert pairs(dataset, training.rows) == pairs_of(fold.train)
        assert pairs(dataset, history) == pairs_of(fold.train, fold.valid)
    runs = report["probe"].runs
    assert runs[2].metrics == recdata.run("demo", "probe", protocol="aps", fold=2)["probe"].metrics
    assert report["probe"].metrics["ndcg@10"] == pytest.approx(np.mean([run.metrics["ndcg@10"] for run in runs]))


def test_a_sequential_model_gets_rows_in_time_order(shown):
    options = {"split": "temporal", "from_path": data.local_dataset(data.random_rows())}
    recdata.run("toy", "ordered", **options)
    offsets, items = shown[1].sequences
    expected = recdata.get("toy", **options).sequences("train", "valid")
    assert [own.tolist() for own in np.split(items, offsets[1:-1])] == [own.tolist() for own in expected]
    assert "needs a split in time" in recdata.run("demo", "ordered", split="random")["ordered"].missing


def test_no_answer_reaches_a_model(shown):
    number = {"type": "int32"}
    columns = {"user_id": number, "item_id": number, "label": number, "hour": number, "rating": {"type": "float32"}}
    columns["play_time"] = number | {"outcome": True}
    rows = [(user, item, (user + item) % 2, 3, 4, 5) for user in range(4) for item in range(4)]
    recdata.run("toy", "probe", **frozen({"train": rows, "test": rows}, columns, feedback="impressions"))
    training, asked = shown
    assert (training.rows.columns.column_names, asked.columns.column_names) == (["label", "hour"], ["hour"])
    assert (training.table("test"), training.validate, len(training.table("items"))) == (None, None, 4)


def test_a_row_with_no_rating_is_neither_learnt_nor_scored(shown):
    rows = [(1, 1, 4), (1, 2, ""), (2, 2, 5)]
    columns = PAIRS | {"rating": {"type": "float32", "missing": [""]}}
    report = recdata.run("toy", "probe", metrics="mae", **frozen({"train": rows, "test": rows}, columns))
    assert (shown[0].rows.users.tolist(), shown[0].rows.columns["rating"].to_pylist()) == ([0, 1], [4, 5])
    assert (report["probe"].metrics, report.counts["rows_without_answer"]) == ({"mae": 4}, 1)


def test_sampled_candidates_stay_hidden_and_may_be_all_that_is_scored(shown, monkeypatch):
    whole = recdata.run("demo", "probe", protocol="ncf")["probe"].metrics
    assert shown[0].table("test-negatives") is None

    class Pairs:
        def pairs(self, users, items, history):
            return -items.astype(np.float32)

    monkeypatch.setattr(Probe, "fit", lambda self, training: Pairs())
    assert recdata.run("demo", "probe", protocol="ncf", fresh=True)["probe"].metrics == whole


def test_cold_users_and_items_crash_no_baseline():
    names = [name for name in registry.BUILT_IN if "ranking" in registry.find_baseline(name).tasks]
    options = {"split": "global-temporal", "from_path": data.local_dataset(data.random_rows(300, 150, 150))}
    report = recdata.run("toy", names, **options)
    assert min(report.counts["cold_users"], report.counts["cold_item_targets"]) > 0
    assert {each.missing for each in report.results} == {None}
    assert {each.missing for each in recdata.run("toy", "bias,mf", **options).results} == {None}
    pop, ease = (values_by_user(report, name) for name in ("pop", "ease"))
    cold = pop.keys() - set(recdata.get("toy", **options).train["user_id"].to_pylist())
    assert [ease[user]["popularity@10"] for user in cold] == [pop[user]["popularity@10"] for user in cold]


def test_no_result_depends_on_blocks_or_threads(monkeypatch):
    def metrics(**options):
        report = recdata.run("demo", "pop,itemknn,random", protocol="sequential", fresh=True, **options)
        return [each.metrics for each in report.results]

    usual = metrics(threads=1)
    monkeypatch.setattr("recdata.evaluation.ranking.BLOCK_CELLS", 2000)
    assert metrics(threads=3) == usual


def planted(test_item):
    train = [(user, user % 100, 1) for user in range(200)]
    valid, test = [(user, 60, 1) for user in range(50)], [(user, test_item, 1) for user in range(9)]
    return frozen({"train": train, "valid": valid, "test": test}, name=f"toy{test_item}")


def test_tuning_follows_valid_whatever_test_holds():
    options = {"tune": True, "metrics": "mrr"}
    one, other = (recdata.run(f"toy{item}", "probe", **planted(item), **options)["probe"].runs[0] for item in (20, 100))
    assert one.conditions.fingerprint != other.conditions.fingerprint
    assert one.settings == other.settings
    assert [(t.settings, t.valid) for t in one.trials] == [(t.settings, t.valid) for t in other.trials]
    assert abs(one.settings["centre"] - 60) <= 1
    assert len(one.trials) == 50


def test_tuning_keeps_to_its_budget_and_to_chosen_settings():
    [run] = recdata.run("toy20", "probe:centre=5", tune_trials=4, **planted(20)).results[0].runs
    assert (run.settings["centre"], [list(trial.settings) for trial in run.trials]) == (5, [["spare"]] * 4)
    [run] = recdata.run("toy20", "probe", tune_seconds=1e-9, **planted(20)).results[0].runs
    assert [trial.settings for trial in run.trials] == [{"centre": 0, "spare": 1}]


def test_validation_is_turned_so_that_larger_is_better(shown):
    recdata.run("demo", "probe", protocol="rating")
    ratings = recdata.get("demo", protocol="rating").valid["rating"].to_numpy()
    assert shown[0].validate(lambda rows: np.zeros(len(rows))) == pytest.approx(-np.sqrt(np.mean(ratings**2)))
    assert shown[0].validate(lambda rows: np.full(len(rows), np.nan)) == -np.inf


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("large", "1,000,000.0 GB"), ("raises", "no luck"), ("nan", "NaN"), ("second-seed", "no luck")],
)
def test_a_failure_is_stored_as_missing_and_the_others_go_on(cli, fault, reason):
    outcome = cli(f"run demo --split temporal --algorithms probe,pop --set probe.fault={fault} --seeds 2 --json")
    failed, pop = outcome.json["results"]
    assert (outcome.code, failed["metrics"], reason in failed["missing"]) == (0, {}, True)
    assert pop["metrics"]["hr@10"] > 0
    assert reason in plan("demo", f"probe:fault={fault}", split="temporal", seeds=2)[1].stored().missing


def test_results_are_reused_until_something_that_matters_changes(shown, monkeypatch):
    def fits(algorithm="probe", **options):
        shown.clear()
        recdata.run("demo", algorithm, **{"split": "temporal"} | options)
        return len(shown) // 2

    assert [fits(), fits(), fits("probe:centre=0"), fits(threads=1), fits(fresh=True)] == [1, 0, 0, 0, 1]
    assert [fits("probe:centre=1"), fits(seeds=3), fits(core=3), fits(metrics="mrr"), fits(seen="keep")] == [
        1,
        2,
        1,
        1,
        1,
    ]
    recdata.cache.clear()
    assert fits() == 0
    monkeypatch.setattr(Probe, "revision", 2)
    assert fits() == 1
    monkeypatch.setattr(versions, "__version__", "99")
    assert [fits(), fits()] == [1, 0]


def test_a_result_is_not_reused_once_a_side_table_that_it_read_has_changed(monkeypatch, shown):
    def fit(self, training):
        shown.append(training.table("absent"))
        return lambda users, history: training.table("items")["price"].to_numpy()

    def run(*prices):
        text = "item_id,price\n" + "".join(f"{item},{price}\n" for item, price in enumerate(prices))
        data.write_files({"prices.csv": text}, folder)
        report = recdata.run("toy", "probe", split="temporal", metrics="mrr", from_path=folder)
        return report.fingerprint, report["probe"].metrics["mrr"], len(shown)

    monkeypatch.setattr(Probe, "fit", fit)
    columns = {"item_id": {"type": "int32"}, "price": {"type": "float32"}}
    tables = {"prices": {"file": "toy.zip/prices.csv", "describes": "items", "columns": columns}}
    folder = data.local_dataset([(1, 0, 1, 1), (1, 1, 1, 2), (2, 2, 1, 1)], tables=tables)
    fingerprint, *_ = first = run(0, 2, 1)
    assert [first, run(0, 2, 1)] == [(fingerprint, 1, 1)] * 2
    recdata.cache.clear()
    assert run(0, 1, 2) == (fingerprint, 0.5, 2)


@pytest.mark.parametrize(
    "damage",
    [
        {".json": lambda own, other: b"{"},
        {".parquet": lambda own, other: b"{"},
        {".json": lambda own, other: own.replace(b'"hr@10": 0.', b'"hr@10": 0.9')},
        {".parquet": lambda own, other: own[:99] + bytes([own[99] ^ 1]) + own[100:]},
        {".parquet": lambda own, other: other},
        dict.fromkeys((".json", ".parquet"), lambda own, other: other),
    ],
    ids=["record", "values", "a digit", "a bit", "another's values", "another's result"],
)
def test_a_damaged_result_is_computed_again(damage):
    task, other = pickle.loads(pickle.dumps(plan("demo", "pop,random", split="temporal")))
    metrics, _ = (execute(each).metrics for each in (task, other))
    for suffix, change in damage.items():
        path = task.path.with_suffix(suffix)
        path.write_bytes(change(path.read_bytes(), other.path.with_suffix(suffix).read_bytes()))
    assert task.stored() is None
    assert recdata.run("demo", "pop", split="temporal")["pop"].metrics == metrics


def test_no_model_is_fitted_whose_result_cannot_be_stored(shown):
    write_files({"results": ""}, data.home())
    with pytest.raises(StorageError):
        recdata.run("demo", "probe", split="temporal")
    assert not shown


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize("workers", [None, 1])
def test_a_full_disk_is_not_blamed_on_the_model(workers, monkeypatch):
    import resource

    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # under the limit, Python would leave .pyc files cut short
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    [task], before = plan("demo", "pop", split="temporal"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2500, before[1]))  # room for a record, and not for its values
    try:
        with pytest.raises(StorageError, match="The disk is full"):
            list(execute_all([task], workers=workers))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(task.path.parent.iterdir())


def test_a_stored_result_is_still_behind_the_licence_gate():
    options = {"split": "temporal", "from_path": data.local_dataset(data.random_rows(), license="CC-BY-NC-4.0")}
    recdata.run("toy", "pop", **options)
    with pytest.raises(LicenseError):
        recdata.run("toy", "pop", use="commercial", **options)


def test_a_result_of_format_1_still_opens():
    result = read_result(data.ROOT / "tests" / "stored" / "format-1" / "result.json")
    assert (result.algorithm, result.conditions.recipe.protocol, len(result.trials)) == ("ease", "temporal-cf@1", 2)
    assert result.per_user()["ndcg@10"].to_numpy().mean() == pytest.approx(result.metrics["ndcg@10"])


def test_a_quick_run_loads_no_slow_library():
    recdata.get("demo", "temporal")
    code = "import sys, recdata; print(recdata.run('demo', 'pop', split='temporal')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code]).splitlines()[-1].decode().split()
    assert not {"pandas", "scipy", "numba", "torch", "pyarrow.compute"} & set(loaded)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "needs a split"),
        ("--split random --algorithms eas", "Did you mean ease"),
        ("--split random --algorithms ,", "is empty"),
        ("--protocol aps --algorithms bias", "bias is for rating"),
        ("--split random --set ease.lambda=1", "It has: l2"),
        ("--split random --set ease.l2=-1", "greater than 0"),
        ("--split random --set l2=1", "ALGORITHM.SETTING=VALUE"),
        ("--split random --set bpr.epochs=1", "not in this run"),
        ("--split random --no-valid --tune", "searches on valid"),
        ("--split random --fractions 80/20 --tune", "searches on valid"),
        ("--split kfold --no-valid --tune", "searches on valid"),
        ("--split random --tune-seconds 0", "--tune-seconds"),
        ("--split random --seeds 0", "at least 1"),
        ("--split random --over seeds", "--seeds"),
        ("--split random --against bpr", "--against takes"),
        ("--split random --device gpu", "--device"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(cli, flags, cause):
    outcome = cli("run demo", flags)
    assert (outcome.code, cause in outcome.err) == (2, True), outcome.err
    assert not (data.home() / "results").exists()


def test_an_empty_published_test_part_is_named(cli):
    recdata.add(write_files({"train.csv": "user_id,item_id\n1,1\n2,2\n", "test.csv": "user_id,item_id\n"}), "log")
    outcome = cli("run log --split official --algorithms pop")
    assert (outcome.code, "test part of this split of log is empty" in outcome.err) == (2, True)


def test_news_baselines_run_on_an_excerpt_of_mind(shared):
    source = shared / "datasets" / "mind-small"
    news = (source / "news.tsv").read_bytes()
    archives = {
        f"MINDsmall_{part}.zip": data.zip_bytes({"behaviors.tsv": (source / file).read_bytes(), "news.tsv": news})
        for part, file in (("train", "later/behaviors.tsv"), ("dev", "behaviors.tsv"))
    }
    card = recdata.show("mind-small").model_dump(
        mode="json", exclude_defaults=True, include={"tables", "feedback", "regimes"}
    )
    card |= {
        "schema_version": 1,
        "name": "toy",
        "description": "",
        "license": "MIT",
        "sources": {name: {} for name in archives},
    }
    data.write_files({"toy.yaml": json.dumps(card)}, data.home() / "cards")
    report = recdata.run("toy", protocol="news", from_path=data.write_files(archives))
    assert [(each.algorithm, each.missing) for each in report.results] == [("pop", None), ("content", None)]
    assert report.counts["impressions"] == len((source / "behaviors.tsv").read_bytes().splitlines())
    assert report["content"].metrics["auc"] > 0
