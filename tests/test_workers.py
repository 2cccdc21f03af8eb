"""Local workers, and a real Dask cluster on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import troubled
from support.data import ROOT, home
from support.troubled import fits, is_running, started, wait_until

import recdata
from recdata.running.needs import GPU, MEMORY, THREADS, within

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="crashes and kills are simulated the POSIX way")


@pytest.fixture(scope="module")
def search_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-in")
    troubled.install(folder)
    return [str(path) for path in (ROOT / "tests/support/guard", ROOT, ROOT / "tests", folder)]


@pytest.fixture
def notes(tmp_path, monkeypatch, search_path):
    for path in search_path:
        monkeypatch.syspath_prepend(path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(search_path))
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


class Cluster:
    def __init__(self, folder, search_path):
        self.folder, self.file = folder, folder / "scheduler.json"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("RECDATA_")}
        self.environment["PYTHONPATH"] = os.pathsep.join(search_path)

    def start(self, role, *arguments, **variables):
        shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = ["dask", role, *shared, "--scheduler-file", self.file, *arguments]
        return started(*command, env=self.environment | variables, cwd=self.folder)

    def worker(self, name):
        limits = ["--no-nanny", "--nthreads", 1, "--memory-limit", "2GB", "--local-directory", self.folder / name]
        return self.start("worker", *limits, RECDATA_HOME=str(self.folder / name / "home"), RECDATA_OFFLINE="1")

    @property
    def address(self):
        return json.loads(wait_until(lambda: self.file.exists() and self.file.read_text()))["address"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, search_path):
    """With one worker. A test adds the second."""
    pytest.importorskip("distributed")
    cluster = Cluster(tmp_path_factory.mktemp("cluster"), search_path)
    with cluster.start("scheduler", "--port", 0), cluster.worker("first"):
        yield cluster


@contextmanager
def second_worker(cluster):
    from distributed import Client

    with cluster.worker("second") as process:
        with Client(cluster.address, set_as_default=False) as client:
            wait_until(lambda: process.pid in client.run(os.getpid, on_error="ignore").values())
        yield process


@pytest.fixture(params=["workers", "scheduler"])
def engine(request):
    return {"workers": 2} if request.param == "workers" else {"scheduler": request.getfixturevalue("cluster").address}


def run(notes, algorithms, **options):
    options = options if "protocol" in options else {"split": "temporal"} | options
    return recdata.run("demo", algorithms, settings={"troubled": {"notes": str(notes)}}, **options)


def scores(report):
    return [(run.metrics, run.per_user().to_pandas().to_csv()) for each in report.results for run in each.runs]


def test_workers_and_a_cluster_give_the_results_of_one_process(cluster, monkeypatch, tmp_path):
    def in_new_home(name, **engine):
        monkeypatch.setenv("RECDATA_HOME", str(tmp_path / name))
        return scores(recdata.run("demo", "pop,itemknn,ease,bpr", protocol="aps", **engine))

    expected = in_new_home("plain")
    assert in_new_home("local", workers=2) == expected
    with second_worker(cluster):
        assert in_new_home("remote", scheduler=cluster.address) == expected
        assert not list(cluster.folder.rglob("*.parquet"))


def test_a_model_that_fails_costs_one_result_with_a_log_and_leaves_no_process(notes, engine):
    failures = {"crash": "crashed: Segmentation", "raise": "ZeroDivisionError", "hog": "out of memory"}
    report = run(notes, [*(f"troubled:does={does}" for does in failures), "pop"], memory_limit=0.5, **engine)
    assert report["pop"].metrics["ndcg@10"] > 0
    results = {does: report[f"troubled:does={does}"].runs[0] for does in failures}
    [results["hang"]] = run(notes, "troubled:does=hang", time_limit=4, **engine).results[0].runs
    for does, reason in (failures | {"hang": "did not finish in 4 s"}).items():
        assert (reason in results[does].missing, results[does].metrics) == (True, {})
        assert results[does].log.is_relative_to(home())
        assert f"about to {does}" in results[does].log.read_text()
        wait_until(lambda does=does: not any(map(is_running, fits(notes, does)[0])))
    assert "troubled.py" in results["crash"].log.read_text()
    assert "troubled.py" in results["raise"].log.read_text()


def test_a_model_that_cannot_fit_is_not_started(notes, engine):
    [summary] = run(notes, "troubled:needs=1e15", **engine).results
    assert ("1,000,000.0 GB" in summary.missing, fits(notes, "nothing")) == (True, [])


def test_workers_share_the_cores_and_their_processes(notes, engine, monkeypatch):
    monkeypatch.setenv("RECDATA_THREADS", "2")
    run(notes, "troubled", protocol="aps", **engine)
    assert [path.read_text() for path in notes.iterdir()] == ["1 1"] * 5
    assert len(set(fits(notes, "nothing"))) <= 2
    assert not any(is_running(pid) for pid, _ in fits(notes, "nothing"))


def test_tasks_that_do_not_fit_side_by_side_take_turns(notes, monkeypatch):
    monkeypatch.setattr("recdata.running.workers.free_memory", lambda: 10**9)
    assert not run(notes, "troubled:does=alone:needs=4e8", protocol="aps", workers=2).results[0].missing


def test_a_need_goes_to_the_machine_that_can_meet_it():
    small, large = {MEMORY: 4, THREADS: 8, GPU: 1}, {MEMORY: 64, THREADS: 2}
    assert within({MEMORY: 2, THREADS: 1, GPU: 1}, [small, large]) == {MEMORY: 2, THREADS: 1, GPU: 1}
    assert within({MEMORY: 9, THREADS: 4, GPU: 1}, [small, large]) == {MEMORY: 9, THREADS: 2}
    assert within({MEMORY: 99, THREADS: 1, GPU: 0}, [small, large]) == {MEMORY: 64, THREADS: 1}


def client(notes, algorithms, engine):
    [(name, value)] = engine.items()
    flags = [f"--algorithms={algorithms}", f"--set=troubled.notes={notes}", f"--{name}={value}", "--json"]
    return started("recdata", "run", "demo", "--protocol=aps", *flags, stdout=subprocess.PIPE)


def test_killing_a_worker_loses_no_result(notes, cluster):
    with second_worker(cluster) as worker, client(notes, "troubled:does=wait", {"scheduler": cluster.address}) as asker:
        wait_until(lambda: len(fits(notes, "wait")) == 2)
        worker.kill()
        wait_until(lambda: sum(is_running(pid) for pid, _ in fits(notes, "wait")) == 1)
        Path("go").touch()
        [summary] = json.loads(asker.communicate(timeout=120)[0])["results"]
    assert (summary["missing"], len(summary["runs"])) == (None, 5)
    assert len(fits(notes, "wait")) >= 6


def test_the_only_worker_dies_with_the_rows_and_a_later_one_finishes(notes, search_path, tmp_path):
    pytest.importorskip("distributed")
    own = Cluster(tmp_path, search_path)
    with own.start("scheduler", "--port", 0), client(notes, "troubled:does=wait", {"scheduler": own.address}) as asker:
        with own.worker("early"):
            wait_until(lambda: fits(notes, "wait"))
        Path("go").touch()
        with own.worker("late"):
            [summary] = json.loads(asker.communicate(timeout=120)[0])["results"]
    assert (summary["missing"], len(summary["runs"])) == (None, 5)


def test_after_the_client_is_killed_only_what_is_missing_runs(notes, engine):
    algorithms = "troubled,troubled:does=wait"
    with client(notes, algorithms, engine):
        wait_until(lambda: fits(notes, "wait") and list(home().glob("results/**/*.json")))
    wait_until(lambda: not any(is_running(pid) for pid, _ in fits(notes, "wait")))
    stored = len(list(home().glob("results/**/*.json")))
    before = len(list(notes.iterdir()))
    Path("go").touch()
    assert not any(each.missing for each in run(notes, algorithms, protocol="aps", **engine).results)
    assert len(list(notes.iterdir())) - before == 10 - stored


def test_the_gate_comes_before_any_worker(cli):
    assert cli("run ml-100k --protocol aps --use commercial --workers 2").code == 3


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--workers 0", "at least 1"),
        ("--workers 2 --scheduler tcp://127.0.0.1:1", "not both"),
        ("--scheduler nonsense://127.0.0.1", "No Dask scheduler answers"),
    ],
)
def test_a_bad_engine_says_why(cli, flags, message):
    outcome = cli("run demo --split temporal --algorithms pop", flags)
    assert (outcome.code, message in outcome.err) == (2, True)
