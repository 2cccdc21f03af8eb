"""Measuring cells, keeping them in the home, and placing datasets."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.data import ROOT, csv_bytes, home, local_dataset, random_rows, write_card, write_files, zip_bytes

import recdata
from recdata.aps import measuring, store
from recdata.aps.measuring import check_protocol
from recdata.aps.placement import locate, usual_inputs
from recdata.aps.space import Axis, Cell, Row
from recdata.baselines.pop import Pop
from recdata.baselines.registry import ON_TORCH
from recdata.errors import LicenseError, UsageError
from recdata.running import execute_all
from recdata.running.tasks import configured

MINE = {"space": "mine", "protocol": "aps"}


@pytest.fixture
def toy(monkeypatch):
    """The folder for --from. Without it, the card finds its file in a mirror."""
    mirror = write_files({"toy/toy.zip": zip_bytes({"ratings.csv": csv_bytes(random_rows())})}, "mirror")
    monkeypatch.setenv("RECDATA_MIRROR", str(mirror))
    return local_dataset(random_rows())


@pytest.fixture
def in_process(monkeypatch):
    """So that a test's patches reach the baselines."""
    monkeypatch.setattr(measuring, "execute_all", lambda tasks, fresh, **_: execute_all(tasks, fresh=fresh))


@pytest.fixture
def fits(monkeypatch, in_process):
    """Grows by one each time that pop is fitted."""
    calls, fit = [], Pop.fit
    monkeypatch.setattr(Pop, "fit", lambda *arguments: calls.append(1) or fit(*arguments))
    return calls


def row_of(name, space="mine"):
    return recdata.aps.runs(name, space)[0]


def test_a_row_holds_what_run_gives_and_reuses_it(toy, fits):
    report = recdata.run("toy", "pop,ease:l2=20", protocol="aps", from_path=toy)
    recdata.aps.add("toy", algorithms="pop,ease:l2=20", from_path=toy, **MINE)
    row, cells = recdata.aps.runs("toy", "mine")
    assert len(fits) == 5
    assert row.scores == {name: pytest.approx(report[name].metrics["ndcg@10"], abs=1e-6) for name in report.runs}
    assert [(cell.fold, cell.fingerprint) for cell in cells[:5]] == [(fold, report.fingerprint) for fold in range(5)]
    fixed = recdata.aps.show("mine", metric="ndcg-fixed@10")
    assert fixed.datasets[0].scores["pop"] == pytest.approx(report["pop"].metrics["ndcg-fixed@10"], abs=1e-6)
    assert fixed.algorithms[1].settings["l2"] == 20


def test_your_row_lies_on_top_of_the_shipped_space(cli, toy):
    shipped = recdata.aps.load(own=False)
    assert cli("aps add toy --algorithms pop,itemknn --json --from", toy).json["runs"] == 10
    assert [row.name for row in recdata.aps.show().datasets] == [*(row.name for row in shipped.rows), "toy"]
    assert row_of("toy", "recdata").left_out.startswith("It has only 2 of")
    assert recdata.aps.load(own=False).rows == shipped.rows
    assert cli("aps remove pop").code == cli("aps remove --algorithms toy").code == 2
    assert cli("aps remove Toy --json").json["removed"] == 10
    assert recdata.aps.load().rows == shipped.rows


def test_build_runs_only_what_is_missing(cli, toy, fits):
    assert cli("aps build toy --space mine --protocol aps --algorithms pop --from", toy).code == 0
    shutil.rmtree(home() / "results")
    assert cli("aps build --space mine --json").json["datasets"] == []
    assert cli("aps build --space mine --algorithms pop,random --json").json["datasets"][0]["runs"] == 5
    assert len(fits) == 5
    again = cli("aps build --space mine --rebuild --json").json["datasets"][0]
    assert (again["runs"], again["largest_change"], len(fits)) == (10, {"pop": 0, "random": 0}, 10)


def test_a_killed_build_loses_only_the_run_in_progress(toy):
    script = """
import contextlib, itertools, time, recdata
count = itertools.count()
def progress(label, total):
    if label.startswith("pop") and next(count) == 3:
        print(flush=True), time.sleep(600)
    return contextlib.nullcontext(lambda done: None)
recdata.aps.add("toy", "mine", protocol="aps", algorithms="random,pop", from_path="data", progress=progress)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    row = row_of("toy")
    assert (row.scores["random"] > 0, row.missing) == (True, {"pop": "not every run is done"})
    shutil.rmtree(home() / "results")
    (resumed,) = recdata.aps.build(space="mine").datasets
    assert (resumed.runs, resumed.missing) == (2, {})


def test_a_failure_is_missing_with_its_reason_and_hides_no_score(toy, monkeypatch, in_process):
    with monkeypatch.context() as patch:
        patch.setattr(Pop, "memory", lambda *_: 10**18)
        failed = recdata.aps.add("toy", algorithms="pop,random", from_path=toy, **MINE)
    assert (failed.scores["pop"], "memory" in failed.missing["pop"], list(failed.missing)) == (None, True, ["pop"])
    scores = recdata.aps.add("toy", "mine").scores
    monkeypatch.setattr(Pop, "memory", lambda *_: 10**18)
    assert recdata.aps.add("toy", "mine", rebuild=True).scores == scores
    assert scores["pop"] > 0


def test_other_data_under_one_name_never_shares_a_row(toy, in_process):
    first = recdata.aps.add("toy", algorithms="pop,random", from_path=toy, **MINE)
    changed = local_dataset(random_rows(seed=1), version=2)
    second = recdata.aps.add("toy", "mine", algorithms="pop", from_path=changed)
    assert (second.fingerprint != first.fingerprint, second.missing) == (True, {"random": "not run"})


def test_a_space_keeps_to_one_protocol(cli, toy, in_process):
    protocol = "{schema_version: 1, name: own, description: x, candidates: row, metrics: [rmse], recipes: [%s]}"
    write_files({"own.yaml": protocol % "{split: random}"}, home() / "protocols")
    row = recdata.aps.add("toy", "errors", protocol="own", algorithms="bias", from_path=toy)
    assert (row.metric, row.runs, recdata.aps.load("errors").lower_is_better) == ("rmse", 1, True)
    assert "never mixes" in cli("aps add toy --space errors --protocol aps").err
    write_files({"own.yaml": protocol % "{split: temporal}"}, home() / "protocols")
    assert "not what it was" in cli("aps add demo --space errors").err


def test_the_gate_holds_and_one_refusal_stops_no_other_dataset(cli, toy, in_process):
    outcome = cli("aps build ml-1m toy --space mine --protocol aps --algorithms pop --use commercial --json")
    assert (outcome.code, list(outcome.json["skipped"]), outcome.json["datasets"][0]["runs"]) == (3, ["ml-1m"], 5)
    for call in (recdata.aps.add, recdata.aps.place):
        with pytest.raises(LicenseError):
            call("movielens-100k", use="commercial")


def test_your_algorithm_becomes_an_axis(cli, toy, in_process):
    expected = recdata.aps.add("toy", algorithms="pop", from_path=toy, **MINE).scores["pop"]
    dataset, lines = recdata.get("toy", protocol="aps"), ["fold,user_id,item_id,score"]
    users, items = dataset.users["user_id"].to_pylist(), dataset.items["item_id"].to_pylist()
    for place, fold in enumerate(dataset.folds):
        counts = Counter(fold.train["item_id"].to_pylist())
        lines += [f"{place},{user},{item},{counts[item]}" for user in users for item in items]
    write_files({"run.csv": "\n".join(lines)}, ".")
    assert cli("aps import my-pop toy run.csv --space mine --json").json["scores"]["my-pop"] == pytest.approx(expected)
    assert cli("aps build --space mine --json").json["datasets"] == []
    assert "is a baseline's" in cli("aps import pop toy run.csv --space mine").err
    assert "would not compare" in cli("aps import my-pop toy run.csv --space beel-2024").err
    assert recdata.aps.remove(space="mine", algorithms="my-pop") == 5


def test_synthetic_data_is_never_picked(in_process):
    recdata.aps.add("demo", algorithms="pop", **MINE)
    assert row_of("demo").left_out == "It is synthetic."


def test_your_scores_of_an_axis_that_a_release_changed_are_set_aside(caplog):
    shipped = store.read_space("recdata", None).space
    old, row = shipped.axis("ease").model_copy(update={"settings": {"l2": 1}}), Row(name="x", interactions=1)
    store.save(home(), shipped, [row], [old], [Cell("x", "ease", scores=dict.fromkeys(shipped.metrics, 0.5))])
    assert row_of("x", "recdata").scores["ease"] is None
    assert row_of("filmtrust", "recdata").scores["ease"] > 0
    assert "older release" in caplog.text


def test_format_1_still_opens():
    shutil.copytree(ROOT / "tests/stored/format-1/home/aps", home() / "aps")
    row = row_of("kept", "kept")
    assert (row.scores, row.missing) == ({"pop": 0.3, "mine": None}, {"mine": "out of memory"})
    check_protocol(store.read_space("kept", home()).space)
    (home() / "aps/kept/scores.csv").write_text("dataset,algorithm,fold,seed,missing\nkept,pop,0,,\n")
    with pytest.raises(UsageError, match="line 2, is damaged"):
        recdata.aps.show("kept")
    (home() / "aps/kept/space.json").write_text(json.dumps({"format_version": 2}))
    with pytest.raises(UsageError, match="Upgrade recdata"):
        recdata.aps.show("kept")


def receive(folder="theirs", **changes):
    """A space from somebody else, put into the home."""
    place = shutil.copytree(ROOT / "tests/stored/format-1/home/aps/kept", home() / "aps" / folder)
    (place / "space.json").write_text(json.dumps(json.loads((place / "space.json").read_text()) | changes))


@pytest.mark.parametrize(
    ("changes", "command", "message"),
    [
        ({"protocol": "../private.yaml"}, "add demo", "protocol: String should match"),
        ({"axes": [{"name": "../../x"}]}, "plot --all-pairs --out pairs", "name: String should match"),
        ({"rows": [{"name": "x", "card": "/etc/x.yaml", "interactions": 1}]}, "build", "card: String should match"),
        ({"axes": [{"name": "pop"}] * 2}, "show", "two have the same name"),
        ({"axes": [{"name": f"a{n}"} for n in range(201)]}, "show", "at most 200"),
        ({"rows": [{"name": f"d{n}", "interactions": 1} for n in range(2001)]}, "show", "at most 2000"),
        ({"rows": [{"name": "x", "interactions": 10**400}]}, "show", "should be less than"),
        ({"rows": [{"name": "x", "interactions": 1}], "axes": []}, "plot --out map.png", "has no scores yet"),
        ({"rows": [{"name": "x", "interactions": 1}]}, "plot --out map.png", "has no scores yet"),
        ({"axes": [{"name": "x", "baseline": "os:system"}]}, "add demo --algorithms x", "No baseline is named"),
        ({"citation": {"title": "Theirs"}}, "add demo --exact", "pop is not one of them"),
    ],
)
def test_a_space_from_somebody_else_names_no_file_and_no_code(cli, changes, command, message):
    pytest.importorskip("matplotlib")
    receive(**changes)
    outcome = cli("aps", command, "--space theirs")
    assert (outcome.code, message in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize(
    ("change", "message"),
    [(lambda text: text[:-10], "line 4, is damaged"), (lambda text: text.ljust(2**25 + 1), "larger than the limit")],
    ids=["cut", "large"],
)
def test_scores_that_are_cut_or_too_many_are_refused(change, message):
    receive()
    path = home() / "aps/theirs/scores.csv"
    path.write_text(change(path.read_text()))
    with pytest.raises(UsageError, match=message):
        recdata.aps.show("theirs")


def test_some_folds_do_not_pass_for_all():
    receive()
    path = home() / "aps/theirs/scores.csv"
    path.write_text(path.read_text().replace(",,,00ff,out of memory", ",0.9,0.9,00ff,"))
    assert row_of("kept", "theirs").missing == {"mine": "not every run is done"}


def test_a_folder_of_other_metrics_is_not_laid_over_a_shipped_space():
    receive("recdata", metrics=["ndcg@10"])
    with pytest.raises(UsageError, match="Rename the folder"):
        recdata.aps.show(metric="ndcg-fixed@10")


def test_a_full_space_takes_no_more_and_still_opens():
    space, axes = measuring.new_space("mine", "aps", home()), [Axis(name=f"a{n}") for n in range(201)]
    store.save(home(), space, [], axes[:200], [])
    with pytest.raises(UsageError, match="is full"):
        store.save(home(), space, [], axes[200:], [])
    assert len(recdata.aps.load("mine").axes) == 200


def test_writers_of_one_space_lose_no_run_and_mix_no_protocols():
    def save(name, protocol="sequential"):
        space = measuring.new_space("mine", protocol, home())
        cell = Cell(name, "x", scores=dict.fromkeys(space.metrics, 0.5))
        store.save(home(), space, [Row(name=name, interactions=1)], [Axis(name="x")], [cell])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save, "abcdefgh"))
    with pytest.raises(UsageError, match="never mixes"):
        save("i", "sasrec")
    assert recdata.aps.load("mine").values.tolist() == [[0.5]] * 8


def test_a_space_takes_its_folders_name_if_it_can(toy, in_process):
    receive("renamed", name="recdata")
    recdata.aps.add("toy", "renamed", from_path=toy)
    assert sorted(path.name for path in home().glob("aps/[!.]*")) == ["renamed"]
    receive("My Space")
    with pytest.raises(UsageError, match="'My Space' cannot name a space"):
        recdata.aps.add("toy", "My Space", from_path=toy)


def test_a_few_datasets_give_no_scale_of_difficulty(toy, in_process):
    for name in ("toy", "twin"):
        path = local_dataset(random_rows(seed=len(name)), name=name)
        recdata.aps.add(name, algorithms="pop,random", from_path=path, **MINE)
    assert [(row.left_out, row.difficulty) for row in recdata.aps.show("mine").datasets] == [(None, None)] * 2


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("add demo --space beel-2024", "--exact runs them"),
        ("add demo --exact", "Add --space beel-2024"),
        ("add demo --space ../x --protocol aps", "cannot name a space"),
        ("add demo --space new --protocol own.yaml", "finds its protocol by name"),
        ("add demo --algorithms eas", "Did you mean ease"),
        ("build --space new --protocol aps", "no datasets yet"),
        ("build --from x", "--from is for one dataset"),
        ("remove filmtrust", "stored nothing"),
        ("place demo --space beel-2024 --algorithms NGCF", "known to give the scores of NGCF"),
        ("place demo --space beel-2024 --plot map.jpg", ".png, .svg or .pdf"),
    ],
)
def test_a_bad_request_names_its_cause_and_stores_nothing(cli, command, message):
    outcome = cli("aps", command)
    assert (outcome.code, message in outcome.err) == (2, True), outcome.err
    assert not list(home().glob("aps/*/*"))


@pytest.mark.parametrize(("thorough", "least"), [(False, 0.89), (True, 0.94)])
def test_placement_holds_on_the_papers_complete_rows(thorough, least):
    paper = recdata.aps.load("beel-2024")
    inputs = {axis.name: 0.1 for axis in usual_inputs(paper, thorough=thorough)}
    accuracy = locate(paper, paper.rows[0], inputs).accuracy
    assert (accuracy.datasets, accuracy.r2 >= least, 0.85 <= accuracy.coverage <= 0.95) == (62, True, True)


def test_estimates_are_marked_and_never_stored(cli, toy):
    placed = cli("aps place toy --space beel-2024 --json --from", toy).json
    report = recdata.run("toy", "ease:l2=250", protocol="aps")
    assert placed["measured"]["EASE"] == pytest.approx(report["ease:l2=250"].metrics["ndcg-fixed@10"])
    assert (list(placed["measured"]), len(placed["estimated"])) == (["ItemKNN", "EASE"], 26)
    assert all(0 <= each["low"] <= each["estimate"] <= each["high"] <= 1 for each in placed["estimated"].values())
    assert any("number of users, 60," in reason for reason in placed["outside"])
    text = cli("aps place toy --space beel-2024").out
    assert (text.count(" ~0."), "outside what the space has seen" in text) == (26, True)
    assert not (home() / "aps").exists()


def test_placement_goes_on_without_a_baseline_that_does_not_fit(toy, monkeypatch):
    monkeypatch.setattr(type(configured("ease", {})), "memory", lambda *_: 10**18)
    placed = recdata.aps.place("toy", "beel-2024", from_path=toy)
    assert (list(placed.measured), list(placed.missing), "EASE" in placed.estimated) == (["ItemKNN"], ["EASE"], True)


def test_movielens_under_another_name_lands_on_itself(shared):
    layout = {"delimiter": "\t", "fields": ["user_id", "item_id", "rating", "timestamp"]}
    write_card(file="u.data", table={"layout": layout})
    placed = recdata.aps.place("toy", "beel-2024", from_path=shared / "datasets/ml-100k/u.data")
    assert (placed.datasets[0].name, placed.outside) == ("MovieLens-100K", [])


def test_what_places_gives_the_papers_scores(shared):
    paper = recdata.aps.load("beel-2024")
    axes = [axis.name for axis in paper.axes if axis.baseline and axis.baseline not in ON_TORCH]
    placed = recdata.aps.place("filmtrust", "beel-2024", algorithms=axes, from_path=shared / "datasets/filmtrust")
    published = paper.by_algorithm(paper.row_index("FilmTrust"))
    assert placed.measured == {axis: pytest.approx(published[axis], abs=0.006) for axis in axes}


def test_shipped_axes_are_of_todays_baselines():
    """After a baseline's revision is raised, run benchmarks/aps_space.py and benchmarks/aps_placement.py."""
    for space in recdata.aps.spaces():
        check_protocol(space)
        for axis in space.axes:
            if axis.baseline and axis.baseline not in ON_TORCH:
                baseline = configured(axis.baseline, axis.settings)
                assert (baseline.revision, baseline.model_dump(mode="json")) == (axis.revision, axis.settings)


def test_the_shipped_space_is_full_and_traceable():
    scores = recdata.aps.load()
    assert scores.space.metrics == ("ndcg@10", "ndcg-fixed@10")
    assert (scores.measured.sum(axis=1) >= 12).sum() >= 16
    for row in scores.rows:
        card = row.card and recdata.show(row.card)
        assert not (card and card.synthetic)
        assert row.note or not row.pairs_only
        assert not card or row.pairs_only or card.fingerprints.get("aps@1", row.fingerprint) == row.fingerprint
        for cells in filter(None, (scores.runs[row.name, axis.name] for axis in scores.axes)):
            assert [cell.fold for cell in cells] == [0, 1, 2, 3, 4]
            assert {cell.fingerprint for cell in cells if cell.scores} <= {row.fingerprint}


def test_a_shipped_row_rebuilds_to_its_stored_values(shared):
    names = [axis.name for axis in recdata.aps.load().axes if axis.baseline not in ON_TORCH]
    path = shared / "datasets/amazon-2018"
    row = recdata.aps.add("amazon-2018-gift-cards-5core", algorithms=names, rebuild=True, from_path=path)
    assert row.runs == 5 * len(names)
    for name in names:
        assert row.largest_change[name] < (0.02 if configured(name, {}).seeded else 5e-5), name
