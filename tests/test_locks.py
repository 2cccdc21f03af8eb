"""Lock files."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.data import ROOT, csv_bytes, home, local_dataset, random_rows, write_card, write_files, zip_bytes

import recdata


@pytest.fixture
def lock(cli, hosted):
    cli("get toy --split temporal --core 3 --negatives 4 --lock paper.lock")
    cli("get demo --protocol temporal-cf --cuts 2021-06-01 --lock paper.lock")
    return Path("paper.lock")


def edit(lock, **fields):
    content = json.loads(lock.read_text())
    content["datasets"][0] |= fields
    lock.write_text(json.dumps(content))


def test_another_lab_rebuilds_the_same_rows(cli, lock, monkeypatch, tmp_path):
    monkeypatch.setenv("RECDATA_CARDS", str(home() / "cards"))
    monkeypatch.setenv("RECDATA_HOME", str(tmp_path / "other"))
    outcome = cli("sync paper.lock --out data --json")
    assert [each["fingerprint"] for each in outcome.json] == [entry.fingerprint for entry in recdata.read_lock(lock)]
    assert sorted(path.name for path in Path("data").iterdir()) == ["demo", "toy"]
    assert str(tmp_path) not in lock.read_text()


def test_locking_again_changes_nothing_and_another_recipe_adds_an_entry(cli, lock):
    before = lock.read_bytes()
    cli("get toy --split leave-one-last --core 3 --negatives 4 --lock paper.lock")
    assert lock.read_bytes() == before
    cli("get toy --lock paper.lock")
    assert [dataset.path.name for dataset in recdata.sync(lock, out="data")] == ["toy", "demo", "toy-2"]


@pytest.mark.parametrize(
    "fields",
    [
        {"fingerprint": "0" * 32},
        {"rows": {"train": 1}},
        {"sources": [{"name": "toy.zip", "size": 1, "sha256": "0" * 64, "checked_by": "digest"}]},
    ],
)
def test_any_difference_fails_loudly_and_writes_no_folder(cli, lock, fields):
    edit(lock, **fields)
    outcome = cli("sync paper.lock --out data")
    assert (outcome.code, "toy@1: It differs from the lock" in outcome.err) == (4, True)
    assert [path.name for path in Path("data").iterdir()] == ["demo"]
    assert cli("get toy --split temporal --core 3 --negatives 4 --lock paper.lock").code == 4


def test_changed_data_fails_and_the_same_data_in_another_form_passes(cli):
    rows = random_rows()
    cli("get toy --split random --lock paper.lock --from", local_dataset(rows))
    assert (
        cli(
            "sync paper.lock --from", write_files({"toy.zip": zip_bytes({"ratings.csv": csv_bytes(rows)})}, "zipped")
        ).code
        == 0
    )
    assert cli("sync paper.lock --from", f"toy={local_dataset(rows[1:]).name}").code == 4


def test_the_locked_version_is_used_and_a_withdrawal_since_is_reported(cli, lock):
    write_card(version=2, table={"columns": {"user_id": {}, "item_id": {}}})
    assert cli("sync paper.lock").code == 0
    write_card(version=3, status="withdrawn", status_reason="A court said so.", alternatives=["demo"])
    for command in ("sync paper.lock", "license --lock paper.lock", "get toy@1"):
        outcome = cli(command)
        assert (outcome.code, "toy was withdrawn. A court said so." in outcome.out + outcome.err) == (3, True)


def test_the_gate_applies_to_a_lock(cli, lock):
    path = home() / "cards" / "toy@1.yaml"
    path.write_text(path.read_text().replace("license: MIT", "license: CC-BY-NC-4.0"))
    outcome = cli("license --lock paper.lock --use commercial --json")
    assert (outcome.code, [each["verdict"] for each in outcome.json]) == (3, ["forbidden", "allowed"])
    assert cli("sync paper.lock --use commercial").code == 3


@pytest.mark.parametrize(
    "fields",
    [{"name": "../escape"}, {"recipe": {"split": "../x"}}, {"recipe": {"protocol": "/a.yaml"}}, {"card_version": 9}],
)
def test_a_strangers_lock_names_nothing_but_cards_and_recipes(cli, lock, fields):
    edit(lock, **fields)
    assert cli("sync paper.lock --out data").code == 2


def test_no_two_entries_share_a_folder(cli, lock):
    path = home() / "cards" / "toy@1.yaml"
    path.with_name("other.yaml").write_text(path.read_text().replace("name: toy", "name: toy-2"))
    for name in ("toy", "toy-2"):
        cli("get --lock paper.lock", name)
    assert [dataset.path.name for dataset in recdata.sync(lock, out="data")] == ["toy", "demo", "toy-2", "toy-2-2"]


def test_a_get_that_fails_locks_nothing(cli):
    write_files({"notes.txt": "mine"}, recdata.get("demo", out="out").path)
    assert cli("get demo --split random --out out --lock paper.lock").code == 2
    assert cli("get demo --out new --lock new/paper.lock").code == 2
    assert not list(Path().glob("**/paper.lock"))


def test_a_file_that_is_no_lock_is_never_overwritten(cli):
    for text in ("my notes", "{}"):
        Path("notes").write_text(text)
        assert (cli("get demo --lock notes").code, Path("notes").read_text()) == (2, text)


def test_cite_writes_the_paragraph_and_the_table(cli, lock):
    path = home() / "cards" / "toy@1.yaml"
    path.write_text(path.read_text() + "title: R&D_100%\n")
    text, (toy, demo) = cli("cite --lock paper.lock --json").json, recdata.read_lock(lock)
    assert (
        r"For R\&D\_100\%~\cite{rd100} we kept the first row of each user-item pair, took the 3-core, held out each "
        rf"user's last row in time (the one before for validation) "
        r"and drew 4 negatives for each user (uniform sampling) "
        rf"(fingerprint \texttt{{{toy.fingerprint}}})."
    ) in text["paragraph"]
    assert "cut all rows in time at 2021-06-01" in text["paragraph"]
    assert "@misc{rd100," in text["bibtex"]
    total = sum(demo.rows.values())
    row = [
        demo.users,
        demo.items,
        f"{total:,}",
        rf"{100 * total / demo.users / demo.items:.3f}\%",
        f"{demo.rows['train']:,}",
        "--",
    ]
    assert " & ".join(map(str, ["Demo (synthetic)", *row])) in text["table"]
    assert cli("cite --lock paper.lock --write bibtex").out == text["bibtex"] + "\n"


def test_cite_says_a_shared_recipe_once_and_leaves_out_parts_that_no_dataset_has(cli):
    toy = recdata.get("toy", from_path=local_dataset(random_rows()), protocol="aps", lock="folds.lock")
    demo = recdata.get("demo", protocol="aps", lock="folds.lock")
    text = recdata.cite_lock("folds.lock")
    assert text.paragraph.count("made 5 random folds") == 1
    assert rf"(fingerprints \texttt{{{toy.fingerprint}}} and \texttt{{{demo.fingerprint}}})" in text.paragraph
    assert r"Density \\" in text.table
    assert cli("cite demo --write table").code == 2


def test_format_1_still_syncs():
    shutil.copy(ROOT / "tests/stored/format-1/paper.lock", ".")
    assert [dataset.name for dataset in recdata.sync("paper.lock")] == ["demo", "demo"]


SLOW_WRITER = """
import os, sys, time
from pathlib import Path
import recdata
from recdata import locks
datasets = [recdata.get("demo", "random", seed=int(seed)) for seed in sys.argv[1:]]
write = locks.write_record
locks.write_record = lambda *arguments: (time.sleep(0.1), write(*arguments))
print(flush=True)
input()
for dataset in datasets:
    locks.add_to_lock(Path("project/paper.lock"), dataset, ())
"""


def test_writers_with_different_homes_lose_no_entry_and_leave_nothing_else(monkeypatch, tmp_path):
    writers = []
    for seeds in ("012", "345", "678"):
        monkeypatch.setenv("RECDATA_HOME", str(tmp_path / seeds))
        command = [sys.executable, "-c", SLOW_WRITER, *seeds]
        writers.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))
    write_files({".paper.lock.recdata-lock": ""}, "project")  # as a killed run leaves it
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
    for writer in writers:
        writer.communicate()
    assert sorted(entry.recipe.seed for entry in recdata.read_lock("project/paper.lock")) == list(range(9))
    assert [path.name for path in Path("project").iterdir()] == ["paper.lock"]
